// The names that players give to clues that stand side by side.
import { cluesAround, coveredAround, type Position, squareOf } from "@sweeplab/core";
import { distance, isFull } from "../conflict/suspects.js";
import type { Step } from "./steps.js";

export type Pattern = "1-1" | "1-2" | "1-2-1";

export interface Naming {
  readonly pattern: Pattern;
  /** The proved mines to take off the clues' numbers, for the pattern to show. */
  readonly takenOff: readonly number[];
}

function areSideBySide(position: Position, a: number, b: number): boolean {
  return distance(squareOf(position, a), squareOf(position, b)) === 1;
}

function pairPattern(position: Position, { need, greater, shows }: Step): Naming | null {
  if (!greater || shows === "clash" || !areSideBySide(position, need.clue, greater.clue)) return null;
  const proved = [...need.mines, ...greater.mines];
  // A player takes off the plain mines too, though the proof may do without knowing them.
  const plain = greater.undecided.filter((square) =>
    cluesAround(position, square).some((clue) => isFull(position, clue)),
  );
  for (const takenOff of [[...proved, ...plain], proved]) {
    const pattern = [need, greater]
      .map(
        ({ clue }) =>
          position.squares[clue] - coveredAround(position, clue).filter((at) => takenOff.includes(at)).length,
      )
      .join("-");
    if (pattern === "1-2" || (pattern === "1-1" && shows === "safe")) return { pattern, takenOff };
  }
  return null;
}

/** The pattern that one of a proof's steps begins, if it has a name. */
export function patternOf(position: Position, step: Step, steps: readonly Step[]): Naming | null {
  const pair = pairPattern(position, step);
  if (pair?.pattern !== "1-2" || step.shows !== "mines" || !step.greater) return pair;
  // In a 1-2-1, the mine that a 1-2 proves is the last that the next clue in line needs.
  const { clue: middle } = step.greater;
  const beyond = 2 * middle - step.need.clue;
  const last = steps.find(({ need, greater, shows }) => need.clue === beyond && !greater && shows === "safe");
  if (!last || !areSideBySide(position, middle, beyond)) return pair;
  const others = last.need.mines.filter(
    (mine) => !step.squares.includes(mine) || pair.takenOff.includes(mine),
  );
  return others.length === last.need.mines.length - 1
    ? { pattern: "1-2-1", takenOff: [...pair.takenOff, ...others] }
    : pair;
}
