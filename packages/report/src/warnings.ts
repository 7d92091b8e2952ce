// What a reader must know before trusting a run's figures. It is listed here once, and every output carries it.
import { countOf, groupsOf, type Notice, notice, withCommas } from "@sweeplab/core";
import { ALPHA, isUniform, type RunResult, type SolverResult, shardText } from "@sweeplab/experiment";
import { gameCounts } from "./about.js";
import { type CauseLine, causeLines } from "./errors.js";
import { type Entry, playedEntries, type Report, runsOf } from "./report.js";
import { storedNotices } from "./stored.js";

export interface Warning {
  readonly notice: Notice;
  /** The index in its run of the solver that it is about, unless it is about the whole run. */
  readonly solver?: number;
  /** Of a solver's errors. They go under it, where there is room. */
  readonly causes?: readonly CauseLine[];
}

function endingNotice(run: RunResult): Notice | null {
  const progress = (): string => `${gameCounts(run)} of ${countOf(run.plannedGames, "game")}`;
  switch (run.ending) {
    case "complete":
      return null;
    case "interrupted":
      return notice("unfinished-run", {}, `The run is unfinished: these figures are from ${progress()}.`);
    case "significant": {
      const text = `The sequential test decided after ${progress()}. An early stop tends to overstate a difference.`;
      return notice("stopped-early", {}, text);
    }
    case "solver-failed": {
      const cause =
        run.untilSignificant && run.results.some(({ impossibleLuck }) => impossibleLuck)
          ? "a solver had impossible luck"
          : "all the first games of a solver were errors";
      return notice("stopped-by-solver", {}, `The run was stopped, because ${cause}.`);
    }
  }
}

function shardNotice({ shard }: RunResult): Notice | null {
  return shard && shard.of > 1 ? notice("one-shard", {}, `This is shard ${shardText(shard)}.`) : null;
}

function missingShardsNotice({ missingShards }: RunResult): Notice | null {
  if (missingShards.length === 0) return null;
  const text = `Missing or unfinished shards: ${missingShards.map(shardText).join(", ")}.`;
  return notice("missing-shards", {}, text);
}

function comparisonsNotice(run: RunResult): Notice | null {
  const comparisons = run.pairs.length;
  if (run.kind !== "compare" || comparisons < 2) return null;
  const level = Number((ALPHA / comparisons).toPrecision(2));
  const text = `With ${withCommas(comparisons)} comparisons, a verdict needs p of at most ${level}, so an interval that leaves out 0 is not enough.`;
  return notice("many-comparisons", { comparisons }, text);
}

export function hasOldGrades({ results }: RunResult): boolean {
  return results[0].audit?.gradingRevision === 1;
}

function auditNotices(run: RunResult, entries: readonly Entry[]): Notice[] {
  const notices: Notice[] = [];
  const adjusted = entries.flatMap(({ result, pair }) => [result.audit?.interval, pair?.adjusted]);
  // On layouts that were not dealt uniformly, no number of games would do.
  if (isUniform(run, run.results) && adjusted.includes(null)) {
    const which = adjusted.some(Boolean) ? "some" : "any";
    const lacksOnlyPairs = entries.every(({ result }) => result.audit?.interval);
    const text = lacksOnlyPairs
      ? "Where too few games ended differently to allow for luck, a pair's difference is plain."
      : `There are too few games to allow for luck in ${which} of the figures, so those are plain.`;
    notices.push(notice("too-few-games", {}, text));
  }
  if (hasOldGrades(run)) {
    const text =
      "This audit has the grades of an earlier release (revision 1), which counted an unavoidable 50/50 taken early as needless. Today it is forced.";
    notices.push(notice("old-grades", {}, text));
  }
  return notices;
}

function errorWarning(run: RunResult, results: readonly SolverResult[]): Warning | null {
  const [{ solver }] = results;
  const errors = results.reduce((sum, result) => sum + result.errors, 0);
  if (errors === 0) return null;
  return {
    notice: notice("solver-errors", { solver, errors }, `${solver} had ${countOf(errors, "error")}.`),
    causes: causeLines(run, results),
  };
}

function conductNotices({ solver, impossibleLuck, repeats }: SolverResult): Notice[] {
  const notices: Notice[] = [];
  if (impossibleLuck) {
    const text = `${solver} had impossible luck: it survived its guesses far more often than their true risks allow, so it must know the layouts. Its win rate is not valid, and it gets no verdict.`;
    notices.push(notice("impossible-luck", { solver }, text));
  }
  if (repeats === false) {
    const text = `${solver} does not repeat: given the same game again, it played differently. No command can give its games or its figures again.`;
    notices.push(notice("does-not-repeat", { solver }, text));
  }
  return notices;
}

/** Those of the whole run, and then those of each solver. */
export function warningsOf(run: RunResult): Warning[] {
  const entries = playedEntries(run);
  const ofRun = [
    missingShardsNotice(run),
    shardNotice(run),
    endingNotice(run),
    comparisonsNotice(run),
    ...auditNotices(run, entries),
    ...storedNotices(run),
  ];
  const ofSolvers = groupsOf(entries, ({ series }) => series).flatMap((own, solver) => {
    const results = own.map(({ result }) => result);
    const warnings = [
      errorWarning(run, results) ?? [],
      conductNotices(results[0]).map((notice) => ({ notice })),
    ];
    return warnings.flat().map((warning) => ({ ...warning, solver }));
  });
  return [...ofRun.flatMap((notice) => (notice ? { notice } : [])), ...ofSolvers];
}

/** For any entries of a report, the warnings that bear on them: those of their runs and of their own solvers. */
export function warningsByEntry(report: Report): (entries: readonly Entry[]) => Notice[] {
  const index = new Map<string, Notice[]>();
  for (const [at, run] of runsOf(report).entries()) {
    for (const { notice, solver = "all" } of warningsOf(run)) {
      const key = `${at + 1} ${solver}`;
      const text = report.kind === "together" ? `Run ${at + 1}: ${notice.text}` : notice.text;
      index.set(key, [...(index.get(key) ?? []), { ...notice, text }]);
    }
  }
  return (entries) => {
    const keys = new Set(
      entries.flatMap(({ runNumber, solver }) => [`${runNumber} all`, `${runNumber} ${solver}`]),
    );
    return [...keys].flatMap((key) => index.get(key) ?? []);
  };
}
