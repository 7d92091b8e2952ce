import { firstOf, withoutFirst } from "@sweeplab/core";
import { type Knowledge, NEARBY_OF_DIRECTION, seenFromHere, sizeOf } from "@sweeplab/inference";

/**
 * A square is *dead* if it can show only one number, so that opening it tells nothing. This finds most dead squares
 * by their shape, with no count. They have no undecided neighbours, or those are just the other squares of one clue.
 * In a 2x2 board with a 1 in one corner, each of the other three would show a 1 too.
 */
export function looksDead(knowledge: Knowledge, square: number): boolean {
  const { undecided, offsets } = knowledge;
  const ours = undecided[square];
  const size = sizeOf(ours);
  for (let rest = knowledge.cluesAround(square); rest !== 0; rest = withoutFirst(rest)) {
    const direction = firstOf(rest);
    const theirs = undecided[square + offsets[direction]];
    if (sizeOf(theirs) === size + 1 && seenFromHere(NEARBY_OF_DIRECTION[direction], theirs) === ours)
      return true;
  }
  return size === 0;
}
