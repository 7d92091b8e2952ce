// Finds a minimal unsatisfiable set: clues that cannot all be met, though they can as soon as any one is left out.
//
// The search takes ever more of the clues around a centre until they conflict, so its work follows the size of the
// conflict and not of the board. A deletion filter then shrinks them: it leaves a clue out, and puts it back only if
// the rest no longer conflict. If A, B and C conflict, and A and C still do, then B goes for good. If A alone and C
// alone can each be met, the answer is A and C.
import { type AnyPosition, squaredDistance, squareOf } from "@sweeplab/core";
import { Backtracker, type Supposition } from "./backtracking.js";
import { conflictByElimination } from "./bucket-elimination.js";
import { LinkedClues } from "./linked-clues.js";

/** Most conflicts lie among this many clues. Each later round takes four times as many, so the last costs the most. */
const CLUES_IN_FIRST_ROUND = 32;
const GROWTH = 4;

/**
 * The filter finds the conflict nearest to the centre, but takes time by the square of its length. Past this many
 * clues, bucket elimination is tried first.
 */
const MOST_CLUES_FOR_FILTER = 128;

/** Drops the last clues first. It tries long runs of them and then ever shorter ones, since most can usually go. */
function deletionFilter(clues: number[], conflict: (some: number[]) => boolean): number[] {
  let kept = clues;
  let run = clues.length;
  while (run > 1) {
    run = Math.ceil(run / 2);
    for (let end = kept.length; end > 0; end -= run) {
      const rest = kept.slice(0, Math.max(0, end - run)).concat(kept.slice(end));
      if (conflict(rest)) kept = rest;
    }
  }
  return kept;
}

/** Null if these clues can be met, or neither search can tell. */
function minimalConflict(
  position: AnyPosition,
  clues: readonly number[],
  centre: number,
  supposition?: Supposition,
): number[] | null {
  const backtracker = new Backtracker(position);
  const { answer } = backtracker.solve(clues, supposition);
  if (answer === "met") return null;
  if (answer === "unknown" || clues.length > MOST_CLUES_FOR_FILTER) {
    const found = conflictByElimination(position, clues, supposition);
    if (found !== null || answer === "unknown") return found;
  }
  const distance = (clue: number): number =>
    squaredDistance(squareOf(position, clue), squareOf(position, centre));
  const nearestFirst = clues.toSorted((a, b) => distance(a) - distance(b) || a - b);
  return deletionFilter(nearestFirst, (some) => {
    const { answer } = backtracker.solve(some, supposition);
    if (answer !== "unknown") return answer === "conflict";
    return conflictByElimination(position, some, supposition) !== null;
  });
}

function conflictAround(
  position: AnyPosition,
  linked: LinkedClues,
  supposition?: Supposition,
): number[] | null {
  for (let wanted = CLUES_IN_FIRST_ROUND; ; wanted *= GROWTH) {
    const clues = linked.nearest(wanted);
    const found = minimalConflict(position, clues, linked.centre, supposition);
    if (found !== null) return found.sort((a, b) => a - b);
    if (clues.length < wanted) return null;
  }
}

/** Clues that rule a supposition out, none of which could be left out. Null if there are none, or they are too entangled. */
export function findProof(position: AnyPosition, supposition: Supposition): number[] | null {
  return conflictAround(position, new LinkedClues(position, supposition.square, true), supposition);
}

/** The same for clues that conflict by themselves. `clue` must be linked to them. */
export function findConflict(position: AnyPosition, clue: number): number[] | null {
  // The wrong number may lie beyond an evident mine, so a second search goes past those.
  return (
    conflictAround(position, new LinkedClues(position, clue, true)) ??
    conflictAround(position, new LinkedClues(position, clue, false))
  );
}
