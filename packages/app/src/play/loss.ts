import { type Grading, type Hint, hintFor, Referee } from "@sweeplab/analysis";
import { type Position, type Square, viewOfPosition } from "@sweeplab/core";

/** The referee's grade of a fatal click, with the hint that the player could have had just before it. */
export interface Loss extends Hint {
  readonly grading: Grading;
}

export function judgeLoss(before: Position, fatal: Square): Loss {
  return { ...hintFor(before, fatal), grading: new Referee(viewOfPosition(before)).grade(...fatal) };
}
