import type { Counter } from "./counter.js";
import type { Component } from "./graph.js";

/** Multiplying halves keeps the two factors alike in size, which is far faster for long numbers. */
function product(factors: readonly number[], first: number, end: number): bigint {
  if (end - first < 2) return BigInt(first < end ? factors[first] : 1);
  const middle = (first + end) >> 1;
  return product(factors, first, middle) * product(factors, middle, end);
}

/** C(n, k) from its prime factors, by Legendre's formula, so that no long number is ever divided. */
function bigBinomial(n: number, k: number): bigint {
  const isComposite = new Uint8Array(n + 1);
  const factors: number[] = [];
  for (let prime = 2; prime <= n; prime++) {
    if (isComposite[prime]) continue;
    for (let multiple = prime * prime; multiple <= n; multiple += prime) isComposite[multiple] = 1;
    for (let power = prime; power <= n; power *= prime) {
      if (Math.floor(n / power) > Math.floor(k / power) + Math.floor((n - k) / power)) factors.push(prime);
    }
  }
  return product(factors, 0, factors.length);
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

/** The frontier's layouts, for each number of mines from `fewest` up. */
export function frontierWays(counter: Counter): { fewest: number; ways: bigint[] } {
  let fewest = 0;
  let ways = [1n];
  for (const component of counter.components) {
    const own = waysOf(counter, component);
    const joined = new Array<bigint>(ways.length + own.length - 1).fill(0n);
    for (let a = 0; a < ways.length; a++)
      for (let b = 0; b < own.length; b++) joined[a + b] += ways[a] * own[b];
    fewest += counter.graph.fewest[component.lastLayer];
    ways = joined;
  }
  return { fewest, ways };
}

/** How many layouts fit, to the last digit. The counter must be exact. */
export function countLayouts(counter: Counter): bigint {
  const { interior, knowledge } = counter;
  const { fewest, ways } = frontierWays(counter);
  const most = Math.min(interior, knowledge.minesLeft - fewest);
  let layouts = 0n;
  let interiorWays = bigBinomial(interior, most);
  for (let mines = most; mines >= 0 && knowledge.minesLeft - mines - fewest < ways.length; mines--) {
    layouts += ways[knowledge.minesLeft - mines - fewest] * interiorWays;
    interiorWays = (interiorWays * BigInt(mines)) / BigInt(interior - mines + 1);
  }
  return layouts;
}
