import { describe, expect, it } from "vitest";
import { ROOT, read, runCli, runJson, write } from "./run-cli.js";

const DEAL = "--board 8x8/14 --seed 9 --first-click opening --no-guess --games 120";

describe("a no-guess run", () => {
  it("plays the layouts of generate, replays them, and measures no luck on them", () => {
    const boards = write("boards.txt", runCli(`generate ${DEAL}`).stdout);
    const solvers = `${ROOT}/examples/one-clue.mjs exact`;
    const { results, pairs } = runJson(
      `compare ${solvers} ${DEAL} --audit --out n.jsonl --positions p.jsonl`,
    );
    const fromFile = runJson(`compare ${solvers} --layouts ${boards}`).results;
    expect(results.map(({ signature }) => signature)).toEqual(fromFile.map(({ signature }) => signature));
    expect(Math.min(results[0].wins, results[0].losses)).toBeGreaterThan(30);
    expect(results[0]).toMatchObject({ noGuess: true, impossibleLuck: null, audit: { winRate: null } });
    expect([results[1].noGuessWins, pairs[0].adjusted]).toEqual([120, null]);
    expect(runJson(pairs[0].examples[0].replayA.replace("sweeplab ", "")).outcome).toBe("lost");
    expect(read(boards)).toContain(JSON.parse(read("p.jsonl").split("\n")[0]).layout.join("\n"));
    expect(runCli("report n.jsonl --markdown -").stdout).toMatch(
      /on no-guess 8x8\/14.*sweeplab compare .*--no-guess/s,
    );
    expect(
      runCli(`compare ${solvers} ${DEAL.replace(" --no-guess", "")} --audit --out n.jsonl`).stderr,
    ).toMatch(/no-guess, not ordinary/);
  });

  it("is refused on a board that has no such layout", () => {
    expect(runCli("sweep --board 2x2 --mines 0,1 --no-guess")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Found no 2x2\/1 layout/),
    });
  });
});
