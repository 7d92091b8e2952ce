import type { Notice } from "@sweeplab/core";
import type { Ending, LayoutSetSpec, PairResult, RunResult, Shard, SolverResult } from "@sweeplab/experiment";
import { entriesOf, type Report, rivalsOf } from "./report.js";
import type { Finding } from "./verdict.js";
import { warningsByEntry, warningsOf } from "./warnings.js";

/** What every run's JSON says beside its results. A shard is written `K/N`. */
interface AboutRun {
  readonly ending: Ending;
  readonly layouts?: LayoutSetSpec;
  readonly shard?: string;
  readonly missingShards?: readonly string[];
  /** What a reader must know before trusting the figures, if there is anything. */
  readonly warnings?: readonly Notice[];
}

export interface JudgedPair extends PairResult {
  readonly verdict: Finding;
}

export interface SimulateResult extends SolverResult, AboutRun {}

export interface SweepResult extends AboutRun {
  readonly results: readonly SolverResult[];
}

export interface CompareResult extends SweepResult {
  readonly pairs: readonly JudgedPair[];
}

/** An audit adds nothing outside `audit` and `adjusted`, whose own fields tell a program these two things. */
const TOLD_BY_AUDIT: readonly string[] = ["too-few-games", "old-grades"];

function aboutRun(run: RunResult, notices: readonly Notice[]): AboutRun {
  const warnings = notices.filter(({ code }) => !TOLD_BY_AUDIT.includes(code));
  const { ending, layouts, shard, missingShards } = run;
  const textOf = ({ part, of }: Shard): string => `${part}/${of}`;
  return {
    ending,
    ...(layouts && { layouts }),
    ...(shard && shard.of > 1 && { shard: textOf(shard) }),
    ...(missingShards.length > 0 && { missingShards: missingShards.map(textOf) }),
    ...(warnings.length > 0 && { warnings }),
  };
}

/** The document that the commands print as JSON, and the library returns. */
export function toJson(run: Report): SimulateResult | SweepResult | CompareResult {
  if (run.kind === "together") {
    const ending = run.runs.find((each) => each.ending !== "complete")?.ending ?? "complete";
    const warningsOn = warningsByEntry(run);
    // Each result has what `simulate` would say of its own run.
    const results = entriesOf(run).map((entry) => ({
      ...entry.result,
      ...aboutRun(entry.run, warningsOn([entry])),
    }));
    return { results, ending };
  }
  const { kind, results } = run;
  const about = aboutRun(
    run,
    warningsOf(run).map(({ notice }) => notice),
  );
  if (kind === "simulate") return { ...results[0], ...about };
  if (kind === "sweep") return { results, ...about };
  const pairs = rivalsOf(run).map(({ pair, verdict }) => ({
    ...pair,
    verdict: verdict.finding,
  }));
  return { results, pairs, ...about };
}
