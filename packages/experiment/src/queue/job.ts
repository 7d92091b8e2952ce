// What goes to a worker, and what comes back. A change to either needs a new QUEUE_NAME.

import type { SolverRecord } from "@sweeplab/arena/players";
import * as z from "zod";
import { MAX_GAMES } from "../limits.js";
import { MAX_BATCH_GAMES } from "../plan/batches.js";
import type { Batch, RunSpec } from "../plan/spec.js";
import { countSchema, dealSchema, runSpecSchema } from "../plan/spec-schema.js";
import type { References } from "../repeat/reference-games.js";
import type { GameLog } from "../tally/tally.js";

export interface BatchJob<Solver extends SolverRecord = SolverRecord> {
  /** A sweep may have thousands of deals, so this has only the batch's own. */
  readonly spec: RunSpec<Solver>;
  readonly batch: Batch;
  /** Games that the worker must play alike before it takes the job. */
  readonly references?: References;
}

export type JobReply =
  | { readonly kind: "played"; readonly totals: unknown[]; readonly logs?: readonly GameLog[] }
  /** This worker will never play the job, though another may. */
  | { readonly kind: "refused"; readonly cause: string }
  /** The worker has the job's solvers, and wants it again with its `references`. */
  | { readonly kind: "ready" }
  /** The job expired while it waited, since its coordinator had died or was suspended. */
  | { readonly kind: "expired" };

const batchSchema = z
  .object({
    deal: z.literal(0),
    first: z.int().min(0).max(MAX_GAMES),
    count: z.int().min(1).max(MAX_BATCH_GAMES),
    dealInRun: countSchema.optional(),
    layouts: z.array(z.string()).optional(),
    logGames: z.boolean().optional(),
    packGames: z.boolean().optional(),
    logClicks: z.boolean().optional(),
    audit: z.boolean().optional(),
  })
  .refine(({ layouts, count }) => (layouts?.length ?? count) === count);

const referenceSchema = z.object({
  deal: dealSchema,
  count: z.int().min(1).max(MAX_BATCH_GAMES),
  signature: z.string(),
});

export const jobSchema: z.ZodType<BatchJob> = z.object({
  spec: runSpecSchema,
  batch: batchSchema,
  references: z.record(z.string(), referenceSchema).optional(),
});

const logSchema = z.object({
  outcomes: z.array(z.enum(["won", "lost", "error"])),
  guesses: z.array(countSchema),
  causes: z.array(z.string()),
  clicks: z.array(z.array(countSchema)).optional(),
});

export const replySchema: z.ZodType<JobReply> = z.union([
  z.object({ kind: z.literal("played"), totals: z.array(z.unknown()), logs: z.array(logSchema).optional() }),
  z.object({ kind: z.literal("refused"), cause: z.string() }),
  z.object({ kind: z.enum(["ready", "expired"]) }),
]);
