import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import { Redis } from "ioredis";
import type { Executor } from "../executor.js";
import { isSound } from "../run-file/format.js";
import { batchResultSchema } from "../schemas.js";
import { type Batch, type RunSpec, recordOf } from "../spec.js";
import type { BatchResult } from "../tally.js";
import { findServer, type Note, QUEUE_NAME, type Server, watchOutages } from "./connection.js";
import { type BatchJob, REFUSED, threadsOfWorker } from "./job.js";

/** Results travel as events, so a finished job can go at once, and a coordinator that dies leaves nothing for long. */
const JOB_OPTIONS = { attempts: 3, removeOnComplete: true, removeOnFail: true } as const;
const EVENTS_KEPT = 2000;

const JOBS_PER_THREAD = 3;
const SMALLEST_WINDOW = 8;
const CHECK_MS = 1000;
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
  private readonly server: Server;
  private readonly note: Note;
  private readonly connection: Redis;
  private readonly queue: Queue<BatchJob>;
  private readonly events: QueueEvents;
  /** By job id. Ids begin with this run's own, which is how runs share a queue. */
  private readonly pending = new Map<string, Pending>();
  private readonly runId: string = randomUUID();
  private jobsSent = 0;
  private refusedSince: number | null = null;
  private lastRefusal = "";
  private remindedAt = Number.NEGATIVE_INFINITY;
  private isClosed = false;

  constructor(server: Server, note: Note) {
    this.server = server;
    this.note = note;
    this.connection = new Redis(server.options).on("error", () => {});
    watchOutages(this.connection, server, note);
    this.queue = new Queue(QUEUE_NAME, {
      connection: this.connection,
      streams: { events: { maxLen: EVENTS_KEPT } },
    });
    this.events = new QueueEvents(QUEUE_NAME, { connection: this.connection });
    this.queue.on("error", () => {});
    this.events.on("error", () => {});
    this.events.on("completed", ({ jobId, returnvalue }) => this.complete(jobId, returnvalue));
    this.events.on("failed", ({ jobId, failedReason }) => this.fail(jobId, failedReason));
  }

  async start(): Promise<void> {
    await this.events.waitUntilReady();
    await this.countWorkers().catch(() => {});
    void this.keepChecking();
  }

  play(spec: RunSpec, batch: Batch): Promise<BatchResult> {
    const job = {
      spec: { ...recordOf(spec), deals: [spec.deals[batch.deal]] },
      batch: { ...batch, deal: 0 },
    };
    return new Promise((resolve, reject) => {
      const id = `${this.runId}-${this.jobsSent++}`;
      this.pending.set(id, { job, resolve, reject, state: null });
      this.send(id, job);
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const removals = Promise.allSettled([...this.pending.keys()].map((id) => this.queue.remove(id)));
    this.pending.clear();
    // With the server gone, none of this would ever finish.
    const tidy = removals.then(() => Promise.allSettled([this.events.close(), this.queue.close()]));
    await Promise.race([tidy, sleep(CHECK_MS, null, { ref: false })]);
    this.connection.disconnect();
  }

  private send(id: string, job: BatchJob): void {
    this.queue.add("batch", job, { ...JOB_OPTIONS, jobId: id }).catch((error: Error) => {
      // The next check sends it again, which helps unless the server itself said no.
      if (error.name === "ReplyError" && !error.message.startsWith("LOADING")) {
        this.pending
          .get(id)
          ?.reject(new Error(`The Redis server at ${this.server.name} takes no jobs: ${error.message}`));
      }
    });
  }

  private complete(id: string, value: unknown): void {
    const pending = this.pending.get(id);
    if (pending === undefined) return;
    this.pending.delete(id);
    this.refusedSince = null;
    const result = batchResultSchema.safeParse(value).data;
    if (result && isSound({ ...pending.job.batch, ...result }, pending.job.spec)) pending.resolve(result);
    else pending.reject(new Error("A worker returned something that is no result of its batch."));
  }

  /** A refused job is simply lost, so the next checks send it again, and another worker may take it. */
  private fail(id: string, reason: string): void {
    const pending = this.pending.get(id);
    if (pending === undefined) return;
    if (!reason.startsWith(REFUSED)) {
      pending.reject(new Error(`A batch failed on the workers: ${reason}`));
      return;
    }
    const cause = reason.slice(REFUSED.length);
    this.refusedSince ??= performance.now();
    if (performance.now() - this.refusedSince > PATIENCE_MS)
      pending.reject(new Error(`Every worker refused the run: ${cause}`));
    else if (cause !== this.lastRefusal) this.note(`A worker refused a batch: ${cause}`);
    this.lastRefusal = cause;
    pending.state = "unknown";
  }

  private async keepChecking(): Promise<void> {
    while (!this.isClosed) {
      await sleep(CHECK_MS, null, { ref: false });
      // An outage fails a check, and has been reported already.
      if (!this.isClosed)
        await Promise.allSettled([
          this.countWorkers(),
          ...[...this.pending].map((entry) => this.check(...entry)),
        ]);
    }
  }

  /** BullMQ recovers the jobs of a dead worker, but not those that a restarted server forgot. */
  private async check(id: string, pending: Pending): Promise<void> {
    const before = pending.state;
    pending.state = before === null ? "new" : await this.queue.getJobState(id);
    if (!this.pending.has(id) || pending.state !== before) return;
    if (pending.state === "active") this.refusedSince = null;
    if (pending.state === "unknown") this.send(id, pending.job);
  }

  private async countWorkers(): Promise<void> {
    const workers = await this.queue.getWorkers();
    const threads = workers.reduce((sum, { rawname = "" }) => sum + threadsOfWorker(rawname), 0);
    this.window = Math.max(SMALLEST_WINDOW, JOBS_PER_THREAD * threads);
    if (workers.length > 0 || performance.now() - this.remindedAt < REMIND_MS) return;
    this.remindedAt = performance.now();
    this.note(
      `No workers are on the queue at ${this.server.name}. Waiting for one: start it with "sweeplab worker --queue".`,
    );
  }
}

export async function connectQueue(address: string, note: Note): Promise<Executor> {
  const coordinator = new Coordinator(await findServer(address), note);
  await coordinator.start();
  return coordinator;
}
