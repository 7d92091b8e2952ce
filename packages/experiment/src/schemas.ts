// Checks for specs, batches and results that come from outside: run files and queue jobs.
import { checkDeal, type Deal, FIRST_CLICK_RULES } from "@sweeplab/core";
import * as z from "zod";
import { type AuditTally, SCORE_WIDTH } from "./audit-tally.js";
import { MAX_BATCH_GAMES } from "./batches.js";
import { MAX_GAMES } from "./limits.js";
import type { Batch, RunSpec } from "./spec.js";
import { type Moments, momentCount } from "./statistics/moments.js";
import type { BatchResult } from "./tally.js";

export const countSchema: z.ZodType<number> = z.int().min(0);
export const signatureSchema: z.ZodType<string> = z.string().regex(/^[0-9a-f]{16}$/);

function canBeDealt(deal: Deal): boolean {
  try {
    checkDeal(deal);
    return true;
  } catch {
    return false;
  }
}

const dealSchema: z.ZodType<Deal> = z
  .object({
    board: z.object({ width: countSchema, height: countSchema, mines: countSchema }),
    firstClick: z.enum(FIRST_CLICK_RULES),
    start: z.tuple([countSchema, countSchema]),
    seed: countSchema,
  })
  .refine(canBeDealt, "the board, rule and start do not fit together");

export const runSpecSchema: z.ZodType<RunSpec> = z.object({
  kind: z.enum(["simulate", "compare", "sweep"]),
  deals: z.array(dealSchema).min(1),
  solvers: z
    .array(
      z.object({ name: z.string(), revision: z.string(), timeoutSeconds: z.number().positive().optional() }),
    )
    .min(1),
  layouts: z.object({ count: countSchema, digest: z.string(), mixed: z.boolean() }).optional(),
  untilSignificant: z.boolean().optional(),
  audit: z.boolean().optional(),
  everyStart: z.boolean().optional(),
  byDensity: z.boolean().optional(),
});

export const batchSchema: z.ZodType<Batch> = z.object({
  deal: countSchema,
  first: z.int().min(0).max(MAX_GAMES),
  count: z.int().min(1).max(MAX_BATCH_GAMES),
  layouts: z.array(z.string()).optional(),
  dealInRun: countSchema.optional(),
  logGames: z.boolean().optional(),
  logClicks: z.boolean().optional(),
  audit: z.boolean().optional(),
});

const bigSchema = z.string().regex(/^-?\d{1,40}$/);
export const momentsSchema: z.ZodType<Moments> = z.array(bigSchema).length(momentCount(SCORE_WIDTH));

export const auditSchema: z.ZodType<AuditTally> = z.object({
  clicks: z.record(z.enum(["safe", "forced", "needless", "doomed"]), countSchema),
  losses: z.record(z.enum(["start", "forced", "needless", "doomed"]), countSchema),
  estimated: countSchema,
  noGuessWins: countSchema,
  excessRisk: bigSchema,
  examples: z.record(z.enum(["needless", "doomed"]), z.array(countSchema)),
  moments: momentsSchema,
});

export const batchResultSchema: z.ZodType<BatchResult> = z.object({
  tallies: z.array(
    z.object({
      wins: countSchema,
      losses: countSchema,
      errors: countSchema,
      noGuessWins: countSchema,
      guesses: countSchema,
      settledAtStart: countSchema,
      cpuMicros: countSchema,
      signature: signatureSchema,
      errorCauses: z.array(z.object({ game: countSchema, cause: z.string() })),
      audit: auditSchema.optional(),
    }),
  ),
  pairs: z.array(
    z.object({
      onlyA: countSchema,
      onlyB: countSchema,
      gamesA: z.array(countSchema),
      gamesB: z.array(countSchema),
      moments: momentsSchema.optional(),
    }),
  ),
  logs: z
    .array(
      z.object({
        outcomes: z.array(z.enum(["won", "lost", "error"])),
        guesses: z.array(countSchema),
        causes: z.array(z.string()),
        clicks: z.array(z.array(countSchema)).optional(),
      }),
    )
    .optional(),
});
