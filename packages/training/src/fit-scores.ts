// The fits of the two learned scores. Of the settings tried, these left the least error on lessons that were kept out.
import type { Model } from "@sweeplab/solver";
import { THIRD_PLY_FEATURES } from "@sweeplab/solver/stages";
import { betweenRivals, fitNetwork, networkFrom } from "./fit-network.js";
import type { Lesson } from "./lessons.js";
import { Ridge, rowOf } from "./ridge.js";

/** It starts from the model's weights, which hold what the earlier rounds learned. */
export function fitLookahead(lessons: Lesson[], model: Model): Float64Array {
  const network = networkFrom("lookahead", model.lookahead, 32);
  fitNetwork(network, lessons, { loss: betweenRivals, epochs: 25, rate: 0.004, decay: 0.003 });
  return network.weights;
}

export function fitThirdPly(lessons: readonly Lesson[], penalty = 3): number[] {
  const ridge = new Ridge(THIRD_PLY_FEATURES.length);
  for (const { rivals, weight } of lessons)
    ridge.add(
      rivals.map(({ values, target }) => rowOf(values, target)),
      weight,
    );
  return ridge.weights(penalty);
}
