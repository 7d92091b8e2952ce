import type { Knowledge } from "@sweeplab/inference";
import { firstOf, STEP_OF_DIRECTION, seenFromHere, sizeOf, withoutFirst } from "@sweeplab/inference";

/**
 * Whether a square can show only one number, by its shape alone: it has no undecided neighbours, or they are
 * just the other squares of one of its clues. That finds most dead squares, and needs no count.
 */
export function looksDead(knowledge: Knowledge, square: number, clues: number): boolean {
  const { undecided, offsets } = knowledge;
  const ours = undecided[square];
  const size = sizeOf(ours);
  for (let rest = clues; rest !== 0; rest = withoutFirst(rest)) {
    const direction = firstOf(rest);
    const theirs = undecided[square + offsets[direction]];
    if (sizeOf(theirs) === size + 1 && seenFromHere(STEP_OF_DIRECTION[direction], theirs) === ours)
      return true;
  }
  return size === 0;
}
