import type { GameRange } from "./spec.js";
import type { Totals } from "./tally.js";

/** A stretch with a smaller share of the games than this may be quick by luck. */
const LEAST_SHARE = 0.1;

/**
 * What games cost once the solver is compiled. The games are timed in stretches that begin at 1, 2, 3, 4, 6, 8, 12
 * and so on, and the quickest long one counts. That is mostly the last, unless the run was resumed there.
 */
export class Paces {
  /** By deal and stretch: the games, and each solver's microseconds. */
  private readonly stretches: Map<number, { games: number; micros: number[] }>[] = [];

  add({ deal, first, count, tallies }: GameRange & Totals): void {
    const binary = first.toString(2);
    const key = 2 * binary.length + Number(binary[1] ?? 0);
    this.stretches[deal] ??= new Map();
    const { games = 0, micros = [] } = this.stretches[deal].get(key) ?? {};
    this.stretches[deal].set(key, {
      games: games + count,
      micros: tallies.map(({ cpuMicros }, solver) => cpuMicros + (micros[solver] ?? 0)),
    });
  }

  /** Infinite if there is no long stretch. */
  microsPerGame(deal: number, solver: number): number {
    const all = [...(this.stretches[deal]?.values() ?? [])];
    const least = LEAST_SHARE * all.reduce((sum, { games }) => sum + games, 0);
    return Math.min(
      ...all.filter(({ games }) => games >= least).map(({ games, micros }) => micros[solver] / games),
    );
  }
}
