/** Separate sums need not wait for one another, which doubles the speed. The units must be a multiple of this. */
export const UNITS_AT_ONCE = 4;

export function weightedSum(weights: Float64Array, values: Float64Array | Float32Array): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * values[i];
  return sum;
}

/** A network with one hidden layer of rectified units. It uses only sums and products, so it is exact everywhere. */
export class Network {
  /** For each hidden unit: a weight for every input, then its bias, then its weight in the output. */
  readonly weights: Float64Array;
  readonly inputs: number;
  private readonly sums: Float64Array;

  constructor(inputs: number, weights: ArrayLike<number>) {
    this.inputs = inputs;
    this.weights = Float64Array.from(weights);
    this.sums = new Float64Array(weights.length / (inputs + 2));
  }

  /** `hidden` is given each unit's sum, for training. */
  evaluate(values: Float64Array, hidden: Float64Array = this.sums): number {
    const { weights, inputs } = this;
    const stride = inputs + 2;
    let output = 0;
    for (let unit = 0, a = 0; a < weights.length; unit += UNITS_AT_ONCE, a += UNITS_AT_ONCE * stride) {
      const b = a + stride;
      const c = b + stride;
      const d = c + stride;
      let sumA = weights[a + inputs];
      let sumB = weights[b + inputs];
      let sumC = weights[c + inputs];
      let sumD = weights[d + inputs];

      for (let i = 0; i < inputs; i++) {
        const value = values[i];
        sumA += weights[a + i] * value;
        sumB += weights[b + i] * value;
        sumC += weights[c + i] * value;
        sumD += weights[d + i] * value;
      }
      hidden[unit] = sumA;
      hidden[unit + 1] = sumB;
      hidden[unit + 2] = sumC;
      hidden[unit + 3] = sumD;
    }
    // Half of a number plus its size is the number or 0, whichever is more, with no branch to mispredict.
    for (let unit = 0, at = inputs + 1; at < weights.length; unit++, at += stride) {
      output += 0.5 * (hidden[unit] + Math.abs(hidden[unit])) * weights[at];
    }
    return output;
  }
}
