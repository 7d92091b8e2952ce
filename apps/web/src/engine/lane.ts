import { type Remote, wrap } from "comlink";
import type { Tasks } from "./worker.js";

type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** A new worker takes about this long to start, in milliseconds. So work that a newer task overtakes gets this long to end by itself. */
const PATIENCE = 150;

/** A worker that does one task at a time. Only the newest matters: it cancels the older, whose promises never settle. */
export class Lane {
  private worker: { readonly thread: Worker; readonly tasks: Remote<Tasks> } | null = null;
  /** Starts the newest task, if that is waiting. */
  private next: (() => void) | null = null;
  private isBusy = false;
  private turn = 0;
  private timer: number | undefined = undefined;

  ask<Name extends keyof Tasks>(name: Name, ...args: Parameters<Tasks[Name]>): Promise<Result<Name>> {
    this.cancel();
    const { turn } = this;
    return new Promise((resolve, reject) => {
      this.next = () => {
        const { thread, tasks } = this.start();
        const end =
          <T>(settle: (value: T) => void) =>
          (value: T): void => {
            if (turn === this.turn) settle(value);
            this.free();
          };
        this.isBusy = true;
        thread.onerror = () => {
          this.worker = null;
          end(reject)(new Error("The engine could not be loaded. Reload the page."));
        };
        (tasks[name] as unknown as (...given: unknown[]) => Promise<Result<Name>>)(...args).then(
          end(resolve),
          end(reject),
        );
      };
      if (!this.isBusy) this.free();
    });
  }

  cancel(): void {
    this.turn++;
    this.next = null;
    if (!this.isBusy) return;
    this.timer ??= window.setTimeout(() => {
      this.worker?.thread.terminate();
      this.worker = null;
      this.free();
    }, PATIENCE);
  }

  private start(): NonNullable<Lane["worker"]> {
    if (this.worker === null) {
      const thread = new Worker(new URL("worker.js", document.baseURI), { type: "module" });
      this.worker = { thread, tasks: wrap<Tasks>(thread) };
    }
    return this.worker;
  }

  private free(): void {
    const { next } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isBusy = false;
    this.next = null;
    next?.();
  }
}

/** The odds have a worker to themselves, so that they never wait for a search. */
export const quick: Lane = new Lane();
export const slow: Lane = new Lane();
/** For what a person asks once and waits for: reading a file, or a proof. */
export const errands: Lane = new Lane();
