// Sums of products, in fixed point, so that they come out the same in any order.

/** Of the values 1, x0, x1 and so on: the sum of each product of two, row by row from the diagonal, as whole numbers. */
export type Moments = readonly string[];

/** What the value 1 is in fixed point. Products stay exact for values up to 64. */
export const UNIT: number = 2 ** 20;

export function momentCount(values: number): number {
  return ((values + 1) * (values + 2)) / 2;
}

export function addMoments(a: Moments, b: Moments): Moments {
  return a.map((sum, at) => String(BigInt(sum) + BigInt(b[at])));
}

export function subtractMoments(a: Moments, b: Moments): Moments {
  return a.map((sum, at) => String(BigInt(sum) - BigInt(b[at])));
}

/** `rows` holds `width` values for each game, in fixed point. */
export function momentsOf(rows: ArrayLike<number>, width: number): Moments {
  const sums: string[] = [];
  // The column before the first is all ones.
  for (let one = -1; one < width; one++) {
    for (let other = one; other < width; other++) {
      let total = 0n;
      let part = 0;
      for (let row = 0; row < rows.length; row += width) {
        part += (one < 0 ? UNIT : rows[row + one]) * (other < 0 ? UNIT : rows[row + other]);
        if (Math.abs(part) < 2 ** 52) continue;
        total += BigInt(part);
        part = 0;
      }
      sums.push(String(total + BigInt(part)));
    }
  }
  return sums;
}

/** The count, each value's mean, and the sums of products of their deviations. */
export function spreadOf(moments: Moments): { count: number; means: number[]; products: number[][] } {
  const size = Math.round((Math.sqrt(8 * moments.length + 1) - 1) / 2);
  const sumAt = (row: number, col: number): number =>
    row > col ? sumAt(col, row) : Number(moments[row * size - (row * (row + 1)) / 2 + col]) / UNIT ** 2;
  const count = sumAt(0, 0);
  const means = Array.from({ length: size - 1 }, (_, at) => sumAt(0, at + 1) / count);
  const products = means.map((one, row) =>
    means.map((other, col) => sumAt(row + 1, col + 1) - count * one * other),
  );
  return { count, means, products };
}
