import type { Ending, LayoutSetSpec, PairResult, RunResult, Shard, SolverResult } from "@sweeplab/experiment";
import type { Report } from "./report.js";

/** What every run's JSON says beside its results. A shard is written `K/N`. */
interface AboutRun {
  readonly ending: Ending;
  readonly layouts?: LayoutSetSpec;
  readonly shard?: string;
  readonly missingShards?: readonly string[];
}

export interface SimulateResult extends SolverResult, AboutRun {}

export interface SweepResult extends AboutRun {
  readonly results: readonly SolverResult[];
}

export interface CompareResult extends SweepResult {
  readonly pairs: readonly PairResult[];
}

function aboutRun({ ending, layouts, shard, missingShards }: RunResult): AboutRun {
  const textOf = ({ part, of }: Shard): string => `${part}/${of}`;
  return {
    ending,
    ...(layouts && { layouts }),
    ...(shard && shard.of > 1 && { shard: textOf(shard) }),
    ...(missingShards.length > 0 && { missingShards: missingShards.map(textOf) }),
  };
}

/** The document that the commands print as JSON, and the library returns. */
export function toJson(run: Report): SimulateResult | SweepResult | CompareResult {
  if (run.kind === "together") {
    const ending = run.runs.find((each) => each.ending !== "complete")?.ending ?? "complete";
    // Each result has what `simulate` would say of its own run.
    return {
      results: run.runs.flatMap((each) => each.results.map((result) => ({ ...result, ...aboutRun(each) }))),
      ending,
    };
  }
  const { kind, results, pairs } = run;
  const about = aboutRun(run);
  if (kind === "simulate") return { ...results[0], ...about };
  return kind === "compare" ? { results, pairs, ...about } : { results, ...about };
}
