import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { SolverRecord, SolverSpec } from "@sweeplab/arena/players";
import { countOf, messageOf, notice } from "@sweeplab/core";
import { BUILT_IN_MODEL, builtInSolver, digestOf, presetOf } from "@sweeplab/solver";
import { type Job, Worker } from "bullmq";
import type { Executor } from "../executors/executor.js";
import { needsReference, playsOtherwise } from "../repeat/reference-games.js";
import { packTotals } from "../tally/packed-totals.js";
import { Connection, findServer, type OnNote } from "./connection.js";
import { type BatchJob, type JobReply, jobSchema } from "./job.js";
import { QUEUE_NAME, RENEW_MS, removeWorker, renewWorker } from "./keys.js";

/**
 * A job whose worker stops renewing its lock goes back on the queue. Batches are played on other threads, so
 * renewals are never late, and a short lock is safe. At worst a batch is played twice, with the same result.
 */
const STALLS = { lockDuration: 5000, stalledInterval: 2500, maxStalledCount: 20 } as const;

/** How long the batches in play may take to finish, once the worker is told to stop. */
const GRACE_MS = 3000;

export interface WorkerOptions {
  readonly address: string;
  readonly executor: Executor;
  readonly threads: number;
  /** The users' solvers and models that this worker may run. */
  readonly solvers: readonly SolverSpec[];
  readonly onNote: OnNote;
  /** Stops the worker. */
  readonly signal: AbortSignal;
}

/** What to run for a job's solver. A path or command in a job is only ever a label: the revision picks one of ours. */
function ownSolver({ name, revision, timeoutSeconds }: SolverRecord, own: readonly SolverSpec[]): SolverSpec {
  if (presetOf(name)) {
    const models = own.map((solver) => (solver.kind === "built-in" ? solver.builtIn.options?.model : null));
    const model = models.find((known) => known && revision.endsWith(digestOf(known))) ?? BUILT_IN_MODEL;
    const builtIn = builtInSolver(name, () => model);
    if (builtIn.revision === revision) return { kind: "built-in", name, revision, builtIn, files: [] };
    throw new Error(`it has revision ${builtIn.revision} of ${name}, not ${revision}.`);
  }
  const match = own
    .filter((solver) => solver.kind !== "built-in")
    .find((solver) => solver.revision === revision);
  if (match) return { ...match, timeoutSeconds: timeoutSeconds ?? match.timeoutSeconds };
  throw new Error(`it was not given revision ${revision} of ${name}.`);
}

/** It throws the cause if this worker cannot play the job. */
function acceptJob(data: unknown, own: readonly SolverSpec[]): BatchJob<SolverSpec> {
  const job = jobSchema.safeParse(data).data;
  if (job === undefined) throw new Error("the job is not a sweeplab batch.");
  return { ...job, spec: { ...job.spec, solvers: job.spec.solvers.map((solver) => ownSolver(solver, own)) } };
}

/** Gives a check that throws unless this worker's solvers play as a job's own do. Each reference is played once. */
function referenceChecker(executor: Executor): (job: BatchJob<SolverSpec>) => Promise<void> {
  const findings = new Map<string, Promise<boolean>>();
  return async ({ spec, references }) => {
    for (const solver of spec.solvers) {
      const reference = references?.[solver.revision];
      if (!reference) continue;
      const key = JSON.stringify([solver.revision, reference]);
      const differs = findings.get(key) ?? playsOtherwise(executor, solver, reference);
      findings.set(key, differs);
      if (await differs) throw new Error(`its ${solver.name} plays differently from the run's.`);
    }
  };
}

/** Plays batches for any run on a queue, until it is stopped or the server denies it something. */
export async function serveQueue(options: WorkerOptions): Promise<void> {
  const { executor, threads, solvers, onNote, signal } = options;
  const connection = new Connection(await findServer(options.address), onNote);
  const { redis, server, report, denied } = connection;
  const checkReferences = referenceChecker(executor);
  let lastRefusal = "";
  const play = async ({ name, data }: Job<unknown>): Promise<JobReply> => {
    // Only its id was left, on a list that other runs keep alive.
    if (!name) return { kind: "expired" };
    let job: BatchJob<SolverSpec>;
    try {
      job = acceptJob(data, solvers);
      if (!job.references && job.spec.solvers.some(needsReference)) return { kind: "ready" };
      await checkReferences(job);
    } catch (error) {
      const cause = messageOf(error);
      if (cause !== lastRefusal) onNote(notice("job-refused", {}, `This worker refused a job: ${cause}`));
      lastRefusal = cause;
      return { kind: "refused", cause };
    }
    const result = await executor.play(job.spec, job.batch);
    return { kind: "played", totals: packTotals(result), logs: result.logs };
  };
  // One job more than there are threads hides the trip to the server.
  const worker = new Worker(QUEUE_NAME, play, {
    ...connection.forBullMq,
    concurrency: threads + 1,
    // An expired job has lost its own options.
    removeOnComplete: { count: 0 },
    ...STALLS,
  });
  worker.on("error", report);
  const id = randomUUID();
  let isOver = false;
  const stayCounted = async (): Promise<void> => {
    await worker.waitUntilReady();
    await renewWorker(redis, id, threads).catch(report);
    const text = `Playing batches from ${server.name} on ${countOf(threads, "thread")}.`;
    if (!isOver) onNote(notice("worker-started", { server: server.name, threads }, text));
    while (!isOver) {
      await sleep(RENEW_MS, null, { ref: false });
      if (!isOver) await renewWorker(redis, id, threads).catch(report);
    }
  };
  try {
    if (!signal.aborted) await Promise.race([denied, once(signal, "abort"), stayCounted()]);
  } finally {
    isOver = true;
    // Batches that are not done by then stall, and go to another worker.
    const tidy = worker.close().then(() => removeWorker(redis, id));
    await Promise.race([tidy.catch(report), sleep(GRACE_MS, null, { ref: false })]);
    redis.disconnect();
  }
}
