// Fits a network, by Adam (Kingma and Ba 2015), to the targets of some examples.
import { Random } from "@sweeplab/core";
import { LOOKAHEAD_FEATURES, Network } from "@sweeplab/solver/stages";
import type { Example } from "./examples.js";

export interface Hyperparameters {
  readonly epochs: number;
  /** The first learning rate, which falls evenly to zero. */
  readonly rate: number;
  /** Weight decay: each step shrinks every weight by this times the rate. */
  readonly decay: number;
}

/** How many examples make one step. More give a steadier gradient, and fewer steps. */
const BATCH = 192;

/** How far each step moves Adam's running means of the gradient and of its square: 1 less its beta1 and beta2. */
const MEAN_RATE = 0.1;
const SQUARE_RATE = 0.01;

/** A correction is far smaller than a hidden unit's value, so the output weights move in steps this much smaller. */
const OUTPUT_PACE = 0.07;

class Adam {
  private readonly gradient = new Float64Array(this.network.weights.length);
  private readonly mean = new Float64Array(this.network.weights.length);
  private readonly meanSquare = new Float64Array(this.network.weights.length);
  /** For each sample of the position at hand: its features and its hidden units. */
  private readonly scratch: { readonly values: Float64Array; readonly hidden: Float64Array }[] = [];

  constructor(private readonly network: Network) {}

  /** The loss is squared error. Only the differences between guesses decide a move, so the error that they share is left out. */
  learnFrom({ samples, weight }: Example): void {
    const { network, scratch } = this;
    const outputs = samples.map(({ values }, at) => {
      scratch[at] ??= {
        values: new Float64Array(values.length),
        hidden: new Float64Array(network.weights.length / network.unitLength),
      };
      scratch[at].values.set(values);
      return network.evaluate(scratch[at].values, scratch[at].hidden);
    });
    const errors = outputs.map((output, at) => output - samples[at].target);
    const shared = errors.reduce((sum, error) => sum + error) / errors.length;
    for (let at = 0; at < errors.length; at++)
      this.backward(scratch[at].values, scratch[at].hidden, weight * (errors[at] - shared));
  }

  step(rate: number, decay: number): void {
    const { gradient, mean, meanSquare } = this;
    const { weights, unitLength, outputAt } = this.network;
    for (let i = 0; i < weights.length; i++) {
      mean[i] += MEAN_RATE * (gradient[i] - mean[i]);
      meanSquare[i] += SQUARE_RATE * (gradient[i] * gradient[i] - meanSquare[i]);
      const pace = i % unitLength === outputAt ? OUTPUT_PACE : 1;
      weights[i] -= rate * ((pace * mean[i]) / (Math.sqrt(meanSquare[i]) + 1e-9) + decay * weights[i]);
      gradient[i] = 0;
    }
  }

  /** Backpropagation: adds one sample's share to the gradient. */
  private backward(values: Float64Array, hidden: Float64Array, error: number): void {
    const { gradient } = this;
    const { weights, inputs, unitLength, biasAt, outputAt } = this.network;
    for (let unit = 0, at = 0; unit < hidden.length; unit++, at += unitLength) {
      if (hidden[unit] <= 0) continue;
      const unitError = error * weights[at + outputAt];
      for (let i = 0; i < inputs; i++) gradient[at + i] += unitError * values[i];
      gradient[at + biasAt] += unitError;
      gradient[at + outputAt] += error * hidden[unit];
    }
  }
}

/** A network to go on from: the given one, or if that has no units, one that says 0 and is ready to learn. */
export function networkFrom(weights: Float64Array, units: number): Network {
  const inputs = LOOKAHEAD_FEATURES.length;
  if (weights.length > 0) return new Network(inputs, weights);
  const random = new Random(1);
  const small = (): number => (2 * random.fraction() - 1) / Math.sqrt(inputs);
  // Each unit starts with small random weights and bias, and with no weight in the output.
  const newUnit = (): number[] => [...Array.from({ length: inputs }, small), small(), 0];
  return new Network(inputs, Array.from({ length: units }, newUnit).flat());
}

/** Changes the network's weights in place, and the order of the examples. */
export function fitNetwork(network: Network, examples: Example[], settings: Hyperparameters): void {
  const { epochs, rate, decay } = settings;
  const random = new Random(1);
  const adam = new Adam(network);
  const total = epochs * examples.length;
  for (let done = 0; done < total; done++) {
    // A Fisher-Yates shuffle, made as it is used.
    const next = done % examples.length;
    const pick = next + random.below(examples.length - next);
    const example = examples[pick];
    examples[pick] = examples[next];
    examples[next] = example;
    adam.learnFrom(example);
    if (done % BATCH === BATCH - 1) adam.step(rate * (1 - done / total), decay);
  }
}
