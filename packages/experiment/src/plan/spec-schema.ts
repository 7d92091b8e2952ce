// The check on a spec that comes from outside: from a run file, or in a queue's job.
import { checkDeal, type Deal, FIRST_CLICK_RULES } from "@sweeplab/core";
import * as z from "zod";
import type { RunSpec } from "./spec.js";

export const countSchema: z.ZodType<number> = z.int().min(0);

function canBeDealt(deal: Deal): boolean {
  try {
    checkDeal(deal);
    return true;
  } catch {
    return false;
  }
}

export const dealSchema: z.ZodType<Deal> = z
  .object({
    board: z.object({ width: countSchema, height: countSchema, mines: countSchema }),
    firstClick: z.enum(FIRST_CLICK_RULES),
    start: z.tuple([countSchema, countSchema]),
    seed: countSchema,
    noGuess: z.boolean().optional(),
  })
  .refine(canBeDealt);

const solverSchema = z.object({
  name: z.string(),
  revision: z.string(),
  timeoutSeconds: z.number().positive().optional(),
  stored: z
    .object({
      files: z.array(z.string()).min(1),
      games: countSchema,
      plannedGames: countSchema,
      repeats: z.boolean().nullable(),
      impossibleLuck: z.boolean().nullable(),
      isReplayable: z.boolean(),
    })
    .optional(),
});

export const runSpecSchema: z.ZodType<RunSpec> = z.object({
  kind: z.enum(["simulate", "compare", "sweep"]),
  deals: z.array(dealSchema).min(1),
  solvers: z.array(solverSchema).min(1),
  layouts: z
    .object({ count: countSchema, digest: z.string(), mixed: z.boolean(), ownStarts: z.boolean().optional() })
    .optional(),
  untilSignificant: z.boolean().optional(),
  audit: z.boolean().optional(),
  everyStart: z.boolean().optional(),
  byDensity: z.boolean().optional(),
});
