// Numbers and facts of a run as words, shared by every kind of report.
import { boardName, countOf, type Notice, notice, withCommas } from "@sweeplab/core";
import {
  gamesOf,
  gamesToTell,
  gamesToTellBy,
  isDecided,
  type PairResult,
  type RunResult,
  type SolverResult,
  shardText,
} from "@sweeplab/experiment";
import { describe, differs, FACTORS, SETTING } from "./factors.js";
import { groupsOf, playedEntries, type Report, runsOf, solverCount, solversOf } from "./report.js";

/** Long runs get a third decimal, since their intervals are narrower than the second. */
function decimalsFor(games: number): number {
  return games >= 10_000_000 ? 3 : 2;
}

export function percent(rate: number, games = 0): string {
  return `${(100 * rate).toFixed(decimalsFor(games))}%`;
}

export function percentRange([low, high]: readonly [number, number], games: number): string {
  return `${percent(low, games)} to ${percent(high, games)}`;
}

/** A win rate with its interval, unless errors leave it no meaning. */
export function winRateText(run: RunResult, result: SolverResult): string {
  const { winRate, interval, games } = result;
  return isBroken(run, result)
    ? "unknown, since its games were errors"
    : `${percent(winRate, games)} (95% interval ${percentRange(interval, games)})`;
}

/** A difference of rates, in percentage points with its sign. */
export function points(difference: number, games: number): string {
  return `${difference > 0 ? "+" : ""}${(100 * difference).toFixed(decimalsFor(games))}`;
}

export function pValueText(p: number): string {
  return p < 0.0001 ? "< 0.0001" : p.toPrecision(2);
}

export function perGame(total: number, { games }: SolverResult): number {
  return games === 0 ? 0 : total / games;
}

export function duration(seconds: number): string {
  if (seconds < 1) return `${Number((1000 * seconds).toPrecision(3))} ms`;
  if (seconds < 120) return `${seconds.toFixed(1)} s`;
  return seconds < 7200 ? `${(seconds / 60).toFixed(1)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Which boards were played. */
export function setting(report: Report): string {
  const entries = playedEntries(report);
  if (report.kind === "together") {
    const shared = SETTING.filter((factor) => !differs(factor, entries));
    return [countOf(report.runs.length, "run"), describe(shared, entries[0])].filter(Boolean).join(", ");
  }
  const { kind, results, layouts, layoutSource, everyStart } = report;
  const [{ board, firstClick, start, seed }] = results;
  if (layouts) {
    const size = layouts.mixed ? "of several sizes" : `of ${boardName(board)}`;
    return `${countOf(layouts.count, "layout")} ${size} from ${layoutSource}, start ${start}`;
  }
  const isOneBoard = kind !== "sweep" || (everyStart && !differs("Board", entries));
  const boards = isOneBoard ? boardName(board) : [...new Set(entries.map(FACTORS.Size))].join(", ");
  let starts = differs("Start", entries) ? "" : ` at ${start}`;
  if (everyStart) starts = " at every square";
  return `${boards}, first click ${firstClick}${starts}, seed ${seed}`;
}

/** The games on each board, which differ in a shard or an unfinished sweep. */
export function gamesEach({ results }: RunResult): string {
  const counts = [...new Set(results.map(({ games }) => games))];
  return (
    (counts.length > 1 ? `${withCommas(Math.min(...counts))} to ` : "") + countOf(Math.max(...counts), "game")
  );
}

export function machineText({ machine, version }: RunResult): string {
  return `sweeplab ${version}, Node ${machine.node} on ${machine.platform}, ${machine.cpu}, ${countOf(machine.cores, "core")}`;
}

/** Whether a solver's figures say nothing of its play. The start square may have won it a few games. */
export function isBroken(run: RunResult, { errors, games, guesses, losses }: SolverResult): boolean {
  return errors > 0 && (errors === games || (run.ending === "solver-failed" && guesses + losses === 0));
}

/** Why a pair shows nothing, where errors and not play have made its difference. */
export function noVerdict(run: RunResult, pair: PairResult): string | null {
  const at = run.pairs.indexOf(pair);
  const rivals = solverCount(run) - 1;
  const first = Math.floor(at / rivals) * (rivals + 1);
  const [a, b] = [run.results[first], run.results[first + 1 + (at % rivals)]];
  const behind = pair.difference > 0 ? a : b;
  const culprit =
    [a, b].find((result) => isBroken(run, result)) ??
    (pair.difference !== 0 && behind.errors >= Math.abs(pair.onlyA - pair.onlyB) ? behind : null);
  if (culprit === null) return null;
  return `No verdict on ${a.solver} and ${b.solver}: ${withCommas(culprit.errors)} of the ${countOf(culprit.games, "game")} of ${culprit.solver} were errors. Mend those first.`;
}

/** Whether a pair names a stronger solver. The pairs of a run share the 5% chance of a false alarm. */
function isClear(run: RunResult, pair: PairResult): boolean {
  return isDecided((pair.adjusted ?? pair).pValue, solverCount(run) - 1);
}

/** What a pair shows, in a sentence. */
export function verdict(run: RunResult, pair: PairResult): string {
  const refusal = noVerdict(run, pair);
  if (refusal !== null) return refusal;
  const comparisons = solverCount(run) - 1;
  const games = gamesOf(pair);
  const { difference } = pair.adjusted ?? pair;
  if (isClear(run, pair)) {
    const [better, worse] = difference > 0 ? [pair.b, pair.a] : [pair.a, pair.b];
    return `${better} is stronger than ${worse}, by ${points(Math.abs(difference), games).slice(1)} points${difference !== pair.difference ? " with the luck taken out" : ""}.`;
  }
  const needed = pair.adjusted
    ? gamesToTellBy(pair.adjusted, games, comparisons)
    : gamesToTell(pair, comparisons);
  if (needed === null) {
    const why = pair.onlyA === 0 ? "they won exactly the same games" : "they won equally often";
    return `Cannot tell ${pair.a} and ${pair.b} apart: ${why}.`;
  }
  // A sequential test pays for its repeated looks with about twice the games.
  const rough = Math.max(run.untilSignificant ? 2 * needed : needed, 1.5 * games);
  return `Cannot tell: about ${withCommas(Number(Math.ceil(rough).toPrecision(2)))} games would, if the difference is as it looks.`;
}

/** Only a comparison has verdicts, since a sweep has too many pairs. */
export function verdictsOf(run: Report): string[] {
  return run.kind === "compare" ? run.pairs.map((pair) => verdict(run, pair)) : [];
}

/** What a reader must know before trusting the figures: that the run is partial, or had errors. */
function caveats(run: RunResult): string[] {
  const { ending, shard, missingShards, plannedGames, results } = run;
  const notes: string[] = [];
  const progress = `${withCommas(results[0].games)} of ${countOf(plannedGames, "game")}`;
  if (missingShards.length > 0)
    notes.push(`Missing or unfinished shards: ${missingShards.map(shardText).join(", ")}.`);
  if (shard && shard.of > 1) notes.push(`This is shard ${shardText(shard)}.`);
  if (ending === "interrupted") notes.push(`The run is unfinished: these figures are from ${progress}.`);
  if (ending === "significant") notes.push(`The sequential test decided after ${progress}.`);
  if (ending === "solver-failed")
    notes.push("The run was stopped, because all the first games of a solver were errors.");
  return notes;
}

/** One line for each solver that had errors, and one for each of their earliest causes. */
function errorNotes(run: RunResult): string[] {
  return groupsOf(playedEntries(run), ({ series }) => series).flatMap((entries) => {
    const results = entries.map(({ result }) => result);
    const errors = results.reduce((sum, result) => sum + result.errors, 0);
    if (errors === 0) return [];
    const { board, start, solver, errorCauses } = results.find((result) => result.errors > 0) ?? results[0];
    const where =
      run.kind === "sweep" ? ` of ${boardName(board)}${run.everyStart ? ` from ${start}` : ""}` : "";
    return [
      `${solver} had ${countOf(errors, "error")}:`,
      ...errorCauses.map(({ game, cause }) => `  game ${game}${where}: ${cause}`),
    ];
  });
}

/** What to do next. It is no part of a report, since each front end words it in its own terms. */
export function adviceOn(run: Report): Notice[] {
  if (run.kind === "together") return [];
  if (run.shard && run.shard.of > 1)
    return [notice("shards-to-join", {}, "The other shards hold the rest of the games.")];
  const isOpen = (pair: PairResult): boolean => !isClear(run, pair) && noVerdict(run, pair) === null;
  const couldAudit = run.kind === "compare" && !run.layouts && !run.results[0].audit;
  if (!couldAudit || !run.pairs.some(isOpen)) return [];
  return [notice("audit-would-help", {}, "On a long run, an audit tells as much from far fewer games.")];
}

/** The caveats and errors. Among several runs, each says whose it is. */
export function notesOf(report: Report): string[] {
  return runsOf(report).flatMap((run, at) => {
    const solvers = solversOf(run).map(({ solver }) => solver);
    const notes = [...caveats(run), ...errorNotes(run)];
    return report.kind === "together" && notes.length > 0
      ? [`Run ${at + 1}, of ${solvers.join(" and ")}:`, ...notes]
      : notes;
  });
}
