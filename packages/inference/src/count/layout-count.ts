// The number of layouts to its last digit. The counter keeps only doubles, and on a large board only their ratios, so
// this repeats its forward pass and its convolution in big integers, which may have millions of digits.
import { assert } from "@sweeplab/core/assert";
import { waysOf } from "./choice.js";
import type { Counter } from "./counter.js";
import type { Component } from "./diagram.js";

/** A product tree. Multiplying halves keeps the two factors alike in size, which is far faster for long numbers. */
function byHalves<T>(factors: readonly T[], times: (a: T, b: T) => T, first = 0, end = factors.length): T {
  if (end - first === 1) return factors[first];
  const middle = (first + end) >> 1;
  return times(byHalves(factors, times, first, middle), byHalves(factors, times, middle, end));
}

function product(factors: readonly bigint[]): bigint {
  return factors.length === 0 ? 1n : byHalves(factors, (a, b) => a * b);
}

/**
 * The ways of two parts together, by their mines. This is Kronecker substitution: written side by side with room for
 * their sums, the lists take one multiplication. So [2, 9] and [2, 9] give [4, 36, 81], as 0209 x 0209 = 04 36 81.
 */
function convolve(a: readonly bigint[], b: readonly bigint[]): bigint[] {
  const sum = (ways: readonly bigint[]): bigint => ways.reduce((all, count) => all + count);
  const digits = (sum(a) * sum(b)).toString(16).length;
  const pack = (ways: readonly bigint[]): bigint =>
    BigInt(`0x${ways.map((count) => count.toString(16).padStart(digits, "0")).join("")}`);
  const length = a.length + b.length - 1;
  const packed = (pack(a) * pack(b)).toString(16).padStart(length * digits, "0");
  return Array.from({ length }, (_, at) => BigInt(`0x${packed.slice(at * digits, (at + 1) * digits)}`));
}

/** C(n, k) from its prime factors, by Legendre's formula, so that no long number is ever divided. */
export function bigBinomial(n: number, k: number): bigint {
  const isComposite = new Uint8Array(n + 1);
  const factors: bigint[] = [];
  for (let prime = 2; prime <= n; prime++) {
    if (isComposite[prime]) continue;
    for (let multiple = prime * prime; multiple <= n; multiple += prime) isComposite[multiple] = 1;
    for (let power = prime; power <= n; power *= prime) {
      if (Math.floor(n / power) > Math.floor(k / power) + Math.floor((n - k) / power))
        factors.push(BigInt(prime));
    }
  }
  return product(factors);
}

/** A component's layouts, for each number of mines from its fewest up. */
function layoutsOf(
  { diagram }: Counter,
  { firstGroup, endGroup, root, firstEnd, endCount }: Component,
): bigint[] {
  const { layerStart } = diagram;
  const { source, target, choices } = diagram.edges;
  let layer = new Map([[root, 1n]]);
  for (let group = firstGroup; group < endGroup; group++) {
    const next = new Map<number, bigint>();
    for (let edge = layerStart[group]; edge < layerStart[group + 1]; edge++) {
      const ways = (layer.get(source[edge]) ?? 0n) * BigInt(waysOf(choices[edge]));
      next.set(target[edge], (next.get(target[edge]) ?? 0n) + ways);
    }
    layer = next;
  }
  return Array.from({ length: endCount }, (_, extra) => layer.get(firstEnd + extra) ?? 0n);
}

/** How many layouts fit, to the last digit. */
export function countLayouts(counter: Counter): bigint {
  assert(() => counter.verdict === "exact", "only an exact count has a number of layouts");
  const { interior, knowledge, components } = counter;
  const all = components.map((component) => layoutsOf(counter, component));
  // A component that has only one number of mines just multiplies the result.
  const fixed = product(all.filter((own) => own.length === 1).flat());
  const ways = byHalves([[1n], ...all.filter((own) => own.length > 1)], convolve);
  const spare = components.reduce((left, { fewestMines }) => left - fewestMines, knowledge.minesLeft);
  const most = Math.min(interior, spare);
  // The sum over the interior's mines of C(interior, mines) x ways[spare - mines]. The binomials are by far the longest
  // numbers, so only the last is worked out, and the sum is kept as a fraction of it, by Horner's rule.
  let numerator = 0n;
  let denominator = 1n;
  for (let mines = Math.max(0, spare - ways.length + 1); mines <= most; mines++) {
    denominator *= BigInt(interior - mines + 1);
    numerator = numerator * BigInt(mines) + ways[spare - mines] * denominator;
  }
  return (bigBinomial(interior, most) * (numerator * fixed)) / denominator;
}
