import { firstOf, withoutFirst } from "@sweeplab/core";
import { besideAllOurs, type Knowledge, sizeOf } from "@sweeplab/inference";

/**
 * A square is *dead* if it can show only one number, so that opening it tells nothing. This finds most dead squares
 * by their shape, with no count. They have no undecided neighbours, or those are just the other squares of one clue.
 * In a 2x2 board with a 1 in one corner, each of the other three would show a 1 too.
 */
export function looksDead(knowledge: Knowledge, square: number): boolean {
  const { undecided, offsets } = knowledge;
  const ours = undecided[square];
  if (ours === 0) return true;
  // Such a clue touches all our undecided neighbours, and has just one square more, which is this one.
  const places = besideAllOurs(ours);
  if (places === 0) return false;
  for (let rest = places & knowledge.cluesAround(square); rest !== 0; rest = withoutFirst(rest))
    if (sizeOf(undecided[square + offsets[firstOf(rest)]]) === sizeOf(ours) + 1) return true;
  return false;
}
