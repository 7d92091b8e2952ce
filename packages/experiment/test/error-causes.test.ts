import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mergeCauses } from "../src/tally/error-causes.js";

const errorsOf = (messages: string[]) => messages.map((cause, game) => ({ game, cause, count: 1 }));
const word = (number: number) =>
  [...number.toString(20)].map((digit) => "ghijklmnopqrstuvwxyz"[parseInt(digit, 20)]).join("");

describe("the causes of errors", () => {
  it.each([
    ["3,4 was called safe but holds a mine", "12,0 was called safe but holds a mine"],
    ["the move -1,7 is off the board", "the move 99,2.5 is off the board"],
    ["the reply is [[1,2]]", "the reply is [[1, 2], [30, 4], [5, 6]]"],
    ["the risk is 1e-7", "the risk is 0.25"],
    ["no <Board object at 0x7fa3c1>", "no <Board object at 0x10b2ee>"],
    ["lost Board@1b6d3586", "lost Board@74a14482"],
  ])("are one for %s and %s", (first, second) => {
    expect(mergeCauses(errorsOf([first, second]))).toEqual([{ game: 0, cause: first, count: 2 }]);
  });

  it("stay apart where their words differ", () => {
    const messages = ["relu1 failed", "conv1 failed", "relu2 failed", "relu1 hung"];
    expect(mergeCauses(errorsOf(messages)).map(({ game, count }) => [game, count])).toEqual([
      [0, 2],
      [1, 1],
      [3, 1],
    ]);
  });

  it("are told apart by their first words where there are too many", () => {
    const messages = Array.from({ length: 500 }, (_, at) =>
      at % 5 ? `no entry for ${word(at)}` : "it hung",
    );
    expect(mergeCauses(errorsOf(messages))).toEqual([
      { game: 0, cause: "it hung", count: 100, sharedWords: 3 },
      { game: 1, cause: "no entry for h", count: 400, sharedWords: 3 },
    ]);
  });

  it("are the same however the games are divided, and in whatever order they are added", () => {
    const message = fc
      .array(fc.nat(6).map(word), { minLength: 1, maxLength: 5 })
      .map((words) => words.join(" "));
    const games = fc.array(fc.tuple(message, fc.nat(2)), { maxLength: 600, size: "max" });
    fc.assert(
      fc.property(games, (placed) => {
        const errors = errorsOf(placed.map(([cause]) => cause));
        const parts = [2, 0, 1].map((part) =>
          mergeCauses(errors.filter(({ game }) => placed[game][1] === part)),
        );
        const whole = mergeCauses(errors);
        expect(parts.reduce((sum, part) => mergeCauses(sum.concat(part)))).toEqual(whole);
        expect(whole.reduce((sum, { count }) => sum + count, 0)).toBe(errors.length);
        expect(whole.length).toBeLessThanOrEqual(100);
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});
