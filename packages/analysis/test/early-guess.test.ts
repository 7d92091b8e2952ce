import { COVERED, type Position, squareOf, viewOfPosition } from "@sweeplab/core";
import { Reasoner, UNDECIDED } from "@sweeplab/inference";
import fc from "fast-check";
import { expect, it } from "vitest";
import { allLayouts, perfectWins, positionOf, smallPositions } from "../../inference/test/brute-force.js";
import { fiftyFiftiesIfMine } from "../src/early-guess/fifty-fifties.js";
import { canStealStrategy } from "../src/early-guess/strategy-stealing.js";
import { gradeSquare, Referee } from "../src/index.js";
import { trueGrader } from "./true-grade.js";

const gradeOf = (position: Position, row: number, col: number) =>
  new Referee(viewOfPosition(position)).grade(row, col);

/**
 * The position in a layout where `.` is open, `s` is safe and covered, and `*` is a mine. It lies in the corner of a
 * board with far too many layouts to search.
 */
function inCorner(rows: string[], side = 20): Position {
  const signAt = (row: number, col: number) => rows[row]?.[col] ?? "s";
  const squares = Int8Array.from({ length: side * side }, (_, at) => {
    const [row, col] = [Math.floor(at / side), at % side];
    const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => signAt(row + down, col + right)));
    return signAt(row, col) === "." ? around.filter((sign) => sign === "*").length : COVERED;
  });
  return { width: side, height: side, mines: (side * side) / 8, squares };
}

const PAIR = ["*s*...s", "..*....", "......."];
const MAYBE_SAFE = ["ss*...s", "*s*....", ".s*....", "ss*....", "sss...."];

it.each([
  ["a pair", PAIR, 0, 0, 1 / 2],
  ["a pair, on its other side", PAIR, 0, 1, 1 / 2],
  ["a pair beside covered squares", ["ss*...s", "*s*....", "..*....", "......."], 1, 0, 1 / 2],
  ["a box", ["......s", ".*..*..", "..*s...", "..s*...", ".*..*..", "......."], 2, 3, 1 / 2],
  ["a chain", [".....*...s", "*s**s*....", ".....*....", ".........."], 1, 3, 1 / 2],
  ["a pair that may be both safe", MAYBE_SAFE, 1, 1, 1 / 5],
])("forces an early guess in %s, on a large board", (_, rows, row, col, risk) => {
  expect(gradeOf(inCorner(rows), row, col)).toEqual({
    grade: "forced",
    risk: expect.closeTo(risk),
    leastRisk: 0,
    isEstimated: false,
  });
});

it.each([
  ["a pair that a covered square may settle", ["*ss...s", "..*....", "......."], 0, 0],
  ["a pair that may hold two mines", ["ss*...s", "**s....", ".s*....", "ss*....", "sss...."], 1, 0],
  ["a square beside a pair that may be both safe", MAYBE_SAFE, 2, 1],
  ["the interior, while a 50/50 waits", PAIR, 10, 10],
])("does not excuse %s", (_, rows, row, col) => {
  expect(gradeOf(inCorner(rows), row, col).grade).toBe("needless");
});

it("blames the side of a 50/50 that tells less, since it lowers the chance to win", () => {
  const position = positionOf(["1222H", "HHHHH", "2HH3H"], 5);
  const layouts = allLayouts(position);
  expect([5, 6].map((index) => perfectWins(position, layouts, index))).toEqual([1, 2]);
  expect([0, 1].map((col) => gradeOf(position, 1, col).grade)).toEqual(["needless", "forced"]);
});

it("finds a 50/50 in a position that is too entangled to count", () => {
  const position = inCorner(PAIR, 80);
  for (let row = 11; row < 79; row += 2)
    for (let col = 11; col < 79; col += 2) position.squares[80 * row + col] = 1;
  expect(gradeOf(position, 0, 0)).toMatchObject({ grade: "forced", leastRisk: 0, isEstimated: true });
});

it("excuses just those early guesses that perfect play could make, and steals no strategy wrongly", () => {
  const reasoners = {};
  const seen = { forced: 0, needless: 0, stolen: 0, stolenUnderHalf: 0 };
  const property = fc.property(smallPositions(9), (position) => {
    const size = `${position.width}x${position.height}`;
    reasoners[size] ??= new Reasoner(position);
    const reasoner = reasoners[size];
    reasoner.forget();
    reasoner.update(viewOfPosition(position));
    reasoner.settle();
    if (reasoner.deducer.safeCount === 0) return;
    const trueGrade = trueGrader(position);
    for (const index of position.squares.keys()) {
      const square = reasoner.knowledge.squareAt(...squareOf(position, index));
      if (reasoner.knowledge.state[square] !== UNDECIDED) continue;
      const grade = trueGrade(index);
      expect(gradeSquare(reasoner, square).grade).toBe(grade);
      seen[grade]++;
      // The search would hide a fault in the argument, which alone serves on large boards.
      if (!fiftyFiftiesIfMine(reasoner, square).some((found) => canStealStrategy(reasoner, square, found)))
        continue;
      expect(grade).toBe("forced");
      seen[reasoner.riskAt(square) < 0.49 ? "stolenUnderHalf" : "stolen"]++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
});
