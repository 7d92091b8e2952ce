// A run file is JSON Lines: a header, and then one short array for each finished batch. An extension adds
// another header. docs/experiments.md specifies it. A change needs a new version, and a reader for the old one.
import * as z from "zod";
import { MAX_GAMES, MAX_SHARDS } from "../limits.js";
import { BatchPlan } from "../plan/batches.js";
import type { RunDescription } from "../plan/plan.js";
import { type RunSpec, recordOf, type Shard } from "../plan/spec.js";
import { countSchema as count, runSpecSchema } from "../plan/spec-schema.js";
import type { PlayedBatch } from "../tally/ledger.js";
import { packTotals, unpackTotals } from "../tally/packed-totals.js";

const FORMAT = "sweeplab-run";
export const RUN_FILE_START: string = `{"format":"${FORMAT}"`;
/** Since version 2, a batch with errors may be followed by a line for the same games, which takes its place. */
export const VERSION = 2;

export interface Header extends RunDescription {
  readonly shard: Shard;
  /** Read, and never written. It says that the headers above, though they have this other spec, are of the same run. */
  readonly formerly?: RunSpec;
}

export interface StoredBatch extends PlayedBatch {
  /** The wall time since the line before. */
  readonly millis: number;
}

export const versionSchema: z.ZodType<{ version: number }> = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
});

export const headerSchema: z.ZodType<Header> = z.object({
  spec: runSpecSchema,
  formerly: runSpecSchema.optional(),
  games: z.int().min(1).max(MAX_GAMES),
  shard: z
    .object({ part: z.int().min(1), of: z.int().min(1).max(MAX_SHARDS) })
    .refine(({ part, of }) => part <= of),
  origin: z.object({
    command: z.string(),
    version: z.string(),
    machine: z.object({ cpu: z.string(), cores: count, platform: z.string(), node: z.string() }),
    layoutSource: z.string().optional(),
    names: z.array(z.string()).optional(),
  }),
});

const batchSchema = z.tuple([count, count, z.int().min(1), count], z.unknown());

export function headerLine({ spec, games, shard, origin }: Header): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, spec: recordOf(spec), games, shard, origin })}\n`;
}

export function batchLine(batch: StoredBatch): string {
  return `${JSON.stringify([batch.deal, batch.first, batch.count, batch.millis, ...packTotals(batch)])}\n`;
}

/** Reads the batch lines under a header. It gives null for one that is damaged. */
export function batchReader({ spec }: Header): (json: unknown) => StoredBatch | null {
  const plan = new BatchPlan(spec);
  return (json) => {
    const line = batchSchema.safeParse(json).data;
    if (line === undefined) return null;
    const [deal, first, games, millis, ...packed] = line;
    const last = first + games - 1;
    if (deal >= spec.deals.length || last >= MAX_GAMES || plan.batchOf(first) !== plan.batchOf(last))
      return null;
    const totals = unpackTotals(packed, games, spec);
    return totals && { deal, first, count: games, millis, ...totals };
  };
}
