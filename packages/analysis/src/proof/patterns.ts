// The names that players give to clues that stand side by side. A pattern goes by the clues' numbers less the mines
// that are known around them, so a 2 and a 3 beside one known mine are a 1-2.
import {
  type AnyPosition,
  cluesAround,
  coveredAround,
  needsAllCovered,
  squaredDistance,
  squareOf,
} from "@sweeplab/core";
import type { Step } from "./steps.js";

export type Pattern = "1-1" | "1-2" | "1-2-1";

export interface PatternMatch {
  readonly pattern: Pattern;
  /** The proved mines to take off the clues' numbers, for the pattern to show. */
  readonly takenOff: readonly number[];
}

function areSideBySide(position: AnyPosition, a: number, b: number): boolean {
  return squaredDistance(squareOf(position, a), squareOf(position, b)) === 1;
}

function pairPattern(position: AnyPosition, { from, greater, shows }: Step): PatternMatch | null {
  if (!greater || shows === "contradiction" || !areSideBySide(position, from.clue, greater.clue)) return null;
  const proved = [...from.mines, ...greater.mines];
  // A player also takes off the mines that any one clue proves, though the proof may do without knowing them.
  const evident = greater.undecided.filter((square) =>
    cluesAround(position, square).some((clue) => needsAllCovered(position, clue)),
  );
  for (const takenOff of [[...proved, ...evident], proved]) {
    const reduced = (clue: number): number =>
      position.squares[clue] - coveredAround(position, clue).filter((at) => takenOff.includes(at)).length;
    const pattern = `${reduced(from.clue)}-${reduced(greater.clue)}`;
    if (pattern === "1-2" || (pattern === "1-1" && shows === "safe")) return { pattern, takenOff };
  }
  return null;
}

/** The pattern that one of a proof's steps begins, if it has a name. */
export function patternOf(position: AnyPosition, step: Step, steps: readonly Step[]): PatternMatch | null {
  const pair = pairPattern(position, step);
  if (pair?.pattern !== "1-2" || step.shows !== "mines" || !step.greater) return pair;
  // In a 1-2-1, the mine that the 1-2 proves is the last that the third clue in line needs.
  const middle = step.greater.clue;
  const third = 2 * middle - step.from.clue;
  const last = steps.find(({ from, greater, shows }) => from.clue === third && !greater && shows === "safe");
  if (!last || !areSideBySide(position, middle, third)) return pair;
  const others = last.from.mines.filter(
    (mine) => !step.squares.includes(mine) || pair.takenOff.includes(mine),
  );
  if (others.length !== last.from.mines.length - 1) return pair;
  return { pattern: "1-2-1", takenOff: [...pair.takenOff, ...others] };
}
