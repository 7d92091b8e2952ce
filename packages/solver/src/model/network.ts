/** So many hidden units are summed side by side, which doubles the speed. A network must have a multiple of this. */
export const UNITS_AT_ONCE = 4;

/**
 * The softsign function, which maps any number into -1 to 1, and `half` to 0.5.
 * So a huge board looks to a network like a large one.
 */
export function squash(value: number, half: number): number {
  return value / (Math.abs(value) + half);
}

export function weightedSum(weights: Float64Array, values: Float64Array | Float32Array): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * values[i];
  return sum;
}

/**
 * A network with one hidden layer of rectified units. It uses only sums and products, so it is exact everywhere.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Network {
  /** For each hidden unit: a weight for every input, then its bias, then its weight in the output. */
  readonly weights: Float64Array;
  /** How many weights a unit has, and where its bias and its output weight lie among them. */
  readonly unitLength: number;
  readonly biasAt: number;
  readonly outputAt: number;
  private readonly sums: Float64Array;
  /** Each unit's bias plus its sum over the inputs that are fixed. */
  private readonly fixedSums: Float64Array;
  private fixedCount = 0;
  /** The inputs that are not 0. The others, about a third, add nothing to any sum. */
  private readonly active: Int32Array;

  constructor(
    readonly inputs: number,
    weights: ArrayLike<number>,
  ) {
    this.weights = Float64Array.from(weights);
    this.biasAt = inputs;
    this.outputAt = inputs + 1;
    this.unitLength = inputs + 2;
    this.sums = new Float64Array(weights.length / this.unitLength);
    this.active = new Int32Array(inputs);
    this.fixedSums = new Float64Array(this.sums.length);
  }

  /**
   * Takes the first few inputs to stay as they are until this is called again,
   * so that `evaluate` need not sum them each time.
   */
  readonly fixInputs = (values: Float64Array, count: number): void => {
    const { weights, unitLength, biasAt, fixedSums } = this;
    this.fixedCount = count;
    for (let unit = 0, at = 0; unit < fixedSums.length; unit++, at += unitLength) {
      let sum = weights[at + biasAt];
      for (let i = 0; i < count; i++) sum += weights[at + i] * values[i];
      fixedSums[unit] = sum;
    }
  };

  /** `hidden` is given each unit's sum, for training. */
  readonly evaluate = (values: Float64Array, hidden: Float64Array = this.sums): number => {
    const { weights, inputs, unitLength, fixedCount, fixedSums, active } = this;
    // This reads the biases afresh, since training changes them between calls.
    if (fixedCount === 0) this.fixInputs(values, 0);
    let activeCount = 0;
    for (let i = fixedCount; i < inputs; i++) {
      active[activeCount] = i;
      activeCount += +(values[i] !== 0);
    }
    let output = 0;
    for (let unit = 0, a = 0; a < weights.length; unit += UNITS_AT_ONCE, a += UNITS_AT_ONCE * unitLength) {
      const b = a + unitLength;
      const c = b + unitLength;
      const d = c + unitLength;
      let sumA = fixedSums[unit];
      let sumB = fixedSums[unit + 1];
      let sumC = fixedSums[unit + 2];
      let sumD = fixedSums[unit + 3];
      for (let nth = 0; nth < activeCount; nth++) {
        const i = active[nth];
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
    // (x + |x|) / 2 is max(x, 0), with no branch for the processor to mispredict.
    for (let unit = 0, at = this.outputAt; at < weights.length; unit++, at += unitLength) {
      output += 0.5 * (hidden[unit] + Math.abs(hidden[unit])) * weights[at];
    }
    return output;
  };
}
