// A proof as the steps that a person would take, each from one clue or two. It is forward chaining: apply every rule
// that fits, the one-clue rules first, until the square is decided, and then keep only the steps that led there.
//
//     a b c d      The 2 needs one mine more than the left 1, and has only `c` to itself. So `c` is a mine, by a step
//     1 2 1 1      from two clues. The next 1 then has its mine, so `b` and `d` are safe, by a step from one clue.
//
// In this folder a square is named by its index: row * width + col.
import { type AnyPosition, coveredAround } from "@sweeplab/core";
import type { Supposition } from "@sweeplab/inference/satisfy";

/** A clue, with its covered neighbours sorted by what the steps so far have shown of them. */
export interface ClueState {
  readonly clue: number;
  /** How many more mines it needs. */
  readonly need: number;
  readonly undecided: readonly number[];
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

export interface Step {
  /** What it shows of its squares. A contradiction has no squares: it shows that the supposition was wrong. */
  readonly shows: "safe" | "mines" | "contradiction";
  readonly squares: readonly number[];
  readonly from: ClueState;
  /** In a step from two clues, the second. It needs at least as many mines as the first. */
  readonly greater?: ClueState;
  /** The squares of earlier steps on which it rests. */
  readonly premises: readonly number[];
}

function fromOneClue(from: ClueState): Step[] {
  const { need, undecided: squares, mines, safe } = from;
  if (need < 0) return [{ shows: "contradiction", squares: [], from, premises: mines }];
  if (need > squares.length) return [{ shows: "contradiction", squares: [], from, premises: safe }];
  if (squares.length === 0) return [];
  if (need === 0) return [{ shows: "safe", squares, from, premises: mines }];
  return need === squares.length ? [{ shows: "mines", squares, from, premises: safe }] : [];
}

/** A clue's own squares: those that are undecided, and that the other clue does not touch. */
export function ownSquares(state: ClueState, other: ClueState): number[] {
  return state.undecided.filter((square) => !other.undecided.includes(square));
}

/**
 * The mines that the greater clue needs beyond the first's must lie on its own squares. If they fill those squares,
 * the shared squares hold all that the first clue needs, and so the first clue's own squares are safe.
 */
function fromTwoClues(from: ClueState, greater: ClueState): Step[] {
  const own = ownSquares(greater, from);
  const roomToSpare = own.length - (greater.need - from.need);
  if (roomToSpare > 0 || own.length === greater.undecided.length) return [];
  const step = { from, greater, premises: [...from.mines, ...greater.mines, ...greater.safe] };
  if (roomToSpare < 0) return [{ ...step, shows: "contradiction", squares: [] }];
  const both: Step[] = [
    { ...step, shows: "safe", squares: ownSquares(from, greater) },
    { ...step, shows: "mines", squares: own },
  ];
  return both.filter(({ squares }) => squares.length > 0);
}

/**
 * The steps by which some clues decide a square, with none that could be left out. From a supposition, they are the
 * steps to a contradiction. Null where one clue or two at a time do not get there.
 */
export function stepsTo(
  position: AnyPosition,
  clues: readonly number[],
  goal: number | Supposition,
): Step[] | null {
  const taken: Step[] = [];
  /** Each decided square, with all the steps that lead to it. */
  const decided = new Map<number, { isMine: boolean; steps: Step[] }>();
  if (typeof goal !== "number") decided.set(goal.square, { isMine: goal.isMine, steps: [] });
  const stateOf = (clue: number): ClueState => {
    const covered = coveredAround(position, clue);
    const mines = covered.filter((square) => decided.get(square)?.isMine === true);
    const safe = covered.filter((square) => decided.get(square)?.isMine === false);
    const undecided = covered.filter((square) => !decided.has(square));
    return { clue, need: position.squares[clue] - mines.length, undecided, mines, safe };
  };
  const leadingTo = (last: Step): Step[] => [
    ...taken.filter((step) => last.premises.some((square) => decided.get(square)?.steps.includes(step))),
    last,
  ];
  for (;;) {
    const states = clues.map(stateOf);
    let next = states.flatMap(fromOneClue);
    if (next.length === 0)
      next = states.flatMap((from) => states.flatMap((other) => fromTwoClues(from, other)));
    if (next.length === 0) return null;
    for (const steps of next.map(leadingTo).sort((a, b) => a.length - b.length)) {
      const step = steps[steps.length - 1];
      if (step.shows === "contradiction" || step.squares.some((square) => square === goal)) return steps;
      taken.push(step);
      for (const square of step.squares)
        if (!decided.has(square)) decided.set(square, { isMine: step.shows === "mines", steps });
    }
  }
}
