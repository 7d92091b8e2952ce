import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT, read, runJson, write } from "./run-cli.js";

const LAYOUT = join(ROOT, "packages/app/test/fixtures/early-fifty.txt");
const PLAYER = [
  "--start",
  "3,0",
  "--solver",
  write("early.mjs", "export default { nextMoves: () => [[0, 0]] };"),
  "--audit",
];

it("blames no one for an unavoidable 50/50 that is taken early", () => {
  const { moves } = runJson(["solve", LAYOUT, ...PLAYER]);
  expect(moves[1]).toMatchObject({ grade: "forced", trueRisk: 0.5, leastRisk: 0 });
  const { audit } = runJson(["simulate", "--layouts", LAYOUT, ...PLAYER, "--positions", "guesses.jsonl"]);
  expect(audit).toMatchObject({
    losses: { forced: 1, needless: 0 },
    excessRisk: 0,
    examples: { needless: [] },
  });
  expect(JSON.parse(read("guesses.jsonl")).grade).toBe("forced");
});
