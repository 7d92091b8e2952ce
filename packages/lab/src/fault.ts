// What both checks report. A fault is what was seen, and a cause is what would explain it.
import { countOf, labSign, type MineMap, OPEN_EMPTY, type Square, squareOf } from "@sweeplab/core";

/** How long code may take before it is said to hang, unless the user says otherwise. It is what a solver gets for a turn. */
export const HANG_SECONDS = 5;

export type FaultKind =
  | "crash"
  | "hang"
  | "flood"
  | "no-board"
  | "no-final-map"
  | "wrong-sign"
  | "wrong-bombs"
  | "wrong-numbers"
  | "wrong-board"
  | "wrong-count"
  | "ended-early"
  | "went-on"
  | "no-column";

export interface Fault {
  readonly kind: FaultKind;
  readonly text: string;
  /** The square that was being opened. */
  readonly square?: Square;
  /** The right board and the student's, as rows of the lab's signs. */
  readonly expected?: readonly string[];
  readonly actual?: readonly string[];
}

export type CauseCode =
  | "four-neighbours"
  | "missed-neighbours"
  | "missed-bound"
  | "edge-numbers"
  | "planted-twice"
  | "bombs-off-by-one"
  | "bombs-renumbered"
  | "bomb-limit"
  | "first-square-protected"
  | "wrong-spreading"
  | "wrong-uncovering"
  | "swapped-coordinates"
  | "wrong-count"
  | "wrong-ending"
  | "board-size"
  | "endless-recursion"
  | "kept-state";

export interface Cause {
  readonly code: CauseCode;
  readonly text: string;
}

/** A first fault, with what is known of its cause. */
export interface Finding extends Fault {
  readonly cause: Cause | null;
  /** Where to look, for some faults whose cause is not known. */
  readonly hint: string | null;
  /** What the student's code printed, where that helps. */
  readonly printed?: readonly string[];
}

/** A map as rows of the lab's signs, with `?` for a value that is none of the lab's. */
export function signRows({ width, height, squares }: MineMap): string[] {
  const signs = Array.from(squares, (value) => (value > OPEN_EMPTY ? "?" : labSign(value)));
  return Array.from({ length: height }, (_, row) => signs.slice(row * width, (row + 1) * width).join(""));
}

/** The squares on which two maps of one size differ, as indexes by rows. */
export function differences(one: MineMap, other: MineMap): number[] {
  return [...one.squares.keys()].filter((at) => one.squares[at] !== other.squares[at]);
}

/**
 * Such as `3 squares are wrong. The first is 2,5, which shows X and should show 1.`
 * Null where the maps are the same. `verb` and `wordFor` tell a square's value.
 */
export function differenceText(
  expected: MineMap,
  actual: MineMap,
  verb = "show",
  wordFor: (value: number) => string = (value) => `"${labSign(value)}"`,
): string | null {
  const wrong = differences(expected, actual);
  if (wrong.length === 0) return null;
  const [first] = wrong;
  const square = squareOf(expected, first);
  const values = `${verb}s ${wordFor(actual.squares[first])} and should ${verb} ${wordFor(expected.squares[first])}`;
  if (wrong.length === 1) return `the square ${square} ${values}.`;
  return `${countOf(wrong.length, "square")} are wrong. The first is ${square}, which ${values}.`;
}
