import { fileURLToPath } from "node:url";
import { Child } from "@sweeplab/arena/processes";
import { InputError, type MineMap, messageOf, type Square } from "@sweeplab/core";
import { type Answers, decode, encode, REPLY_MARK } from "./messages.js";

/** Loading may take this long, however short a call must be. It includes compiling TypeScript. */
const LOAD_SECONDS = 20;
/** The time limit grows by this with each square of a board. A plain fill needs a tenth of it. */
const SECONDS_A_SQUARE = 2e-6;
/** Timing makes several calls, and a traced call is many times slower. */
const PATIENCE: Readonly<Record<keyof Answers, number>> = { call: 1, time: 10, trace: 20 };

/** Its process is gone: it took too long, ran out of memory or exited. */
export class FillStopped extends Error {
  constructor(
    message: string,
    readonly isHang: boolean,
  ) {
    super(message);
  }
}

/**
 * A student's `openAt`, in a process of its own. A thread would not do: a loop that pushes to an array without end
 * aborts the whole program.
 */
export class OwnFill {
  private readonly child: Child;

  private constructor(
    path: string,
    private readonly timeoutSeconds: number,
  ) {
    // The build puts the host's entry point beside the command's.
    const host = fileURLToPath(new URL("./fill-host.js", import.meta.url));
    this.child = new Child([process.execPath, host, path], "it", () => {});
  }

  static async load(path: string, timeoutSeconds: number): Promise<OwnFill> {
    const fill = new OwnFill(path, timeoutSeconds);
    const why = await fill.reply<string | null>(LOAD_SECONDS).catch(messageOf);
    if (why === null) return fill;
    fill.close();
    const text = `Cannot use ${path} as a fill: ${why.replace(/\s*\n\s*/g, " ").replace(/\.$/, "")}.`;
    const remedy = "It must be a module with: export function openAt(map, row, col) { ... }";
    throw new InputError("unusable-fill", { path }, text, remedy);
  }

  get isStopped(): boolean {
    return this.child.fault !== null;
  }

  /** Rejects with `FillStopped` if there is no answer. */
  ask<Method extends keyof Answers>(method: Method, map: MineMap, at: Square): Promise<Answers[Method]> {
    this.child.send(encode({ method, map, at }), Number.POSITIVE_INFINITY);
    return this.reply(PATIENCE[method] * (this.timeoutSeconds + SECONDS_A_SQUARE * map.squares.length));
  }

  close(): void {
    this.child.end("dismissed");
  }

  private async reply<T>(seconds: number): Promise<T> {
    const late = `it had not returned after ${seconds.toFixed(1)} s`;
    const timer = setTimeout(() => this.child.end(late), 1000 * seconds);
    try {
      for (;;) {
        const [, reply] = (await this.child.nextLine(seconds, late)).split(REPLY_MARK);
        if (reply !== undefined) return decode(reply);
      }
    } catch (error) {
      throw new FillStopped(messageOf(error), this.child.fault === late);
    } finally {
      clearTimeout(timer);
    }
  }
}
