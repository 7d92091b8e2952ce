import type { Ending, LayoutSetSpec, PairResult, RunResult, Shard, SolverResult } from "@sweeplab/experiment";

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

/** The document that `--json` prints, and the library returns. */
export function toJson(run: RunResult): SimulateResult | SweepResult | CompareResult {
  const { kind, results, pairs, ending, layouts, shard, missingShards } = run;
  const textOf = ({ part, of }: Shard): string => `${part}/${of}`;
  const about = {
    ending,
    ...(layouts && { layouts }),
    ...(shard && shard.of > 1 && { shard: textOf(shard) }),
    ...(missingShards.length > 0 && { missingShards: missingShards.map(textOf) }),
  };
  if (kind === "simulate") return { ...results[0], ...about };
  return kind === "compare" ? { results, pairs, ...about } : { results, ...about };
}
