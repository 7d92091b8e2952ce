import { readFileSync } from "node:fs";
import { COVERED, Game, generateLayout, layoutOf, neighbours, Random, squareOf } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { trueGrader } from "../../analysis/test/true-grade.js";
import { allLayouts } from "../../inference/test/brute-force.js";
import { readSave, recordingOf, reviewOf, Session, summaryOf } from "../src/index.js";

const layoutFrom = (...rows: string[]) =>
  layoutOf(
    { width: rows[0].length, height: rows.length },
    Uint8Array.from(rows.join(""), (sign) => +(sign === "*")),
  );
const review = (layout, clicks, times = null) =>
  reviewOf({ layout, clicks, times, seconds: times?.at(-1) ?? null });

describe("a review", () => {
  it("grades every square of every click and chord as brute force does", () => {
    const grades = new Set();
    const property = fc.property(fc.nat(), (seed) => {
      const layout = generateLayout({ width: 4, height: 3, mines: 3 }, { seed });
      const [game, random, clicks, before] = [new Game(layout), new Random(seed), [], []];
      while (game.status === "playing") {
        const square = clicks.length === 0 ? [0, 0] : squareOf(layout, random.below(12));
        const action =
          typeof game.faceAt(...square) === "number"
            ? "chord"
            : clicks.length > 0 && random.below(2)
              ? "flag"
              : "open";
        clicks.push([action, ...square]);
        before.push(game.position());
        if (action === "flag") game.mark(...square, "flag");
        else game[action](...square);
      }
      const { moves, outcome, clicks: count } = review(layout, clicks);
      expect([outcome, count, moves[0].grade]).toEqual([game.status, clicks.length, "start"]);
      for (const { row, col, click, grade, risk, leastRisk, best } of moves.slice(1)) {
        const layouts = allLayouts(before[click]);
        const risks = Array.from(before[click].squares, (number, at) =>
          number === COVERED ? layouts.filter((mines) => mines.has(at)).length / layouts.length : 2,
        );
        const [own, least] = [risks[4 * row + col], Math.min(...risks)];
        expect(grade).toBe(trueGrader(before[click])(4 * row + col));
        expect([risk, leastRisk]).toEqual([expect.closeTo(own), expect.closeTo(least)]);
        expect(best && best.risk === 0).toBe(grade === "safe" ? null : least === 0);
        const [action, ...square] = clicks[click];
        expect(action === "chord" ? neighbours(layout, ...square) : [square]).toContainEqual([row, col]);
        grades.add(`${action} ${grade}`);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(grades.size).toBeGreaterThan(6);
  });

  it("counts a chord's guesses as one chance, and gives the figures of the game", () => {
    const clicks = [
      ["open", 0, 0],
      ["flag", 1, 1],
      ["open", 1, 1],
      ["chord", 0, 0],
    ];
    const result = review(layoutFrom("..", ".*"), clicks, [0, 1, 1.5, 4]);
    expect(result.moves.map(({ grade, risk }) => [grade, risk])).toEqual([
      ["start", 0],
      ["forced", 1 / 3],
      ["forced", 1 / 3],
    ]);
    expect(result).toMatchObject({
      outcome: "won",
      bbbv: 3,
      bbbvPerSecond: 0.75,
      efficiency: 0.75,
      survival: expect.closeTo(1 / 3),
      pauses: [{ seconds: 4, move: 1 }],
    });
  });

  it("gives a chord the chance that all its squares are safe, since it shows no number in between", () => {
    // The 1 has five covered neighbours, and the chord survives only if the flag is on the mine.
    const result = review(layoutFrom("...", "*..", "..."), [
      ["open", 0, 1],
      ["flag", 1, 0],
      ["chord", 0, 1],
    ]);
    expect(result.survival).toBeCloseTo(1 / 5);
  });

  it.each([
    [["..", ".*"], [1, 1], true, /loss was luck/],
    [[".*.."], [0, 1], false, /not luck: that square was a proved mine/],
  ])("says whether the loss on %j was luck", (rows, fatal, lostByLuck, words) => {
    const result = review(layoutFrom(...rows), [
      ["open", 0, 0],
      ["open", ...fatal],
    ]);
    expect([result.lostByLuck, result.solvedBbbv, summaryOf(result)[1]]).toEqual([
      lostByLuck,
      1,
      expect.stringMatching(words),
    ]);
  });

  it("takes a save of the first release, which has no times, and plays on from it", () => {
    const path = new URL(
      "../../../apps/cli/test/fixtures/data-v1/saves/2026-12-25T03-00-20-830Z-7ee93d7f.json",
      import.meta.url,
    );
    const save = readSave(JSON.parse(readFileSync(path, "utf8")));
    const recording = recordingOf(save);
    expect(reviewOf(recording)).toMatchObject({
      outcome: "unfinished",
      pauses: [],
      moves: expect.arrayContaining([expect.objectContaining({ grade: "start", seconds: null })]),
    });
    const session = Session.playOn(save.origin, recording, recording.clicks.length, () => 0);
    expect([session.game.position(), [...session.aids]]).toEqual([
      new Session(save, () => 0).game.position(),
      ["a retry"],
    ]);
  });
});
