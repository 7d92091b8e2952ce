import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Notice, NoticeError, notice } from "@sweeplab/core";
import { Queue, QueueEvents } from "bullmq";
import type { Executor } from "../executors/executor.js";
import { type Batch, type RunSpec, recordOf } from "../plan/spec.js";
import type { References } from "../repeat/reference-games.js";
import { unpackTotals } from "../tally/packed-totals.js";
import type { BatchResult } from "../tally/tally.js";
import { Connection, findServer, type OnNote, refusalIn } from "./connection.js";
import { type BatchJob, replySchema } from "./job.js";
import { countThreads, QUEUE_NAME, RENEW_MS, renewJobs } from "./keys.js";

/** Results travel as events, so a finished job can go at once. */
const JOB_OPTIONS = { attempts: 3, removeOnComplete: true, removeOnFail: true } as const;
const EVENTS_KEPT = 2000;

/** One at work and two waiting, so that no thread waits for a trip to the server. */
const JOBS_PER_THREAD = 3;
const SMALLEST_WINDOW = 8;
/** How long tidying up may take. */
const CLOSE_MS = 1000;
/** Refusals end a run only if for this long no worker has shown that it can play it. */
const PATIENCE_MS = 5000;
const REMIND_MS = 60_000;

interface Pending {
  readonly job: BatchJob;
  readonly resolve: (result: BatchResult) => void;
  readonly reject: (error: Error) => void;
  /** The state that the last check found, or null if it is too new to have been looked for. */
  state: string | null;
}

/** Sends batches to the workers on a BullMQ queue. */
class Coordinator implements Executor {
  window: number = SMALLEST_WINDOW;
  private readonly queue: Queue<BatchJob>;
  private readonly events: QueueEvents;
  /** By job id. Ids begin with this run's own, which is how runs share a queue. */
  private readonly pending = new Map<string, Pending>();
  private readonly runId: string = randomUUID();
  /** Played only once a worker has asked for them. Every job that is sent from then on has them. */
  private references: Promise<References> | undefined;
  private jobsSent = 0;
  private refusedSince: number | null = null;
  private lastRefusal = "";
  private remindedAt = Number.NEGATIVE_INFINITY;
  private denial: Error | null = null;
  private isClosed = false;

  constructor(
    private readonly connection: Connection,
    private readonly playReferences: () => Promise<References>,
  ) {
    this.queue = new Queue(QUEUE_NAME, {
      ...connection.forBullMq,
      streams: { events: { maxLen: EVENTS_KEPT } },
    });
    this.events = new QueueEvents(QUEUE_NAME, { ...connection.forBullMq, autorun: false });
    // BullMQ would hear no events where CLIENT SETNAME is forbidden, and nothing here needs the name.
    this.events.backend.setName = async () => {};
    this.queue.on("error", connection.report);
    this.events.on("error", connection.report);
    connection.denied.catch((denial: Error) => {
      this.denial = denial;
      for (const { reject } of this.pending.values()) reject(denial);
    });
    this.events.on("completed", ({ jobId, returnvalue }) => this.complete(jobId, returnvalue));
    this.events.on("failed", ({ jobId, failedReason }) =>
      this.fail(jobId, notice("batch-failed", {}, `A batch failed on the workers: ${failedReason}`)),
    );
  }

  async start(): Promise<void> {
    const { denied, report } = this.connection;
    this.events.run().catch(report);
    await Promise.race([denied, this.events.waitUntilReady().then(() => this.checkAll())]);
    void this.keepChecking();
  }

  play(spec: RunSpec, batch: Batch): Promise<BatchResult> {
    if (this.denial) return Promise.reject(this.denial);
    const job = {
      spec: { ...recordOf(spec), deals: [spec.deals[batch.deal]] },
      batch: { ...batch, deal: 0, dealInRun: batch.deal },
    };
    return new Promise((resolve, reject) => {
      const id = `${this.runId}-${this.jobsSent++}`;
      this.pending.set(id, { job, resolve, reject, state: null });
      void this.send(id, job);
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const ids = [...this.pending.keys()];
    const removals = Promise.allSettled(ids.map((id) => this.queue.remove(id)));
    this.pending.clear();
    // With the server gone, none of this would ever finish.
    const { redis } = this.connection;
    const tidy = removals.then(() =>
      Promise.allSettled([renewJobs(redis, ids), this.events.close(), this.queue.close()]),
    );
    await Promise.race([tidy, sleep(CLOSE_MS, null, { ref: false })]);
    redis.disconnect();
  }

  private async send(id: string, job: BatchJob): Promise<void> {
    const { redis, server } = this.connection;
    try {
      const references = await this.references;
      if (this.isClosed) return;
      await this.queue.add("batch", { ...job, references }, { ...JOB_OPTIONS, jobId: id });
      await renewJobs(redis, [id]);
    } catch (error) {
      // The next check sends it again, which helps unless the server itself said no.
      const refusal = refusalIn(error as Error, server);
      if (refusal) this.fail(id, refusal);
    }
  }

  private complete(id: string, value: unknown): void {
    const pending = this.pending.get(id);
    if (pending === undefined) return;
    const reply = replySchema.safeParse(value).data;
    if (reply?.kind === "ready") {
      this.references ??= this.playReferences();
      void this.send(id, pending.job);
      return;
    }
    if (reply && reply.kind !== "played") {
      // The job is gone, so the next check sends it again, and another worker may take it.
      pending.state = "unknown";
      if (reply.kind === "refused") this.hearRefusal(id, reply.cause);
      return;
    }
    const totals = reply && unpackTotals(reply.totals, pending.job.batch.count, pending.job.spec);
    const unsound = "A worker returned something that is no result of its batch.";
    if (totals) pending.resolve({ ...totals, logs: reply.logs });
    else this.fail(id, notice("batch-failed", {}, unsound));
    this.pending.delete(id);
    this.refusedSince = null;
  }

  private hearRefusal(id: string, cause: string): void {
    const remedy =
      "Install the same sweeplab everywhere, and start each worker with the present version of your solvers and models.";
    this.refusedSince ??= performance.now();
    if (performance.now() - this.refusedSince > PATIENCE_MS)
      this.fail(id, notice("job-refused", {}, `Every worker refused the run: ${cause}`, remedy));
    else if (cause !== this.lastRefusal)
      this.connection.onNote(notice("job-refused", {}, `A worker refused a batch: ${cause}`, remedy));
    this.lastRefusal = cause;
  }

  private fail(id: string, told: Notice): void {
    this.pending.get(id)?.reject(NoticeError.from(told));
  }

  private async keepChecking(): Promise<void> {
    while (!this.isClosed) {
      await sleep(RENEW_MS, null, { ref: false });
      if (!this.isClosed) await this.checkAll();
    }
  }

  private async checkAll(): Promise<void> {
    const { redis, report } = this.connection;
    const checks = [...this.pending].map(([id, pending]) => this.check(id, pending));
    checks.push(renewJobs(redis, this.pending.keys()), this.countWorkers());
    await Promise.all(checks.map((check) => check.catch(report)));
  }

  /**
   * BullMQ recovers the jobs of a dead worker, but not those that expired or that a restarted server forgot. A job that
   * has just finished is unknown to the server too, so it is sent again only if two checks in a row miss it.
   */
  private async check(id: string, pending: Pending): Promise<void> {
    const before = pending.state;
    pending.state = before === null ? "new" : await this.queue.getJobState(id);
    if (!this.pending.has(id) || pending.state !== before) return;
    if (pending.state === "active") this.refusedSince = null;
    if (pending.state !== "unknown") return;
    // What is left of a job that is on no list would make the new one a duplicate.
    await this.queue.remove(id);
    if (this.pending.has(id)) await this.send(id, pending.job);
  }

  private async countWorkers(): Promise<void> {
    const threads = await countThreads(this.connection.redis);
    this.window = Math.max(SMALLEST_WINDOW, JOBS_PER_THREAD * threads);
    if (threads > 0 || performance.now() - this.remindedAt < REMIND_MS) return;
    this.remindedAt = performance.now();
    const server = this.connection.server.name;
    const text = `No workers are on the queue at ${server}. Waiting for one.`;
    this.connection.onNote(notice("no-workers", { server }, text));
  }
}

export async function connectQueue(
  address: string,
  onNote: OnNote,
  playReferences: () => Promise<References> = async () => ({}),
): Promise<Executor> {
  const coordinator = new Coordinator(new Connection(await findServer(address), onNote), playReferences);
  try {
    await coordinator.start();
  } catch (error) {
    await coordinator.close();
    throw error;
  }
  return coordinator;
}
