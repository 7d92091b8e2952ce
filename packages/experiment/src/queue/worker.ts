import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { countOf, InputError } from "@sweeplab/core";
import { BUILT_IN_MODEL, builtInSolver, presetOf } from "@sweeplab/solver";
import { type Job, UnrecoverableError, Worker } from "bullmq";
import type { Executor } from "../executor.js";
import type { SolverRecord, SolverSpec } from "../spec.js";
import type { BatchResult } from "../tally.js";
import { Connection, findServer, type Note } from "./connection.js";
import { type BatchJob, EXPIRED, jobSchema, REFUSED } from "./job.js";
import { QUEUE_NAME, RENEW_MS, RosterEntry } from "./keys.js";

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
  /** Stops the worker. */
  readonly signal: AbortSignal;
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
      "uncoded",
      {},
      `it has revision ${builtIn.revision} of ${name}, not ${revision}. Install the same sweeplab everywhere, and give a model with --solver.`,
    );
  }
  const match = own
    .filter((solver) => solver.kind !== "built-in")
    .find((solver) => solver.revision === revision);
  if (match) return { ...match, timeoutSeconds: timeoutSeconds ?? match.timeoutSeconds };
  throw new InputError(
    "uncoded",
    {},
    `it was not given revision ${revision} of ${name}. Start it with --solver and the same file.`,
  );
}

function acceptJob(data: unknown, own: readonly SolverSpec[]): BatchJob<SolverSpec> {
  const job = jobSchema.safeParse(data).data;
  if (job === undefined) throw new InputError("uncoded", {}, "the job is not a sweeplab batch.");
  return { ...job, spec: { ...job.spec, solvers: job.spec.solvers.map((solver) => ownSolver(solver, own)) } };
}

/** Plays batches for any run on a queue, until it is stopped or the server denies it something. */
export async function serveQueue(options: WorkerOptions): Promise<void> {
  const { executor, threads, solvers, note, signal } = options;
  const connection = new Connection(await findServer(options.address), note);
  const { redis, server, report, denied } = connection;
  let lastRefusal = "";
  const play = async ({ name, data }: Job<unknown>): Promise<BatchResult> => {
    // Only its id was left, on a list that other runs keep alive.
    if (!name) throw new UnrecoverableError(EXPIRED);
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
    ...connection.forBullMq,
    concurrency: threads + 1,
    // An expired job has lost its own options.
    removeOnFail: { count: 0 },
    ...STALLS,
  });
  worker.on("error", report);
  const entry = new RosterEntry(redis, threads);
  let isOver = false;
  const stayOnRoster = async (): Promise<void> => {
    await worker.waitUntilReady();
    await entry.renew().catch(report);
    if (!isOver) note(`Playing batches from ${server.name} on ${countOf(threads, "thread")}. Ctrl-C stops.`);
    while (!isOver) {
      await sleep(RENEW_MS, null, { ref: false });
      if (!isOver) await entry.renew().catch(report);
    }
  };
  try {
    if (!signal.aborted) await Promise.race([denied, once(signal, "abort"), stayOnRoster()]);
  } finally {
    isOver = true;
    // Batches that are not done by then stall, and go to another worker.
    const tidy = worker
      .close()
      .then(() => entry.remove())
      .catch(report);
    await Promise.race([tidy, sleep(GRACE_MS, null, { ref: false })]);
    redis.disconnect();
  }
}
