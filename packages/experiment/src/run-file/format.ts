// A run file is JSON Lines: a header, and then one short array for each finished batch. An extension adds
// another header, and a check of the solvers a line of its own. docs/experiments.md specifies it. A change needs a new version, and a reader for the old one.

import { GRADING_REVISION } from "@sweeplab/analysis";
import * as z from "zod";
import { MAX_GAMES, MAX_SHARDS } from "../limits.js";
import { BatchPlan, MAX_BATCH_GAMES } from "../plan/batches.js";
import type { RunDescription } from "../plan/plan.js";
import { type RunSpec, recordOf, type Shard } from "../plan/spec.js";
import { countSchema as count, runSpecSchema } from "../plan/spec-schema.js";
import type { PlayedBatch } from "../tally/ledger.js";
import { packTotals, signatureSchema, unpackTotals } from "../tally/packed-totals.js";
import type { RepeatCheck } from "../tally/signature-log.js";

const FORMAT = "sweeplab-run";
export const RUN_FILE_START: string = `{"format":"${FORMAT}"`;
/**
 * Since version 2, a batch with errors may be followed by a line for the same games, which takes its place. Version 3 adds
 * a tally's risks, its games one by one, the counts of its causes, the line of a check, and `gradingRevision`.
 */
export const VERSION = 3;

export interface Header extends RunDescription {
  readonly shard: Shard;
  /** Read, and never written. It says that the headers above, though they have this other spec, are of the same run. */
  readonly formerly?: RunSpec;
}

export interface StoredHeader extends Header {
  /** The meaning of the grades in the batches below it, if they are audited. */
  readonly gradingRevision: number;
}

export interface StoredBatch extends PlayedBatch {
  /** The wall time since the line before. */
  readonly millis: number;
}

export const versionSchema: z.ZodType<{ version: number }> = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
});

export const headerSchema: z.ZodType<StoredHeader> = z.object({
  spec: runSpecSchema,
  formerly: runSpecSchema.optional(),
  gradingRevision: z.int().min(1).default(1),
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
    sharedGames: count.optional(),
  }),
});

const batchSchema = z.tuple([count, count, z.int().min(1), count], z.unknown());

/** Orders headers by their games. A comparison with run files also grows when the gaps in those are filled. */
export function byGamesAsked(a: Header, b: Header): number {
  return a.games - b.games || (a.origin.sharedGames ?? 0) - (b.origin.sharedGames ?? 0);
}

export function headerLine({ spec, games, shard, origin }: Header): string {
  const gradingRevision = spec.audit && GRADING_REVISION;
  const header = {
    format: FORMAT,
    version: VERSION,
    spec: recordOf(spec),
    gradingRevision,
    games,
    shard,
    origin,
  };
  return `${JSON.stringify(header)}\n`;
}

export function checkLine({ repeats, batches }: RepeatCheck): string {
  const packed = batches.map(({ deal, first, count, signatures }) => [deal, first, count, signatures]);
  return `${JSON.stringify({ repeats, batches: packed })}\n`;
}

/** Reads the line of a check under a header. It gives null for anything else. */
export function readCheck(json: unknown, { spec }: Header): RepeatCheck | null {
  const solvers = spec.solvers.length;
  const signedSchema = z
    .tuple([
      z.int().min(0).lt(spec.deals.length),
      count,
      z.int().min(1).max(MAX_BATCH_GAMES),
      z.array(signatureSchema.nullable()).length(solvers),
    ])
    .transform(([deal, first, games, signatures]) => ({ deal, first, count: games, signatures }));
  const schema = z.object({
    repeats: z.array(z.boolean().nullable()).length(solvers),
    batches: z.array(signedSchema),
  });
  return schema.safeParse(json).data ?? null;
}

/**
 * Which meaning of the grades a batch depends on, if any. Revision 2 only excuses some guesses that revision 1 called
 * needless, so an older batch that has none of those is the same under both.
 */
export function gradingOf(
  { tallies }: StoredBatch,
  { spec, gradingRevision }: StoredHeader,
): number | undefined {
  if (!spec.audit) return undefined;
  const isSameUnderBoth = gradingRevision === 1 && tallies.every(({ audit }) => audit?.clicks.needless === 0);
  return isSameUnderBoth ? undefined : gradingRevision;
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
