// A command that a result offers must show what it is offered for.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { describe, expect, it } from "vitest";
import { folder, runCli, runJson, write } from "./run-cli.js";

const SMALL = ["--board", "5x5/4", "--games", "120"];

/** An agent that opens a covered square of each game, picked by `choice`, after running `before`. */
function agent(name, { batch, before = "", choice = "covered[0]" }) {
  write(
    name,
    `import { createInterface } from "node:readline";
    for await (const line of createInterface(process.stdin)) {
      const { type, games } = JSON.parse(line);
      const move = ({ id, rows }) => {
        const covered = rows.flatMap((text, row) => [...text].flatMap((sign, col) => (sign === "H" ? [[row, col]] : [])));
        ${before};
        return { id, open: [${choice}] };
      };
      console.log(JSON.stringify(type === "hello" ? { batch: ${batch} } : { moves: games.map(move) }));
    }`,
  );
  return `agent:node ${name}`;
}

const replay = (command) => runCli(split(command).slice(1));

describe("the errors of an agent", () => {
  it.for([1, 32])("come again under their command, with a batch of %i", (batch) => {
    const solver = agent(`crash-${batch}.mjs`, { batch, before: "if (id === 41) process.exit(3)" });
    const [{ game, cause, replay: command }] = runJson(["simulate", "--solver", solver, ...SMALL], {
      status: 1,
    }).errorCauses;
    expect([game === 41, /shared by a turn's games/.test(cause)]).toEqual([batch === 1, batch > 1]);
    const { status, stdout, stderr } = replay(command);
    expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(/exited with code 3/)]);
  });

  it("get no command if it plays at random, and nor do the games of its run file", () => {
    const choice = "covered[Math.floor(Math.random() * covered.length)]";
    const faulty = agent("dice-faulty.mjs", {
      batch: 8,
      choice,
      before: "if (id === 110) return { id, open: [[9, 9]] }",
    });
    const result = runJson(["simulate", "--solver", faulty, ...SMALL], { status: 1 });
    expect([result.repeats, result.errorCauses[0].replay]).toEqual([false, null]);

    runJson([
      "simulate",
      "--solver",
      agent("dice.mjs", { batch: 8, choice }),
      ...SMALL,
      "--out",
      "dice.jsonl",
    ]);
    const [example] = runJson("compare dice.jsonl exact").pairs[0].examples;
    expect([example.replayA, example.replayB]).toEqual([null, expect.stringMatching(/exact$/)]);
  });
});

describe("the games of a stored module", () => {
  it("get no command once something that it imports has changed, or it is gone", () => {
    const helper = (method) =>
      write("pick.mjs", `export const pick = (risks, least) => risks.${method}(least);`);
    const main = write(
      "main.mjs",
      `import { pick } from "./pick.mjs";
      export function guess(view) {
        const risks = view.risks();
        const at = pick(risks, Math.min(...risks.filter((risk) => risk >= 0)));
        return [Math.floor(at / view.width), at % view.width];
      }`,
    );
    const firstExample = (other) => runJson(["compare", "main.jsonl", other]).pairs[0].examples[0];
    helper("indexOf");
    runJson(["simulate", "--solver", main, ...SMALL, "--out", "main.jsonl"]);
    expect(firstExample("single").replayA).toMatch(/main.mjs$/);
    helper("lastIndexOf");
    expect(firstExample(main)).toMatchObject({ replayA: null, replayB: expect.stringMatching(/main.mjs$/) });
    rmSync(join(folder, main));
    expect(firstExample("single").replayA).toBeNull();
  });
});
