import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { fixture, folder, ROOT, read, runCli, runJson, timeless, write } from "./run-cli.js";

const LIBRARY = pathToFileURL(join(ROOT, "dist/index.js")).href;
const BOARD = "--board beginner";

/** A module whose own file never changes. It plays the built-in solver that its import, a data file or RULE names. */
write("rule.mjs", 'export const rule = "random";');
write("rule.txt", "");
const WRAPPER = write(
  "wrapper.mjs",
  `import { readFileSync } from "node:fs";
  import { createSolver } from "${LIBRARY}";
  import { rule } from "./rule.mjs";
  export default createSolver(process.env.RULE ?? (readFileSync("rule.txt", "utf8") || rule));`,
);
const as = (RULE: string) => ({ env: { RULE } });

/** Guesses with the dice that it is given, but for the share SHARE of its guesses, which take Math.random. */
const DICE = write(
  "dice.mjs",
  `export function nextMoves(view) {
    if (process.env.BROKEN) throw new Error("no GPU");
    const random = view.random() < Number(process.env.SHARE ?? 1) ? Math.random : () => view.random();
    for (;;) {
      const move = [Math.floor(random() * view.height), Math.floor(random() * view.width)];
      if (view.at(...move) < 0) return [move];
    }
  }`,
);
const SEEDED = { env: { SHARE: "0" } };

function expectRefusal(command: string, file: string, cause: RegExp, options = {}) {
  const before = read(file);
  expect(runCli(`${command} --out ${file}`, options)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
  expect(read(file)).toBe(before);
}

describe("a run file", () => {
  const RUN = `simulate --solver ${WRAPPER} ${BOARD} --games`;

  it("is not resumed by a solver whose import, data file or environment has changed, and is once that is undone", () => {
    runJson(`${RUN} 100 --out a.jsonl`);
    // Not even a half-written line is mended.
    write("a.jsonl", `${read("a.jsonl")}[0,100`);
    const changed = /cannot be resumed.*wrapper.mjs does not play game/;
    write("rule.mjs", 'export const rule = "exact";');
    expectRefusal(`${RUN} 200`, "a.jsonl", changed);
    write("rule.mjs", 'export const rule = "random";');
    write("rule.txt", "pairs");
    expectRefusal(`${RUN} 100`, "a.jsonl", changed);
    write("rule.txt", "");
    expectRefusal(`${RUN} 200 --games-csv a.csv`, "a.jsonl", changed, as("single"));
    expectRefusal(
      `${RUN} 200 --same-solver`,
      "a.jsonl",
      /It repeats its games, so it has changed/,
      as("single"),
    );
    expect(timeless(runJson(`${RUN} 200 --out a.jsonl`))).toEqual(timeless(runJson(`${RUN} 200`)));
  });

  it("notices a change that alters few games", () => {
    runJson(`${RUN} 600 --out b.jsonl`, as("lookahead:endgame=40"));
    expectRefusal(`${RUN} 700`, "b.jsonl", /does not play games? \d\d/, as("lookahead:endgame=10"));
  });

  it("is not resumed where the solver fails in games that it once finished", () => {
    const command = `simulate --solver ${DICE} ${BOARD} --games 30`;
    runJson(`${command} --out c.jsonl`, SEEDED);
    expectRefusal(command, "c.jsonl", /makes an error of it this time.*no GPU/, { env: { BROKEN: "1" } });
  });

  it("is resumed by a solver that plays at random only on the user's word", () => {
    const command = `simulate --solver ${DICE} ${BOARD} --games`;
    expect(runJson(`${command} 100 --out d.jsonl`).repeats).toBe(false);
    expectRefusal(`${command} 200`, "d.jsonl", /does not repeat its games.*--same-solver/);
    expect(runJson(`${command} 200 --out d.jsonl --same-solver`)).toMatchObject({
      games: 200,
      repeats: false,
    });
    expect(runCli(`${command} 200 --same-solver`).status).toBe(2);
  });

  it("takes that word for a solver that had seemed to repeat", () => {
    const command = `simulate --solver ${DICE} ${BOARD} --games 100 --out e.jsonl`;
    expect(runJson(command, SEEDED).repeats).toBe(true);
    runJson(`${command} --same-solver`);
    expect(runJson("report e.jsonl").repeats).toBe(false);
  });

  it("of version 3 opens whole", () => {
    expect(runJson(["report", fixture("run-v3.jsonl")])).toMatchObject(
      JSON.parse(readFileSync(fixture("run-v3.json"), "utf8")),
    );
  });
});

describe("the files of solvers that differ under one revision", () => {
  const RUN = `simulate --solver ${WRAPPER} ${BOARD} --games 200`;

  it("are not joined as shards, and are told apart when reported together", () => {
    runJson(`${RUN} --shard 1/2 --out exact-1`, as("exact"));
    runJson(`${RUN} --shard 2/2 --out exact-2`, as("exact"));
    runJson(`${RUN} --shard 2/2 --out single-2`, as("single"));
    const { wins } = runJson(`${RUN} --out single`, as("single"));
    const whole = runJson(`simulate --solver exact ${BOARD} --games 200`);
    expect(runJson("report exact-1 exact-2").signature).toBe(whole.signature);
    write("joined", read("exact-1") + read("single-2"));
    for (const files of ["exact-1 single-2", "exact-2 single", "joined"])
      expect(runCli(`report ${files}`)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/wrapper.mjs plays the same games differently/),
      });
    const { results } = runJson("report --together exact-1 single exact-2 single-2");
    expect(results.map((result) => result.wins)).toEqual([whole.wins, wins]);
  });

  it("are refused where a solver that plays at random wins far more often in one", () => {
    const solver = write(
      "either.mjs",
      `import exact from "./${WRAPPER}";
      import { nextMoves as random } from "./${DICE}";
      export const nextMoves = (view) => (Math.random() < process.env.WILD ? random(view) : exact.nextMoves(view));`,
    );
    for (const [part, WILD] of [
      [1, "0.05"],
      [2, "0.9"],
    ])
      runJson(`simulate --solver ${solver} ${BOARD} --games 400 --shard ${part}/2 --out either-${part}`, {
        env: { WILD, RULE: "exact" },
      });
    expect(runCli("report either-1 either-2")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/either.mjs wins far more often/),
    });
  });

  it("are joined where the solver plays at random", () => {
    for (const part of [1, 2])
      runJson(`simulate --solver ${DICE} ${BOARD} --games 200 --shard ${part}/2 --out dice-${part}`);
    expect(runJson("report dice-1 dice-2")).toMatchObject({ games: 200, repeats: false });
  });
});

describe("a solver that does not repeat", () => {
  const RUN = `compare single ${DICE} --board 5x5/3 --games 300 --audit`;
  const commandsOf = ({ results, pairs }) => [
    ...results[1].audit.replays.needless,
    ...pairs[0].examples.flatMap(({ replayB }) => replayB ?? []),
  ];

  it("gets no command to replay its games, though it throws its own dice in one guess of ten", () => {
    const result = runJson(RUN, { env: { SHARE: "0.1" } });
    expect([result.results.map(({ repeats }) => repeats), commandsOf(result)]).toEqual([[true, false], []]);
    expect(result.pairs[0].examples[0].replayA).toMatch(/--solver single$/);
  });

  it("is not one that takes the dice of its view", () => {
    const result = runJson(RUN, SEEDED);
    expect([result.results[1].repeats, commandsOf(result).length > 3]).toEqual([true, true]);
  });
});

describe("an audit of an earlier revision", () => {
  const RUN = "simulate --solver random --board 5x5/5 --seed 2 --audit --games";

  it("opens as it was, and is neither extended nor joined with today's", () => {
    copyFileSync(fixture("run-v2-needless.jsonl"), join(folder, "old.jsonl"));
    expect(runJson("report old.jsonl")).toMatchObject({ games: 4, audit: { gradingRevision: 1 } });
    expectRefusal(`${RUN} 8`, "old.jsonl", /its audit is of revision 1, not 2/);
    runJson(`${RUN} 8 --out new.jsonl`);
    expect(runCli("report new.jsonl old.jsonl")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/audit is of revision/),
    });
    expect(runJson("report --together old.jsonl new.jsonl").results).toMatchObject([
      { games: 4, audit: { gradingRevision: 1 } },
      { games: 8, audit: { gradingRevision: 2 } },
    ]);
  });

  it("is extended where it called no guess needless, so that both revisions agree", () => {
    const command = "compare single exact --board 8x8/12 --audit --games 40";
    copyFileSync(fixture("run-v2.jsonl"), join(folder, "agreed.jsonl"));
    const [header, first] = read("agreed.jsonl").split("\n");
    expect(first).not.toMatch(/"needless":[1-9]/);
    // The file's `exact` is of an earlier revision, though the present one plays that first game as it did.
    write("agreed.jsonl", `${header}\n${first}\n`);
    const refused = runCli(`${command} --out agreed.jsonl`);
    expect([refused.status, read("agreed.jsonl")]).toEqual([2, `${header}\n${first}\n`]);
    expect(refused.stderr).toMatch(/its solver revision is 1 and 1, not 1 and 2/);
    write(
      "agreed.jsonl",
      `${header.replace('"exact","revision":"1"', '"exact","revision":"2"')}\n${first}\n`,
    );
    runJson(`${command} --out agreed.jsonl`);
    expect(timeless(runJson("report agreed.jsonl"))).toEqual(timeless(runJson(command)));
  });
});
