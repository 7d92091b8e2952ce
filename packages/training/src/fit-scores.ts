// The fits of the two learned scores. Of the settings tried, these left the least error on examples that were kept out.
import type { Model } from "@sweeplab/solver";
import { THIRD_PLY_FEATURES } from "@sweeplab/solver/stages";
import type { Example } from "./examples.js";
import { fitNetwork, networkFrom } from "./fit-network.js";
import { Ridge } from "./ridge.js";

const HIDDEN_UNITS = 32;

/** It starts from the model's weights, which hold what the earlier rounds learned. */
export function fitLookahead(examples: Example[], model: Model): Float64Array {
  const network = networkFrom(model.lookahead, HIDDEN_UNITS);
  fitNetwork(network, examples, { epochs: 25, rate: 0.004, decay: 0.003 });
  return network.weights;
}

export function fitThirdPly(examples: readonly Example[], penalty = 3): number[] {
  const ridge = new Ridge(THIRD_PLY_FEATURES.length);
  for (const example of examples) ridge.add(example);
  return ridge.weights(penalty);
}
