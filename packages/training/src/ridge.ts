import { Matrix, solve } from "ml-matrix";

/** A sample, as `Ridge` takes it: its features and then what they should predict. */
export function rowOf(values: ArrayLike<number>, target: number): Float64Array {
  const row = new Float64Array(values.length + 1);
  row.set(values);
  row[values.length] = target;
  return row;
}

/** Ridge regression on the differences between rival guesses, since only those decide a move. */
export class Ridge {
  /** The upper half of the normal equations, with their right side as the last column. */
  private readonly sums: readonly Float64Array[];

  constructor(private readonly features: number) {
    this.sums = Array.from({ length: features }, () => new Float64Array(features + 1));
  }

  /** The rivals of one position. They are changed in place. */
  add(rivals: readonly Float64Array[], weight = 1): void {
    const { features, sums } = this;
    for (let i = 0; i <= features; i++) {
      let mean = 0;
      for (const rival of rivals) mean += rival[i] / rivals.length;
      for (const rival of rivals) rival[i] -= mean;
    }
    for (let i = 0; i < features; i++) {
      const sum = sums[i];
      for (const rival of rivals) {
        const value = weight * rival[i];
        if (value !== 0) for (let j = i; j <= features; j++) sum[j] += value * rival[j];
      }
    }
  }

  /** The larger the penalty, the nearer the weights stay to zero. */
  weights(penalty: number): number[] {
    const { features, sums } = this;
    const left = sums.map((_, i) =>
      sums.map((_, j) => sums[Math.min(i, j)][Math.max(i, j)] + (i === j ? penalty : 0)),
    );
    return solve(new Matrix(left), Matrix.columnVector(sums.map((sum) => sum[features]))).to1DArray();
  }
}
