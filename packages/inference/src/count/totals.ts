import type { Counter } from "./counter.js";
import { Relaxation } from "./relaxation.js";

/** The mine totals that a position's clues leave open. */
export interface MineTotals {
  /** Rising, with both ends included. No total outside them fits, so with none the clues conflict. */
  readonly ranges: readonly (readonly [low: number, high: number])[];
  /** Whether every total inside them does fit. */
  readonly areExact: boolean;
}

/** By the last count, whatever its verdict, unless it found that the clues conflict. */
export function totalsOf(counter: Counter): MineTotals {
  const { knowledge, paths, uncountedGroups } = counter;
  const areExact = uncountedGroups.length === 0;
  const { fewest, most } = areExact
    ? { fewest: 0, most: 0 }
    : new Relaxation(counter, uncountedGroups).bounds();
  if (fewest > most) return { ranges: [], areExact: true };
  // A total is `least`, plus any number whose bit is set in `extras`, plus any number up to `slack`. A component that
  // can hold every number of mines in its range only widens the slack. One with gaps is a step of a subset sum.
  let least = knowledge.mines - knowledge.minesLeft + fewest;
  let slack = counter.interior + most - fewest;
  let extras = 1n;
  for (const { firstEnd, endCount, fewestMines } of counter.components) {
    const ways = paths.forward.subarray(firstEnd, firstEnd + endCount);
    least += fewestMines;
    if (!ways.includes(0)) slack += ways.length - 1;
    else extras = ways.reduce((all, count, extra) => (count > 0 ? all | (extras << BigInt(extra)) : all), 0n);
  }
  const ranges: [low: number, high: number][] = [];
  [...extras.toString(2)].reverse().forEach((bit, extra) => {
    if (bit === "0") return;
    const last = ranges.at(-1);
    if (last && least + extra <= last[1] + 1) last[1] = least + extra + slack;
    else ranges.push([least + extra, least + extra + slack]);
  });
  return { ranges, areExact };
}
