// Fits a network, by Adam (Kingma and Ba 2015), to the targets of some lessons.
import { Random } from "@sweeplab/core";
import { chanceOf, NETWORKS, Network, type NetworkName } from "@sweeplab/solver/stages";
import type { Lesson, Rival } from "./lessons.js";

/** How far a lesson's outputs are from its targets, as the gradient of a loss. */
export type Loss = (outputs: readonly number[], rivals: readonly Rival[]) => number[];

/** Only differences between rivals decide a move, so the error that they share is left out. */
export const betweenRivals: Loss = (outputs, rivals) => {
  const errors = outputs.map((output, at) => output - rivals[at].target);
  const shared = errors.reduce((sum, error) => sum + error) / errors.length;
  return errors.map((error) => error - shared);
};

/** Cross-entropy, for targets that are chances. */
export const ofChances: Loss = (outputs, rivals) =>
  outputs.map((output, at) => chanceOf(output) - rivals[at].target);

export interface Recipe {
  readonly loss: Loss;
  readonly epochs: number;
  /** The first learning rate, which falls evenly to zero. */
  readonly rate: number;
  readonly decay: number;
}

const BATCH = 192;

class Trainer {
  private readonly network: Network;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;
  /** For each rival of the position at hand: its features and its hidden units. */
  private readonly scratch: { readonly values: Float64Array; readonly hidden: Float64Array }[] = [];

  constructor(network: Network) {
    this.network = network;
    this.gradient = new Float64Array(network.weights.length);
    this.mean = new Float64Array(network.weights.length);
    this.square = new Float64Array(network.weights.length);
  }

  learnFrom({ rivals, weight }: Lesson, loss: Loss): void {
    const { network, scratch } = this;
    const outputs = rivals.map(({ values }, at) => {
      scratch[at] ??= {
        values: new Float64Array(values.length),
        hidden: new Float64Array(network.weights.length / (network.inputs + 2)),
      };
      scratch[at].values.set(values);
      return network.evaluate(scratch[at].values, scratch[at].hidden);
    });
    const errors = loss(outputs, rivals);
    for (let at = 0; at < errors.length; at++)
      this.backward(scratch[at].values, scratch[at].hidden, weight * errors[at]);
  }

  step(rate: number, decay: number): void {
    const { gradient, mean, square } = this;
    const { weights, inputs } = this.network;
    for (let i = 0; i < weights.length; i++) {
      mean[i] += 0.1 * (gradient[i] - mean[i]);
      square[i] += 0.01 * (gradient[i] * gradient[i] - square[i]);
      // A correction is far smaller than a hidden unit, so the output weights move in smaller steps.
      const pace = i % (inputs + 2) > inputs ? 0.07 : 1;
      weights[i] -= rate * ((pace * mean[i]) / (Math.sqrt(square[i]) + 1e-9) + decay * weights[i]);
      gradient[i] = 0;
    }
  }

  private backward(values: Float64Array, hidden: Float64Array, error: number): void {
    const { gradient } = this;
    const { weights, inputs } = this.network;
    for (let unit = 0, at = 0; unit < hidden.length; unit++, at += inputs + 2) {
      if (hidden[unit] <= 0) continue;
      const blame = error * weights[at + inputs + 1];
      for (let i = 0; i < inputs; i++) gradient[at + i] += blame * values[i];
      gradient[at + inputs] += blame;
      gradient[at + inputs + 1] += error * hidden[unit];
    }
  }
}

/** A network to go on from: the given one, or if that has no units, one that says 0 and is ready to learn. */
export function networkFrom(name: NetworkName, weights: Float64Array, units: number): Network {
  const inputs = NETWORKS[name].length;
  const random = new Random(1);
  const fresh = Array.from({ length: units * (inputs + 2) }, (_, at) =>
    at % (inputs + 2) > inputs ? 0 : (2 * random.fraction() - 1) / Math.sqrt(inputs),
  );
  return new Network(inputs, weights.length > 0 ? weights : fresh);
}

/** Changes the network's weights in place, and the order of the lessons. */
export function fitNetwork(network: Network, lessons: Lesson[], { loss, epochs, rate, decay }: Recipe): void {
  const random = new Random(1);
  const trainer = new Trainer(network);
  const total = epochs * lessons.length;
  for (let done = 0; done < total; done++) {
    // A shuffle, made as it is used.
    const next = done % lessons.length;
    const pick = next + random.below(lessons.length - next);
    [lessons[next], lessons[pick]] = [lessons[pick], lessons[next]];
    trainer.learnFrom(lessons[next], loss);
    if (done % BATCH === BATCH - 1) trainer.step(rate * (1 - done / total), decay);
  }
}
