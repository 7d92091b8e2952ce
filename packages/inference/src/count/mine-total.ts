import { binomial } from "./binomial.js";
import type { Component, Graph } from "./graph.js";
import { type Paths, share } from "./paths.js";

/** No weight above zero falls below this, and nor can a product of two round to zero. So zero means impossible. */
const TINY = 1e-140;
const TINIEST = 1e-300;

/** Beside a total of this size, weights that were raised to `TINY` change no digit. */
const TRUSTED_TOTAL = 1e-100;

/** Finds a density to one part in 10^12. */
const BISECTIONS = 40;

export type Verdict = "exact" | "estimate" | "impossible";

function keepAlive(weight: number): number {
  return weight > 0 && weight < TINY ? TINY : weight;
}

/**
 * Joins the components and the interior, which share nothing but the mine total. For each number of mines in a
 * component it finds the weight of all the ways to lay the rest, and leaves that in `Paths.after`.
 *
 * Counts on a large board pass any double, so only their ratios are kept. Where those run out of range too, every
 * mine is weighted by the same `odds`. That changes no ratio between whole layouts, which all have the same mines.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class MineTotal {
  /** The mine probability of an interior square: one that touches no clue. */
  interiorRisk = 0;
  /** How many layouts fit, to a double's precision. Infinity where that is too many or unknown. */
  layouts = 0;
  private readonly graph: Graph;
  private readonly paths: Paths;
  private components: readonly Component[] = [];
  /** Row `c` holds, for each number of extra mines before component `c`, the weight of the ways to finish. */
  private readonly finishing: Float64Array;
  private readonly rowStart: number[] = [];
  private readonly soFar: Float64Array;
  private readonly factors: Float64Array;
  private readonly weights: Float64Array;

  constructor(graph: Graph, paths: Paths) {
    this.graph = graph;
    this.paths = paths;
    this.finishing = new Float64Array(paths.before.length);
    this.soFar = new Float64Array(paths.risks.length + 1);
    this.factors = new Float64Array(paths.risks.length + 1);
    this.weights = new Float64Array(paths.risks.length + 1);
  }

  readonly join = (components: readonly Component[], interior: number, mines: number): Verdict => {
    this.components = components;
    // An extra mine is one beyond the fewest that its component can hold.
    let extraMines = mines;
    let length = 1;
    this.rowStart[0] = 0;
    for (let c = 0; c < components.length; c++) {
      extraMines -= this.graph.fewest[components[c].lastLayer];
      this.rowStart[c + 1] = this.rowStart[c] + length;
      length += this.paths.spreadOf(components[c].lastLayer) - 1;
    }
    if (extraMines < 0 || extraMines - (length - 1) > interior) return "impossible";
    if (this.rowStart[components.length] + length > this.finishing.length) return "estimate";
    let odds = 1;
    let total = this.weighBackward(odds, interior, extraMines, length);
    if (total === 0) return "impossible";
    if (total < TRUSTED_TOTAL) {
      odds = this.balancedOdds(interior, mines);
      total = this.weighBackward(odds, interior, extraMines, length);
      if (total < TRUSTED_TOTAL) return "estimate";
    }
    this.layouts = odds === 1 ? this.layouts * total : Number.POSITIVE_INFINITY;
    this.weighForward(odds, interior, extraMines);
    return "exact";
  };

  /** Treats the components as independent, at the density that meets the total on average. It proves nothing new. */
  estimate(components: readonly Component[], interior: number, mines: number): void {
    this.components = components;
    const odds = this.balancedOdds(interior, mines);
    for (const { lastLayer } of components) {
      this.weigh(lastLayer, odds);
      this.paths.after.set(
        this.factors.subarray(0, this.paths.spreadOf(lastLayer)),
        this.paths.firstEntry(lastLayer),
      );
    }
    this.interiorRisk = share(odds, 1);
    this.layouts = Number.POSITIVE_INFINITY;
  }

  /** The weight of the ways to meet the total, with so many extra mines in the components before this one. */
  weightToFinish(component: number, extraMines: number): number {
    return this.finishing[this.rowStart[component] + extraMines];
  }

  /** Sets `factors` to the powers of the odds, and `weights` to a component's ways times those, summing to 1. */
  private readonly weigh = (node: number, odds: number): number => {
    const { factors, weights } = this;
    const first = this.paths.firstEntry(node);
    const spread = this.paths.spreadOf(node);
    let factor = 1;
    let sum = 0;
    for (let i = 0; i < spread; i++) {
      const extra = odds > 1 ? spread - 1 - i : i;
      factors[extra] = factor;
      sum += factor * this.paths.before[first + extra];
      factor = Math.max(odds > 1 ? factor / odds : factor * odds, TINIEST);
    }
    for (let extra = 0; extra < spread; extra++) {
      const ways = this.paths.before[first + extra];
      weights[extra] = ways === 0 ? 0 : Math.max((ways * factors[extra]) / sum, TINY);
    }
    return sum;
  };

  /** The last row: the ways to lay the rest in the interior, as ratios to the largest. Returns the mines there. */
  private weighInterior(odds: number, interior: number, extraMines: number, length: number): number {
    const finishing = this.finishing;
    const row = this.rowStart[this.components.length];
    const fewest = Math.max(0, extraMines - length + 1);
    const most = Math.min(interior, extraMines);
    const peak = Math.max(fewest, Math.min(most, Math.floor(((interior + 1) * odds) / (1 + odds))));
    const atNone = row + extraMines;
    for (let at = row; at < row + length; at++) finishing[at] = 0;
    finishing[atNone - peak] = 1;
    for (let m = peak + 1; m <= most; m++) {
      finishing[atNone - m] = keepAlive((finishing[atNone - m + 1] * odds * (interior - m + 1)) / m);
    }
    for (let m = peak - 1; m >= fewest; m--) {
      finishing[atNone - m] = keepAlive((finishing[atNone - m - 1] * (m + 1)) / (odds * (interior - m)));
    }
    return peak;
  }

  /** Fills in `finishing`, and returns the weight of all layouts. `layouts` is left as what a weight of 1 stands for. */
  private readonly weighBackward = (
    odds: number,
    interior: number,
    extraMines: number,
    length: number,
  ): number => {
    const { components, finishing, rowStart, weights } = this;
    const peak = this.weighInterior(odds, interior, extraMines, length);
    this.layouts = Math.min(peak, interior - peak) > 16 ? Number.POSITIVE_INFINITY : binomial(interior, peak);
    for (let c = components.length - 1; c >= 0; c--) {
      const spread = this.paths.spreadOf(components[c].lastLayer);
      this.layouts *= this.weigh(components[c].lastLayer, odds);
      for (let at = rowStart[c], next = rowStart[c + 1]; at < rowStart[c + 1]; at++, next++) {
        let weight = 0;
        for (let extra = 0; extra < spread; extra++) weight += weights[extra] * finishing[next + extra];
        finishing[at] = keepAlive(weight);
      }
    }
    return finishing[0];
  };

  private readonly weighForward = (odds: number, interior: number, extraMines: number): void => {
    const { components, finishing, rowStart, soFar, weights, factors, paths } = this;
    let length = 1;
    soFar[0] = 1;
    for (let c = 0; c < components.length; c++) {
      const node = components[c].lastLayer;
      const spread = paths.spreadOf(node);
      this.weigh(node, odds);
      for (let extra = 0; extra < spread; extra++) {
        let rest = 0;
        for (let m = 0; m < length; m++) rest += soFar[m] * finishing[rowStart[c + 1] + m + extra];
        paths.after[paths.firstEntry(node) + extra] =
          rest === 0 ? 0 : Math.max(rest * factors[extra], TINIEST);
      }
      // Going down lets the convolution overwrite its own input.
      for (let m = length + spread - 2; m >= 0; m--) {
        let weight = 0;
        for (let extra = Math.max(0, m - length + 1); extra < spread && extra <= m; extra++) {
          weight += weights[extra] * soFar[m - extra];
        }
        soFar[m] = keepAlive(weight);
      }
      length += spread - 1;
    }
    let mined = 0;
    let safe = 0;
    for (let m = 0; m < length; m++) {
      const weight = soFar[m] * finishing[rowStart[components.length] + m];
      mined += weight * (extraMines - m);
      safe += weight * (interior - extraMines + m);
    }
    this.interiorRisk = share(mined, safe);
  };

  /** The odds on a mine at which the components and the interior together expect `mines`. */
  private balancedOdds(interior: number, mines: number): number {
    let low = 0;
    let high = 1;
    let density = 0.5;
    for (let step = 0; step < BISECTIONS; step++) {
      let expected = interior * density;
      for (const { lastLayer } of this.components) {
        this.weigh(lastLayer, density / (1 - density));
        expected += this.graph.fewest[lastLayer];
        for (let extra = this.paths.spreadOf(lastLayer) - 1; extra > 0; extra--)
          expected += extra * this.weights[extra];
      }
      if (expected < mines) low = density;
      else high = density;
      density = (low + high) / 2;
    }
    return density / (1 - density);
  }
}
