import type { Size } from "@sweeplab/core";

/** Probabilities by rows as JSON has them, with null on open squares. */
export function probabilityRows({ width, height }: Size, risks: Float64Array): (number | null)[][] {
  return Array.from({ length: height }, (_, row) => {
    const cells = new Array<number | null>(width);
    for (let col = 0; col < width; col++)
      cells[col] = Number.isNaN(risks[row * width + col]) ? null : risks[row * width + col];
    return cells;
  });
}
