// Joins the components and the interior by convolution, since all that they share is the mine total.
//
// Each component comes with the ways to lay each number of mines in it. Its backward pass needs the opposite: for
// each number of mines in it, the ways to lay all the others elsewhere. That is forward-backward once more, along a
// chain that has one step for each component and ends in the interior. Mines are counted as *extra* mines, which are
// those beyond the fewest that a component can hold.
//
// Say that two components each have 2 ways with no extra mine and 9 with one, that the interior has 4 squares, and
// that 2 extra mines must be placed. Going backward gives the ways to finish, by the extra mines used so far:
//
//     used so far                      0                   1                  2
//     before the interior         C(4, 2) = 6         C(4, 1) = 4        C(4, 0) = 1
//     before the second       2 x 6 + 9 x 4 = 48   2 x 4 + 9 x 1 = 17
//     before the first      2 x 48 + 9 x 17 = 249
//
// So 249 layouts fit, and the first component's two ends get the backward weights 48 and 17. A later component's
// weights also depend on the ways to reach it, which this file's own forward pass supplies.
//
// On a large board such counts pass the range of a double, so each step is scaled, and only ratios are kept. If those
// run out of range too, every mine is weighted by the same `odds`: a risk over its complement. That is known as
// exponential tilting. It changes no ratio between whole layouts, since they all have the same number of mines.
import { binomial } from "./binomial.js";
import type { Component } from "./diagram.js";
import { Magnitude } from "./magnitude.js";
import { type PathCounts, riskOf } from "./path-counts.js";

/** A positive weight is raised to at least this. So no product of two rounds to zero, and zero always means impossible. */
const TINY = 1e-140;
/** The same for a value that is no longer multiplied by any other small one. */
const TINIEST = 1e-300;

/** Beside a total of this size, weights that were raised to `TINY` change no digit. */
const TRUSTED_TOTAL = 1e-100;

/** With more mines and more safe squares than this, the interior has over 10^9 layouts, which is taken as countless. */
const MOST_CHOSEN = 16;

/** The table of weights may have this many for each edge of the count's budget. */
const MOST_WEIGHTS_PER_EDGE = 2;

/** Enough to find a density to one part in 10^12. */
const BISECTIONS = 40;

export type CountVerdict = "exact" | "estimate" | "impossible";

function withoutUnderflow(weight: number): number {
  return weight > 0 && weight < TINY ? TINY : weight;
}

/**
 * Gives the components' ends their backward weights, and the interior its risk.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class MineTotal {
  /** The risk of each interior square. */
  interiorRisk = 0;
  /** How many layouts fit, to a double's precision. Infinity where that is too many or unknown. */
  layouts = 0;
  private components: readonly Component[] = [];
  private interior = 0;
  /** The extra mines that the components and the interior must hold together, and the most that the components can. */
  private extraMines = 0;
  private mostExtra = 0;
  /** The rows of the table above, one after another: a row for each component, and a last one for the interior. */
  private readonly toFinish = new Float64Array(
    MOST_WEIGHTS_PER_EDGE * (this.paths.diagram.range.end - this.paths.diagram.range.first),
  );
  private readonly rowStart: number[] = [];
  /** How many layouts a weight of 1 in the first row stands for, where the odds are 1. */
  private scale = 1;
  /** What the last exact join weighted each mine by. */
  private odds = 1;
  /** In the forward pass, the weight of the components so far, by their extra mines. */
  private readonly soFar = new Float64Array(this.paths.risks.length + 1);
  /**
   * For the component at hand, by its extra mines: what the odds multiply its layouts by, and their share of the whole.
   */
  private readonly tilts = new Float64Array(this.paths.risks.length + 1);
  private readonly shares = new Float64Array(this.paths.risks.length + 1);

  constructor(private readonly paths: PathCounts) {}

  /**
   * Joins the components exactly. It answers "estimate" where that takes too much room or
   * range, and `estimate` must follow.
   */
  readonly join = (components: readonly Component[], interior: number, mines: number): CountVerdict => {
    const { rowStart } = this;
    this.components = components;
    this.interior = interior;
    this.extraMines = mines;
    this.mostExtra = 0;
    rowStart[0] = 0;
    for (let c = 0; c < components.length; c++) {
      rowStart[c + 1] = rowStart[c] + this.mostExtra + 1;
      this.extraMines -= components[c].fewestMines;
      this.mostExtra += components[c].endCount - 1;
    }
    if (this.extraMines < 0 || this.extraMines > this.mostExtra + interior) return "impossible";
    if (rowStart[components.length] + this.mostExtra >= this.toFinish.length) return "estimate";
    let odds = 1;
    let total = this.weighBackward(odds);
    if (total === 0) return "impossible";
    if (total < TRUSTED_TOTAL) {
      odds = this.balancedOdds(mines);
      total = this.weighBackward(odds);
      if (total < TRUSTED_TOTAL) return "estimate";
    }
    this.layouts = odds === 1 ? this.scale * total : Number.POSITIVE_INFINITY;
    this.odds = odds;
    this.weighForward(odds);
    return "exact";
  };

  /** How many layouts the last exact join found, however many that is. It undoes each scaling of the first row. */
  magnitude(): Magnitude {
    const { odds, interior } = this;
    const peak = this.likeliestInterior(odds);
    const layouts = new Magnitude();
    layouts.multiply(this.toFinish[0]);
    for (const component of this.components) layouts.multiply(this.tilt(component, odds));
    for (let m = Math.min(peak, interior - peak); m > 0; m--) layouts.multiply((interior - m + 1) / m);
    // Every layout carries the same power of the odds: one for each mine, less those that the scalings took out.
    const power = odds === 1 ? 0 : this.extraMines - peak - (odds > 1 ? this.mostExtra : 0);
    for (let left = Math.abs(power); left > 0; left--) layouts.multiply(power > 0 ? 1 / odds : odds);
    return layouts;
  }

  /**
   * Takes the components to be independent, at the density that meets the total on average. This proves nothing new.
   */
  estimate(components: readonly Component[], interior: number, mines: number): void {
    this.components = components;
    this.interior = interior;
    const odds = this.balancedOdds(mines);
    this.weighAt(components, odds, riskOf(odds, 1));
  }

  /** With no total to meet, the components are independent. `density` lies between 0 and 1, and is neither. */
  weighApart(components: readonly Component[], density: number): void {
    this.weighAt(components, density / (1 - density), density);
  }

  /** By its extra mines, the weight of a component's own layouts in the last exact join. The next call overwrites it. */
  weightsOf(component: Component): Float64Array {
    this.tilt(component, this.odds);
    return this.shares;
  }

  /** The weight of the ways to meet the total, with so many extra mines in the components before this one. */
  weightToFinish(component: number, extraMines: number): number {
    return this.toFinish[this.rowStart[component] + extraMines];
  }

  /** Weighs each component's layouts by the same odds for each of their mines. */
  private weighAt(components: readonly Component[], odds: number, interiorRisk: number): void {
    const { paths } = this;
    for (const component of components) {
      this.tilt(component, odds);
      paths.backward.set(this.tilts.subarray(0, component.endCount), component.firstEnd);
    }
    this.interiorRisk = interiorRisk;
    this.layouts = Number.POSITIVE_INFINITY;
  }

  /** Fills in `tilts` and `shares` for a component. Returns what the shares were divided by. */
  private readonly tilt = ({ firstEnd, endCount }: Component, odds: number): number => {
    const { tilts, shares, paths } = this;
    let tilt = 1;
    let sum = 0;
    for (let i = 0; i < endCount; i++) {
      // The powers of the odds are taken from the largest down, so that none is above 1.
      const extra = odds > 1 ? endCount - 1 - i : i;
      tilts[extra] = tilt;
      sum += tilt * paths.forward[firstEnd + extra];
      tilt = Math.max(odds > 1 ? tilt / odds : tilt * odds, TINIEST);
    }
    for (let extra = 0; extra < endCount; extra++) {
      const ways = paths.forward[firstEnd + extra];
      shares[extra] = ways === 0 ? 0 : Math.max((ways * tilts[extra]) / sum, TINY);
    }
    return sum;
  };

  /** The mines in the interior at which its weights peak. They rise to the mode of a binomial distribution, and then fall. */
  private likeliestInterior(odds: number): number {
    const { interior, extraMines, mostExtra } = this;
    const mode = Math.floor(((interior + 1) * odds) / (1 + odds));
    return Math.max(0, extraMines - mostExtra, Math.min(interior, extraMines, mode));
  }

  /**
   * Fills in the interior's row: the ways to lay each number of mines there, as ratios to the largest.
   * Returns that largest.
   */
  private weighInterior(odds: number): number {
    const { toFinish, interior, extraMines, mostExtra } = this;
    const row = this.rowStart[this.components.length];
    const fewest = Math.max(0, extraMines - mostExtra);
    const most = Math.min(interior, extraMines);
    const peak = this.likeliestInterior(odds);
    // The row goes by the mines that the components use, so `m` mines in the interior lie `m` places before this one.
    const ifEmpty = row + extraMines;
    for (let at = row; at <= row + mostExtra; at++) toFinish[at] = 0;
    toFinish[ifEmpty - peak] = 1;
    for (let m = peak + 1; m <= most; m++) {
      toFinish[ifEmpty - m] = withoutUnderflow((toFinish[ifEmpty - m + 1] * odds * (interior - m + 1)) / m);
    }
    for (let m = peak - 1; m >= fewest; m--) {
      toFinish[ifEmpty - m] = withoutUnderflow(
        (toFinish[ifEmpty - m - 1] * (m + 1)) / (odds * (interior - m)),
      );
    }
    return Math.min(peak, interior - peak) > MOST_CHOSEN
      ? Number.POSITIVE_INFINITY
      : binomial(interior, peak);
  }

  /** Fills in the rows from the last to the first, and returns the weight of all layouts. */
  private readonly weighBackward = (odds: number): number => {
    const { components, toFinish, rowStart, shares } = this;
    this.scale = this.weighInterior(odds);
    for (let c = components.length - 1; c >= 0; c--) {
      const { endCount } = components[c];
      this.scale *= this.tilt(components[c], odds);
      for (let at = rowStart[c], next = rowStart[c + 1]; at < rowStart[c + 1]; at++, next++) {
        let weight = 0;
        for (let extra = 0; extra < endCount; extra++) weight += shares[extra] * toFinish[next + extra];
        toFinish[at] = withoutUnderflow(weight);
      }
    }
    return toFinish[0];
  };

  /** Gives each end the weight of everything before its component, times that of everything after it. */
  private readonly weighForward = (odds: number): void => {
    const { components, toFinish, rowStart, soFar, shares, tilts, paths } = this;
    let length = 1;
    soFar[0] = 1;
    for (let c = 0; c < components.length; c++) {
      const { firstEnd, endCount } = components[c];
      this.tilt(components[c], odds);
      for (let extra = 0; extra < endCount; extra++) {
        let others = 0;
        for (let m = 0; m < length; m++) others += soFar[m] * toFinish[rowStart[c + 1] + m + extra];
        paths.backward[firstEnd + extra] = others === 0 ? 0 : Math.max(others * tilts[extra], TINIEST);
      }
      // The component joins those so far. Going down lets the convolution overwrite its own input.
      for (let m = length + endCount - 2; m >= 0; m--) {
        let weight = 0;
        for (let extra = Math.max(0, m - length + 1); extra < endCount && extra <= m; extra++) {
          weight += shares[extra] * soFar[m - extra];
        }
        soFar[m] = withoutUnderflow(weight);
      }
      length += endCount - 1;
    }
    // The interior holds whatever the components leave.
    let mined = 0;
    let safe = 0;
    for (let m = 0; m < length; m++) {
      const weight = soFar[m] * this.weightToFinish(components.length, m);
      mined += weight * (this.extraMines - m);
      safe += weight * (this.interior - this.extraMines + m);
    }
    this.interiorRisk = riskOf(mined, safe);
  };

  /** The odds on a mine at which the components and the interior together expect `mines`, found by bisection. */
  private balancedOdds(mines: number): number {
    const { shares } = this;
    let low = 0;
    let high = 1;
    let density = 0.5;
    for (let step = 0; step < BISECTIONS; step++) {
      let expected = this.interior * density;
      for (const component of this.components) {
        this.tilt(component, density / (1 - density));
        expected += component.fewestMines;
        for (let extra = component.endCount - 1; extra > 0; extra--) expected += extra * shares[extra];
      }
      if (expected < mines) low = density;
      else high = density;
      density = (low + high) / 2;
    }
    return density / (1 - density);
  }
}
