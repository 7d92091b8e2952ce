import { setTimeout as sleep } from "node:timers/promises";
import { countOf, InputError } from "@sweeplab/core";
import { BUILT_IN_MODEL, builtInSolver, presetOf } from "@sweeplab/solver";
import { UnrecoverableError, Worker } from "bullmq";
import { Redis } from "ioredis";
import type { Executor } from "../executor.js";
import type { SolverRecord, SolverSpec } from "../spec.js";
import type { BatchResult } from "../tally.js";
import { findServer, type Note, QUEUE_NAME, watchOutages } from "./connection.js";
import { type BatchJob, jobSchema, REFUSED, workerName } from "./job.js";

/**
 * A job whose worker stops renewing its lock goes back on the queue. Batches are played on other threads, so
 * renewals are never late, and a short lock is safe. At worst a batch is played twice, with the same result.
 */
const STALLS = { lockDuration: 5000, stalledInterval: 2500, maxStalledCount: 20 } as const;

const GRACE_MS = 3000;

export interface WorkerOptions {
  readonly address: string;
  readonly executor: Executor;
  readonly threads: number;
  /** The users' solvers and models that this worker may run. */
  readonly solvers: readonly SolverSpec[];
  readonly note: Note;
}

/** What to run for a job's solver. A path or command in a job is only ever a label: the revision picks one of ours. */
function ownSolver({ name, revision, timeoutSeconds }: SolverRecord, own: readonly SolverSpec[]): SolverSpec {
  if (presetOf(name)) {
    const models = own.flatMap(
      (solver) => (solver.kind === "built-in" && solver.builtIn.options?.model) || [],
    );
    const builtIn = builtInSolver(
      name,
      () => models.find(({ digest }) => revision.endsWith(digest)) ?? BUILT_IN_MODEL,
    );
    if (builtIn.revision === revision) return { kind: "built-in", name, revision, builtIn };
    throw new InputError(
      `it has revision ${builtIn.revision} of ${name}, not ${revision}. Install the same sweeplab everywhere, and give a model with --solver.`,
    );
  }
  const match = own
    .filter((solver) => solver.kind !== "built-in")
    .find((solver) => solver.revision === revision);
  if (match) return { ...match, timeoutSeconds: timeoutSeconds ?? match.timeoutSeconds };
  throw new InputError(
    `it was not given revision ${revision} of ${name}. Start it with --solver and the same file.`,
  );
}

function acceptJob(data: unknown, own: readonly SolverSpec[]): BatchJob<SolverSpec> {
  const job = jobSchema.safeParse(data).data;
  if (job === undefined) throw new InputError("the job is not a sweeplab batch.");
  return { ...job, spec: { ...job.spec, solvers: job.spec.solvers.map((solver) => ownSolver(solver, own)) } };
}

/** Plays batches for any run on a queue. Resolves to the function that stops it. */
export async function startWorker(options: WorkerOptions): Promise<() => Promise<void>> {
  const { executor, threads, solvers, note } = options;
  const server = await findServer(options.address);
  const connection = new Redis(server.options).on("error", () => {});
  watchOutages(connection, server, note);
  let lastRefusal = "";
  const play = async ({ data }: { data: unknown }): Promise<BatchResult> => {
    let job: BatchJob<SolverSpec>;
    try {
      job = acceptJob(data, solvers);
    } catch (error) {
      const { message } = error as Error;
      if (message !== lastRefusal) note(`This worker refused a job: ${message}`);
      lastRefusal = message;
      throw new UnrecoverableError(REFUSED + message);
    }
    return executor.play(job.spec, job.batch);
  };
  // One job more than there are threads hides the trip to the server.
  const worker = new Worker(QUEUE_NAME, play, {
    connection,
    name: workerName(threads),
    concurrency: threads + 1,
    ...STALLS,
  });
  worker.on("error", () => {});
  await worker.waitUntilReady();
  note(`Playing batches from ${server.name} on ${countOf(threads, "thread")}. Ctrl-C stops.`);
  return async () => {
    // Batches that are not done by then stall, and go to another worker.
    await Promise.race([worker.close(), sleep(GRACE_MS, null, { ref: false })]);
    connection.disconnect();
  };
}
