import type { Random } from "@sweeplab/core";
import type { Counter } from "@sweeplab/inference";

/** One of a range of numbers, each as likely as its weight. */
function draw(random: Random, first: number, end: number, weightOf: (choice: number) => number): number {
  let chosen = first;
  for (let choice = first, sum = 0; choice < end; choice++) {
    const weight = weightOf(choice);
    sum += weight;
    if (weight > 0 && random.fraction() * sum < weight) chosen = choice;
  }
  return chosen;
}

/** How many mines each group holds, in a layout drawn evenly from an exact count. */
export function drawGroupMines({ components, paths, total }: Counter, random: Random): number[] {
  const mines: number[] = [];
  let extraSoFar = 0;
  components.forEach(({ firstGroup, endGroup, lastLayer }, at) => {
    const extra = draw(
      random,
      0,
      paths.spreadOf(lastLayer),
      (more) =>
        paths.before[paths.firstEntry(lastLayer) + more] * total.weightToFinish(at + 1, extraSoFar + more),
    );
    extraSoFar += extra;
    // Walks the counting graph backwards, taking each link as often as paths do.
    let entry = paths.firstEntry(lastLayer) + extra;
    for (let group = firstGroup; group < endGroup; group++) {
      const link = draw(random, paths.layerStart[group], paths.layerEnd[group], (other) =>
        paths.to[other] === entry ? paths.before[paths.from[other]] * paths.ways[other] : 0,
      );
      mines[group] = paths.mines[link];
      entry = paths.from[link];
    }
  });
  return mines;
}
