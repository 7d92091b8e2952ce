// What a game costs once the solver is warm. V8 compiles a solver while it plays, so a run's first games are slow, and
// so are the first after a resume. The games are therefore timed in stretches that begin at game 1, 2, 3, 4, 6, 8, 12
// and so on, and the quickest long stretch gives the steady time. That is usually the last one.
import type { GameRange } from "../plan/spec.js";
import type { Totals } from "./tally.js";

/** A stretch with a smaller share of the games than this may be quick by luck. */
const LEAST_SHARE = 0.1;

/** The games of a stretch have the same number of binary digits, and the same first two. */
function stretchOf(game: number): number {
  const binary = game.toString(2);
  return 2 * binary.length + Number(binary[1] ?? 0);
}

export class SteadyTime {
  /** By deal and stretch: the games, and each solver's microseconds. */
  private readonly stretches: Map<number, { games: number; micros: number[] }>[] = [];

  add({ deal, first, count, tallies }: GameRange & Totals): void {
    this.stretches[deal] ??= new Map();
    const { games = 0, micros = [] } = this.stretches[deal].get(stretchOf(first)) ?? {};
    this.stretches[deal].set(stretchOf(first), {
      games: games + count,
      micros: tallies.map(({ cpuMicros }, solver) => cpuMicros + (micros[solver] ?? 0)),
    });
  }

  /** Infinite if there is no long stretch. */
  microsPerGame(deal: number, solver: number): number {
    const all = [...(this.stretches[deal]?.values() ?? [])];
    const least = LEAST_SHARE * all.reduce((sum, { games }) => sum + games, 0);
    const long = all.filter(({ games }) => games >= least);
    return Math.min(...long.map(({ games, micros }) => micros[solver] / games));
  }
}
