import { InputError, NoticeError, noticeOf } from "@sweeplab/core";
import type { TaskReply, TaskRequest, Tasks } from "./tasks.js";

/** A worker, as a front end offers it. It is sent one request at a time. */
export interface Thread {
  /** Rejects only if the thread itself has failed. */
  run(request: TaskRequest): Promise<TaskReply>;
  stop(): void;
}

type TaskResult<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** A new thread takes about this long to start. So a cancelled task is given this long to end before its thread is stopped. */
const GRACE_MS = 150;

/**
 * Runs tasks on a thread of its own, where only the newest task matters. When a player makes three quick moves, the
 * odds of the first two positions are of no use, so each task cancels the one before it.
 */
export class TaskRunner {
  private thread: Thread | null = null;
  /** The task that the thread is working on, which may be a cancelled one. */
  private running: { readonly reply: Promise<unknown>; readonly giveUp: () => void } | null = null;
  private graceTimer: ReturnType<typeof setTimeout> | undefined = undefined;
  /** A task is still wanted if this has not changed since it was asked for. */
  private cancellations = 0;

  constructor(private readonly startThread: () => Thread) {}

  /** The task's result, or null if it was cancelled meanwhile. It rejects with what the task threw. */
  async run<Name extends keyof Tasks>(
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<TaskResult<Name> | null> {
    this.cancel();
    const { cancellations } = this;
    if (this.running) await this.running.reply;
    if (cancellations !== this.cancellations) return null;
    const reply = await this.send({ name, args });
    if (reply === null || cancellations !== this.cancellations) return null;
    if ("value" in reply) return reply.value as TaskResult<Name>;
    throw (reply.error.code === "failure" ? NoticeError : InputError).from(reply.error);
  }

  cancel(): void {
    this.cancellations++;
    if (this.running) this.graceTimer ??= setTimeout(this.running.giveUp, GRACE_MS);
  }

  /** Cancels any task, and ends the thread. A later task starts another. */
  stop(): void {
    this.cancellations++;
    this.running?.giveUp();
    this.thread?.stop();
    this.thread = null;
  }

  /** Resolves to null if the thread is stopped first. */
  private send(request: TaskRequest): Promise<TaskReply | null> {
    this.thread ??= this.startThread();
    const { thread } = this;
    const dropThread = (): void => {
      thread.stop();
      if (this.thread === thread) this.thread = null;
    };
    let giveUp = (): void => {};
    const reply = new Promise<TaskReply | null>((resolve) => {
      giveUp = () => {
        dropThread();
        resolve(null);
      };
      thread.run(request).then(resolve, (error) => {
        dropThread();
        resolve({ error: noticeOf(error) });
      });
    }).finally(() => {
      clearTimeout(this.graceTimer);
      this.graceTimer = undefined;
      this.running = null;
    });
    this.running = { reply, giveUp };
    return reply;
  }
}
