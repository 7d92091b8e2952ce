// From tallies to the figures that users see.

import { isOwn, isSharedFault } from "@sweeplab/arena/players";
import type { Deal } from "@sweeplab/core";
import { replayCommand, timeoutWords } from "../plan/commands.js";
import type { RunDescription } from "../plan/plan.js";
import { gameId, type RunSolver, type RunSpec } from "../plan/spec.js";
import {
  isDecided,
  type PairedCounts,
  pairedDifference,
  sequentialDifference,
  sequentialPValue,
  wilsonInterval,
} from "../statistics/index.js";
import type { ErrorCause } from "../tally/error-causes.js";
import { Ledger } from "../tally/ledger.js";
import { gamesIn, type Tally, type Totals } from "../tally/tally.js";
import { adjustedPair, auditResult } from "./audit-result.js";
import { forEveryStart } from "./every-start.js";
import { type FairPlay, fairPlayOf } from "./fair-play.js";
import type { Ending, ExampleGame, PairResult, RunResult, SolverResult } from "./result.js";

/** A solver whose first so many games are all errors is broken, not unlucky. */
const FIRST_GAMES = 10;

function countsOf({ tallies, pairs }: Totals, pair: number): PairedCounts {
  const { onlyA, onlyB } = pairs[pair];
  const { wins } = tallies[0];
  return { bothWon: wins - onlyA, onlyA, onlyB, neither: gamesIn(tallies[0]) - wins - onlyB };
}

/** Whether the run has a sequential test, and that has decided every pair. A lead that may be unfair decides nothing. */
export function isSignificant(spec: RunSpec, totals: readonly Totals[]): boolean {
  if (!spec.untilSignificant || fairPlayOf(spec, totals).some(({ suspiciousLuck }) => suspiciousLuck))
    return false;
  return totals.every((deal) =>
    deal.pairs.every((tally, pair) => {
      const pValue = adjustedPair(tally, spec)?.pValue ?? sequentialPValue(countsOf(deal, pair));
      return isDecided(pValue, totals.length * deal.pairs.length);
    }),
  );
}

/** Whether some solver has had its first turns in a number of games, and made an error of every one. */
function hasBrokenSolver(totals: readonly Totals[]): boolean {
  return totals[0].tallies.some((_, solver) => {
    const tallies = totals.map((deal) => deal.tallies[solver]);
    const errors = tallies.reduce((sum, tally) => sum + tally.errors, 0);
    return (
      errors >= FIRST_GAMES &&
      tallies.every(({ wins, losses, settledAtStart }) => wins + losses === settledAtStart)
    );
  });
}

/** Whether there is no point in playing on. Only a sequential test stops for luck, since only it sees the games in order. */
export function hasFailedSolver(spec: RunSpec, totals: readonly Totals[]): boolean {
  if (hasBrokenSolver(totals)) return true;
  return (
    Boolean(spec.untilSignificant) && fairPlayOf(spec, totals).some(({ impossibleLuck }) => impossibleLuck)
  );
}

/** A solver, and what the whole run has shown of it. */
type JudgedSolver = RunSolver &
  Pick<SolverResult, "repeats"> & { readonly fairPlay: FairPlay; readonly isReplayable: boolean };

function replayOf(
  { origin, spec }: RunDescription,
  deal: Deal,
  solver: JudgedSolver,
  game: number,
  ...flags: string[]
): string | null {
  const path = origin.layoutSource;
  const file = path === undefined ? undefined : { path, ownStarts: spec.layouts?.ownStarts };
  if (solver.repeats === false || !solver.isReplayable) return null;
  // An agent may seed its dice from the game's id, which in a sweep is not the game's index.
  const id = gameId(spec.deals.indexOf(deal), game);
  const idFlags = id !== game && solver.name.startsWith("agent:") ? ["--id", String(id)] : [];
  return replayCommand(deal, solver.name, game, file, ...idFlags, ...timeoutWords([solver]), ...flags);
}

/** A fault that a turn's games shared may not come again in its first game alone, so it takes the whole run to show it. */
function errorReplay(
  run: RunDescription,
  deal: Deal,
  solver: JudgedSolver,
  { game, cause }: ErrorCause,
): string | null {
  const replay = replayOf(run, deal, solver, game);
  if (replay === null || !isSharedFault(cause)) return replay;
  return solver.stored ? null : run.origin.command;
}

/** Whether a stored solver played differently from another of its name and revision. That name leads to at most one of them. */
function hasOtherVersion({ solvers }: RunSpec, at: number, totals: readonly Totals[]): boolean {
  const { name, revision, stored } = solvers[at];
  const differs = (other: number): boolean =>
    totals.some(({ tallies }) => tallies[other].signature !== tallies[at].signature);
  return (
    stored !== undefined &&
    isOwn(solvers[at]) &&
    solvers.some((one, other) => one.name === name && one.revision === revision && differs(other))
  );
}

function solverResult(
  run: RunDescription,
  deal: Deal,
  solver: JudgedSolver,
  tally: Tally,
  steadyMicros: number,
  wallSeconds: number,
): SolverResult {
  const { settledAtStart, cpuMicros, audit, risks, ...counts } = tally;
  const { stored } = solver;
  const games = gamesIn(tally);
  const areCounted = tally.errorCauses.reduce((sum, { count }) => sum + count, 0) === tally.errors;
  return {
    ...deal,
    solver: solver.name,
    revision: solver.revision,
    games,
    winRate: games && tally.wins / games,
    interval: wilsonInterval(tally.wins, games),
    ...counts,
    errorCauses: tally.errorCauses.map((cause) => ({
      ...cause,
      count: areCounted ? cause.count : null,
      replay: errorReplay(run, deal, solver, cause),
    })),
    cpuSeconds: cpuMicros / 1e6,
    steadyCpuSeconds: games && Math.min(Math.round(steadyMicros * games), cpuMicros) / 1e6,
    wallSeconds,
    ...solver.fairPlay,
    repeats: solver.repeats,
    ...(stored && {
      stored: { files: stored.files, games: stored.games, plannedGames: stored.plannedGames },
    }),
    ...(run.spec.audit && {
      audit: auditResult(tally, run, (game) => replayOf(run, deal, solver, game, "--audit")),
    }),
  };
}

function pairResult(
  run: RunDescription,
  deal: Deal,
  solvers: readonly JudgedSolver[],
  totals: Totals,
  pair: number,
): PairResult {
  const a = solvers[0];
  const b = solvers[pair + 1];
  const counts = countsOf(totals, pair);
  const example = (game: number, winner: "a" | "b"): ExampleGame => ({
    game,
    winner,
    replayA: replayOf(run, deal, a, game),
    replayB: replayOf(run, deal, b, game),
  });
  const { gamesA, gamesB } = totals.pairs[pair];
  const paired = run.spec.untilSignificant ? sequentialDifference(counts) : pairedDifference(counts);
  return {
    a: a.name,
    b: b.name,
    board: deal.board,
    ...counts,
    ...paired,
    examples: [...gamesA.map((game) => example(game, "a")), ...gamesB.map((game) => example(game, "b"))],
    ...(run.spec.audit && { adjusted: adjustedPair(totals.pairs[pair], run.spec) }),
  };
}

function endingOf(spec: RunSpec, totals: readonly Totals[], isComplete: boolean): Ending {
  if (isComplete) return "complete";
  if (hasFailedSolver(spec, totals)) return "solver-failed";
  return isSignificant(spec, totals) ? "significant" : "interrupted";
}

export function summarize(
  run: RunDescription,
  ledger: Ledger,
  seconds: number,
  isComplete: boolean,
): RunResult {
  const { deals, solvers: records, ...settings } = run.spec;
  const totals = ledger.totals();
  const fairPlay = fairPlayOf(run.spec, totals);
  const solvers = records.map(
    (record, at): JudgedSolver => ({
      ...record,
      fairPlay: fairPlay[at],
      isReplayable: record.stored?.isReplayable !== false && !hasOtherVersion(run.spec, at, totals),
      repeats: isOwn(record) ? (record.stored?.repeats ?? ledger.signatures.repeats[at]) : true,
    }),
  );
  const wallSeconds = Math.round(seconds * 1000) / 1000;
  const results = deals.flatMap((deal, d) =>
    solvers.map((solver, s) => {
      const steadyMicros = ledger.steadyTime.microsPerGame(d, s);
      return solverResult(run, deal, solver, totals[d].tallies[s], steadyMicros, wallSeconds);
    }),
  );
  const result: RunResult = {
    ...run.origin,
    ...settings,
    results,
    pairs: deals.flatMap((deal, d) =>
      totals[d].pairs.map((_, at) => pairResult(run, deal, solvers, totals[d], at)),
    ),
    plannedGames: run.games,
    ending: endingOf(run.spec, totals, isComplete),
    wallSeconds,
    missingShards: [],
  };
  return settings.everyStart ? forEveryStart(result, solvers.length) : result;
}

/** A run before its first game, which shows what its report will hold. */
export function blankResult(run: RunDescription): RunResult {
  return summarize(run, new Ledger(run.spec), 0, false);
}
