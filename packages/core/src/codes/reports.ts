/** What a reader of a run's figures is warned of. */
export interface ReportCodes {
  "missing-shards": object;
  /** The figures are those of one shard. */
  "one-shard": object;
  "unfinished-run": object;
  /** The sequential test ended the run. */
  "stopped-early": object;
  /** A solver's errors or its impossible luck ended the run. */
  "stopped-by-solver": object;
  "many-comparisons": { comparisons: number };
  /** Some figures of an audit could not be luck-adjusted. */
  "too-few-games": object;
  /** The audit was graded by revision 1. */
  "old-grades": object;
  /** Some games were read from these run files, so their CPU time was not measured beside the others'. */
  "timed-apart": { files: readonly string[] };
  /** The run files of a comparison hold games that were not paired, or lack some of their own run's. */
  "partly-paired": { files: readonly string[] };
  "solver-errors": { solver: string; errors: number };
  "impossible-luck": { solver: string };
  "does-not-repeat": { solver: string };
}
