// Draws a layout uniformly from a count, by forward filtering and backward sampling: it walks each component's paths
// back from their end, and takes each edge as often as the layouts do.
import type { Random } from "@sweeplab/core";
import { assert } from "@sweeplab/core/assert";
import { minesIn, waysOf } from "../count/choice.js";
import type { Counter } from "../count/counter.js";

/** One of a range of numbers, each as likely as its weight, by reservoir sampling. */
function draw(random: Random, first: number, end: number, weightOf: (choice: number) => number): number {
  let chosen = first;
  for (let choice = first, sum = 0; choice < end; choice++) {
    const weight = weightOf(choice);
    sum += weight;
    if (weight > 0 && random.fraction() * sum < weight) chosen = choice;
  }
  return chosen;
}

/** How many mines each group holds in the layout that is drawn. */
export function drawGroupMines(counter: Counter, random: Random): number[] {
  assert(() => counter.isExactAndCurrent, "a layout is drawn from an exact count of this position");
  const { components, diagram, paths, total } = counter;
  const { forward } = paths;
  const { source, target, choices } = diagram.edges;
  const mines: number[] = [];
  let extraSoFar = 0;
  components.forEach((component, nth) => {
    const { firstGroup, endGroup, firstEnd, endCount } = component;
    const own = total.weightsOf(component);
    const weightOf = (extra: number): number =>
      own[extra] * total.weightToFinish(nth + 1, extraSoFar + extra);
    const extra = draw(random, 0, endCount, weightOf);
    extraSoFar += extra;
    let node = firstEnd + extra;
    for (let group = endGroup - 1; group >= firstGroup; group--) {
      const edge = draw(random, diagram.layerStart[group], diagram.layerStart[group + 1], (other) =>
        target[other] === node ? forward[source[other]] * waysOf(choices[other]) : 0,
      );
      mines[group] = minesIn(choices[edge]);
      node = source[edge];
    }
  });
  return mines;
}
