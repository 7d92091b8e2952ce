// Finds the *backbone* of the clues that were too entangled to count: the squares that are the same in every layout.
//
// Whether one layout exists is a far easier question than how many do. The search first finds any layout. Then it takes
// each square in turn, and looks for a layout in which that square is different. If there is none, the square is proved.
// If there is one, it also clears every other square in which the two differ.
//
//     a b c      The first layout has one mine, at `a`. With `a` safe, there is a layout with its mine at `b`, which
//     1 1 .      clears both squares. No layout has a mine at `c`, so `c` is safe.
//
// The mine total has no part in this, so what it proves holds for every total.
import { MINE, SAFE } from "../deduce/knowledge.js";
import type { Reasoner } from "../reasoner.js";
import { Assignment, literalOf, squareOfLiteral } from "./assignment.js";
import { ClauseLearner } from "./clause-learning.js";

// The search may do this much work, which is about a second, and so much more for each square. On random boards from
// 30x30 to 2000x2000, with a fifth to a half of the squares mines, it took 5 to 11 for each square.
const BASE_WORK = 3_000_000;
const WORK_PER_SQUARE = 20;

/** The work that one square may take in the first round. It is far more than nearly any needs. */
const FIRST_ROUND_WORK = 2000;
/** Each later round gives the squares that are left so many times more. So a hard square never starves an easy one. */
const GROWTH = 4;

export type BackboneVerdict =
  /** The clues can be met, and every square that they prove is marked. */
  | { readonly answer: "complete" }
  /** The work ran out: after a layout was found, or before. */
  | { readonly answer: "partial" | "unknown" }
  /** The clues cannot be met, and `brokenClue` is linked to the fault. */
  | { readonly answer: "conflict"; readonly brokenClue: number };

/** Tries to change each square of a layout that fits, and says whether the work sufficed for them all. */
function tryEachSquare(
  assignment: Assignment,
  learner: ClauseLearner,
  squares: readonly number[],
  mostWork: number,
): boolean {
  const isCleared = new Uint8Array(assignment.values.length);
  const isInDoubt = (square: number): boolean => !isCleared[square] && !assignment.isFixed(square);
  let left = squares;
  assignment.keepLayout();
  for (let work = FIRST_ROUND_WORK; left.length > 0; work *= GROWTH) {
    for (const square of left) {
      if (!isInDoubt(square)) continue;
      if (learner.work >= mostWork) return false;
      const changed = literalOf(square, 1 - assignment.values[square]);
      if (learner.solve(Math.min(work, mostWork - learner.work), changed) !== "met")
        assignment.restoreLayout();
      else for (const other of assignment.keepLayout()) isCleared[other] = 1;
    }
    left = left.filter(isInDoubt);
  }
  return true;
}

/** Marks the squares that the search has proved, which are all that it leaves fixed, and counts again without them. */
function markFixed(reasoner: Reasoner, { trail, values }: Assignment): void {
  const { deducer } = reasoner;
  for (const square of trail.map(squareOfLiteral)) {
    deducer.prove(square, values[square] === 1 ? MINE : SAFE);
  }
  if (trail.length > 0) reasoner.settle();
}

/** Proves the backbone of the components that a settled reasoner could not count, and leaves it settled. */
export function markBackbone(reasoner: Reasoner, mostWork?: number): BackboneVerdict {
  const { counter } = reasoner;
  const { knowledge, frontier, uncountedClues, uncountedGroups } = counter;
  if (uncountedGroups.length === 0) return { answer: "complete" };
  const squares: number[] = [];
  for (const group of uncountedGroups) squares.push(...frontier.squaresOf(group));
  const budget = mostWork ?? BASE_WORK + WORK_PER_SQUARE * squares.length;
  const assignment = new Assignment(knowledge, uncountedClues, (square) =>
    Math.round(counter.riskAt(square)),
  );
  const learner = new ClauseLearner(assignment);
  const answer = learner.solve(budget);
  if (answer === "conflict") return { answer, brokenClue: learner.brokenClue };
  if (answer === "unknown") return { answer };
  const isComplete = tryEachSquare(assignment, learner, squares, budget);
  markFixed(reasoner, assignment);
  return { answer: isComplete ? "complete" : "partial" };
}
