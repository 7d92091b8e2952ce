import type { Counter } from "./counter.js";
import type { Component } from "./graph.js";

/** Multiplying halves keeps the two factors alike in size, which is far faster for long numbers. */
function byHalves<T>(factors: readonly T[], times: (a: T, b: T) => T, first = 0, end = factors.length): T {
  if (end - first === 1) return factors[first];
  const middle = (first + end) >> 1;
  return times(byHalves(factors, times, first, middle), byHalves(factors, times, middle, end));
}

function product(factors: readonly bigint[]): bigint {
  return factors.length === 0 ? 1n : byHalves(factors, (a, b) => a * b);
}

/** The ways of two parts together, by their mines. Written side by side in one number, they take one multiplication. */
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
function waysOf({ paths }: Counter, { firstGroup, endGroup, firstNode, lastLayer }: Component): bigint[] {
  let layer = new Map([[paths.firstEntry(firstNode), 1n]]);
  for (let group = endGroup - 1; group >= firstGroup; group--) {
    const next = new Map<number, bigint>();
    for (let link = paths.layerStart[group]; link < paths.layerEnd[group]; link++) {
      const ways = (layer.get(paths.from[link]) ?? 0n) * BigInt(paths.ways[link]);
      next.set(paths.to[link], (next.get(paths.to[link]) ?? 0n) + ways);
    }
    layer = next;
  }
  return Array.from(
    { length: paths.spreadOf(lastLayer) },
    (_, extra) => layer.get(paths.firstEntry(lastLayer) + extra) ?? 0n,
  );
}

/** How many layouts fit, to the last digit. The counter must be exact. */
export function countLayouts(counter: Counter): bigint {
  const { interior, knowledge, components, graph } = counter;
  const all = components.map((component) => waysOf(counter, component));
  const fixed = product(all.filter((own) => own.length === 1).flat());
  const ways = byHalves([[1n], ...all.filter((own) => own.length > 1)], convolve);
  const spare = components.reduce(
    (left, { lastLayer }) => left - graph.fewest[lastLayer],
    knowledge.minesLeft,
  );
  const most = Math.min(interior, spare);
  // The interior's ways are by far the longest number. So the sum is taken as a fraction of its ways for `most` mines.
  let above = 0n;
  let below = 1n;
  for (let mines = Math.max(0, spare - ways.length + 1); mines <= most; mines++) {
    below *= BigInt(interior - mines + 1);
    above = above * BigInt(mines) + ways[spare - mines] * below;
  }
  return (bigBinomial(interior, most) * (above * fixed)) / below;
}
