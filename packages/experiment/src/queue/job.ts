import * as z from "zod";
import { batchSchema, runSpecSchema } from "../schemas.js";
import type { Batch, RunSpec, SolverRecord } from "../spec.js";

export interface BatchJob<Solver extends SolverRecord = SolverRecord> {
  readonly spec: RunSpec<Solver>;
  readonly batch: Batch;
}

export const jobSchema: z.ZodType<BatchJob> = z
  .object({ spec: runSpecSchema, batch: batchSchema })
  .refine(
    ({ spec, batch }) =>
      batch.deal < spec.deals.length && (batch.layouts?.length ?? batch.count) === batch.count,
  );

/** Begins the failure of a job that this worker will never play, though another may. */
export const REFUSED = "refused: ";

/** The failure of a job that expired while it waited, since its coordinator had died or was suspended. */
export const EXPIRED = "expired";
