import { COVERED, generateLayout, mapFromLayout, Random } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Backtracker } from "../src/satisfy/backtracking.js";
import { conflictByElimination } from "../src/satisfy/bucket-elimination.js";
import { findBrokenClue, findConflict } from "../src/satisfy/index.js";
import { findProof } from "../src/satisfy/minimal-conflict.js";
import { allLayouts, around, positionOf, smallPositions } from "./brute-force.js";

const cluesOf = ({ squares }) => [...squares.keys()].filter((index) => squares[index] !== COVERED);
const without = (clues, spared) => clues.filter((clue) => clue !== spared);

/** Checks small positions with a supposition or a changed number, of which many conflict and many do not. */
function checkSmallCases(check) {
  const seen = { conflict: 0, met: 0 };
  const property = fc.property(smallPositions(8), fc.nat(), fc.boolean(), (position, pick, isMine) => {
    const square = pick % position.squares.length;
    const supposition = position.squares[square] === COVERED ? { square, isMine } : undefined;
    if (!supposition) position.squares[square] = (position.squares[square] + 1) % 9;
    const conflict = (clues) =>
      !allLayouts(position, clues, null).some((mines) => !supposition || mines.has(square) === isMine);
    seen[conflict(cluesOf(position)) ? "conflict" : "met"]++;
    check({ position, square, supposition, conflict });
  });
  fc.assert(property, { seed: 12, numRuns: 500 });
  expect([seen.conflict > 200, seen.met > 50]).toEqual([true, true]);
}

function expectMinimal(kept, { position, conflict }) {
  expect(kept !== null).toBe(conflict(cluesOf(position)));
  if (kept === null) return;
  expect(conflict(kept)).toBe(true);
  for (const spared of kept) expect(conflict(without(kept, spared))).toBe(false);
}

describe("as brute force shows", () => {
  it("backtracking finds mines that meet the clues exactly where there are any, call after call", () => {
    checkSmallCases(({ position, supposition, conflict }) => {
      const backtracker = new Backtracker(position);
      for (const clues of [
        cluesOf(position),
        cluesOf(position).filter((clue) => clue % 2),
        cluesOf(position),
      ]) {
        const result = backtracker.solve(clues, supposition);
        expect(result.answer).toBe(conflict(clues) ? "conflict" : "met");
        if (result.answer !== "met") continue;
        const counts = clues.map(
          (clue) => around(position, clue).filter((at) => result.mines.includes(at)).length,
        );
        expect(counts).toEqual(clues.map((clue) => position.squares[clue]));
      }
    });
  });

  it("bucket elimination keeps clues that conflict, with none to spare", () => {
    checkSmallCases((each) =>
      expectMinimal(conflictByElimination(each.position, cluesOf(each.position), each.supposition), each),
    );
  });

  it("the deletion filter does so too", () => {
    checkSmallCases((each) => {
      const { position, square, supposition } = each;
      expectMinimal(supposition ? findProof(position, supposition) : findConflict(position, square), each);
    });
  });
});

describe("entangled clues", () => {
  /** A true layout, open on the black squares of a chessboard. */
  function chequered(seed) {
    const layout = generateLayout({ width: 20, height: 20, mines: 160 }, { seed, firstClick: "any" });
    const isOpen = (at) => layout.mined[at] === 0 && (Math.floor(at / 20) + at) % 2 === 1;
    const squares = Int8Array.from(mapFromLayout(layout).squares, (number, at) =>
      isOpen(at) ? -number : COVERED,
    );
    return { width: 20, height: 20, squares };
  }

  it("are never said to conflict where a layout meets them", () => {
    for (let seed = 1; seed <= 20; seed++) expect(findBrokenClue(chequered(seed))).toBeNull();
  });

  it("give a minimal conflict that holds the wrong number", () => {
    const random = new Random(3);
    let conflicts = 0;
    for (let seed = 1; seed <= 40; seed++) {
      const position = chequered(seed);
      const wrong = cluesOf(position)[random.below(cluesOf(position).length)];
      position.squares[wrong]++;
      const broken = findBrokenClue(position);
      if (broken === null) continue;
      conflicts++;
      const kept = findConflict(position, broken);
      expect(kept).toContain(wrong);
      expect(conflictByElimination(position, kept).toSorted((a, b) => a - b)).toEqual(kept);
    }
    expect(conflicts).toBeGreaterThan(10);
  });
});

it("finds the broken clue, and none in a position that only a mine total could rule out", () => {
  expect(findBrokenClue(positionOf(["1HH4H", "HHH1H"], 0))).toBeOneOf([3, 8]);
  expect(findBrokenClue(positionOf(["HHH", "121"], 0))).toBeNull();
});
