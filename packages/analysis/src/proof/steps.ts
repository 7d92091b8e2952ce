// A proof as the steps that a person would take, each from one clue or two. In this folder a square is its index by rows.
import { coveredAround, type Position } from "@sweeplab/core";
import type { Supposition } from "../conflict/suspects.js";

/** A clue, as the steps so far leave it. */
export interface Need {
  readonly clue: number;
  /** How many more mines it needs. */
  readonly count: number;
  readonly undecided: readonly number[];
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

export interface Step {
  /** What it shows of its squares. A clash has none: it shows that the supposition was wrong. */
  readonly shows: "safe" | "mines" | "clash";
  readonly squares: readonly number[];
  readonly need: Need;
  /** In a step from two clues, the one that needs at least as many mines as `need`. */
  readonly greater?: Need;
  /** The squares of earlier steps on which it rests. */
  readonly basis: readonly number[];
}

function fromOneClue(need: Need): Step[] {
  const { count, undecided: squares, mines, safe } = need;
  if (count < 0) return [{ shows: "clash", squares: [], need, basis: mines }];
  if (count > squares.length) return [{ shows: "clash", squares: [], need, basis: safe }];
  if (squares.length === 0) return [];
  if (count === 0) return [{ shows: "safe", squares, need, basis: mines }];
  return count === squares.length ? [{ shows: "mines", squares, need, basis: safe }] : [];
}

/** The squares that one clue has left, and another does not touch. */
export function ownSquares(need: Need, other: Need): number[] {
  return need.undecided.filter((square) => !other.undecided.includes(square));
}

/** What the greater needs beyond the other must lie on its own squares. If that fills them, the rest completes the other. */
function fromTwoClues(need: Need, greater: Need): Step[] {
  const own = ownSquares(greater, need);
  const spare = own.length - (greater.count - need.count);
  if (spare > 0 || own.length === greater.undecided.length) return [];
  const step = { need, greater, basis: [...need.mines, ...greater.mines, ...greater.safe] };
  if (spare < 0) return [{ ...step, shows: "clash", squares: [] }];
  const both: Step[] = [
    { ...step, shows: "safe", squares: ownSquares(need, greater) },
    { ...step, shows: "mines", squares: own },
  ];
  return both.filter(({ squares }) => squares.length > 0);
}

/**
 * The steps by which some clues decide a square, with none that could be left out. From a supposition, they are the
 * steps to a clash. Null where one clue or two at a time do not get there.
 */
export function stepsTo(
  position: Position,
  clues: readonly number[],
  goal: number | Supposition,
): Step[] | null {
  const taken: Step[] = [];
  /** Each decided square, with all the steps that lead to it. */
  const known = new Map<number, { isMine: boolean; steps: Step[] }>();
  if (typeof goal !== "number") known.set(goal.square, { isMine: goal.isMine, steps: [] });
  const needOf = (clue: number): Need => {
    const covered = coveredAround(position, clue);
    const [mines, safe, undecided] = [true, false, undefined].map((isMine) =>
      covered.filter((square) => known.get(square)?.isMine === isMine),
    );
    return { clue, count: position.squares[clue] - mines.length, undecided, mines, safe };
  };
  const leadingTo = (last: Step): Step[] => [
    ...taken.filter((step) => last.basis.some((square) => known.get(square)?.steps.includes(step))),
    last,
  ];
  for (;;) {
    const needs = clues.map(needOf);
    let next = needs.flatMap(fromOneClue);
    if (next.length === 0)
      next = needs.flatMap((need) => needs.flatMap((other) => fromTwoClues(need, other)));
    if (next.length === 0) return null;
    for (const steps of next.map(leadingTo).sort((a, b) => a.length - b.length)) {
      const step = steps[steps.length - 1];
      if (step.shows === "clash" || step.squares.some((square) => square === goal)) return steps;
      taken.push(step);
      for (const square of step.squares)
        if (!known.has(square)) known.set(square, { isMine: step.shows === "mines", steps });
    }
  }
}
