import type { Executor } from "../executors/executor.js";
import type { Entrant } from "../pairing/entrants.js";
import { playBatch } from "../pairing/play-batch.js";
import type { RunPlan } from "../plan/plan.js";
import type { GameRange } from "../plan/spec.js";
import { type SignedBatch, signed } from "../tally/signature-log.js";
import { playedIn, type Tally, type Totals } from "../tally/tally.js";

/** Some of a run's solvers, by their places in its spec, and where they can play. */
export interface Replayers extends Pick<RunPlan<Entrant>, "spec" | "layouts"> {
  readonly executor: Executor;
  readonly solvers: readonly number[];
}

/** Plays games that count towards no result. It gives a tally for each solver of the spec that took part. */
export async function playAgain(
  { spec, layouts, executor, solvers }: Replayers,
  { deal, first, count }: GameRange,
): Promise<(Tally | undefined)[]> {
  const range = { deal, first, count };
  const theirs = { ...spec, solvers: solvers.map((solver) => spec.solvers[solver]), audit: undefined };
  const { tallies } = await playBatch(executor, theirs, { ...range, layouts: layouts?.packed(range) });
  return spec.solvers.map((_, solver) => tallies[solvers.indexOf(solver)]);
}

/** As `playAgain`, where only the signatures matter. */
export async function signAgain(replayers: Replayers, range: GameRange): Promise<SignedBatch> {
  return signed(range, await playAgain(replayers, range));
}

/** How many games some solvers would play in a number of seconds, to go by those that they have played. */
export function gamesWithin(seconds: number, solvers: readonly number[], totals: readonly Totals[]): number {
  const tallies = totals.flatMap((deal) => solvers.map((solver) => deal.tallies[solver]));
  const micros = tallies.reduce((sum, { cpuMicros }) => sum + cpuMicros, 1);
  return (playedIn(totals) * seconds * 1e6) / micros;
}

/** The first of some ranges, as many as it takes to have so many games. */
export function firstRanges<Range extends GameRange>(ranges: Iterable<Range>, games: number): Range[] {
  const taken: Range[] = [];
  let left = games;
  for (const range of ranges) {
    if (left <= 0) break;
    taken.push(range);
    left -= range.count;
  }
  return taken;
}
