import { Matrix, solve } from "ml-matrix";
import type { Example } from "./examples.js";

/** Ridge regression on the differences between rival guesses, since only those decide a move. */
export class Ridge {
  /** The upper half of the normal equations, with their right side as the last column. */
  private readonly sums = Array.from({ length: this.features }, () => new Float64Array(this.features + 1));

  constructor(private readonly features: number) {}

  add({ samples, weight }: Example): void {
    const { features, sums } = this;
    // A row is a sample's features and then its target, each less its mean over the position.
    const rows = samples.map(({ values, target }) => Float64Array.of(...values, target));
    for (let i = 0; i <= features; i++) {
      let mean = 0;
      for (const row of rows) mean += row[i] / rows.length;
      for (const row of rows) row[i] -= mean;
    }
    for (let i = 0; i < features; i++) {
      const sum = sums[i];
      for (const row of rows) {
        const value = weight * row[i];
        if (value !== 0) for (let j = i; j <= features; j++) sum[j] += value * row[j];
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
