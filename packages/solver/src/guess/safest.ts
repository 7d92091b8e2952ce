import { type Counter, sizeOf, UNDECIDED } from "@sweeplab/inference";

/** Risks or scores that differ by less than this are equal ones that were rounded differently. */
export const ROUNDING = 1e-12;

/**
 * A safest square. Of several, it is one with the fewest undecided neighbours, which is likeliest to clear them. Of those it
 * is the first by rows, though the frontier goes before the interior.
 */
export function safestSquare(counter: Counter): number {
  const { frontier, paths } = counter;
  const { state, undecided } = counter.knowledge;
  const limit = counter.lowestRisk() + ROUNDING;
  let best = -1;
  let fewest = 9;
  for (let group = 0; group < frontier.groupCount; group++) {
    if (paths.risks[group] > limit) continue;
    for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++) {
      const square = frontier.squares[i];
      const neighbours = sizeOf(undecided[square]);
      // A solver with no stages does not count again after it has proved mines, so a group may hold some.
      if (state[square] !== UNDECIDED || neighbours > fewest || (neighbours === fewest && square > best))
        continue;
      best = square;
      fewest = neighbours;
    }
  }
  if (counter.interior === 0 || counter.total.interiorRisk > limit) return best;
  return counter.interiorWithFewestNeighbours(fewest) ?? best;
}
