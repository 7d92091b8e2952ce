// What passes between `OwnFill` and its host, a line at a time. The host's first line is null, or why it could not load.
import { deserialize, serialize } from "node:v8";
import type { FillTrace, MineMap, Square } from "@sweeplab/core";
import type { Timing } from "./timing.js";

/** One call of a student's `openAt`. */
export interface Call {
  /** The map's squares afterwards. */
  readonly squares: Int8Array;
  /** A number, or else words for what it was. */
  readonly returned?: number | string;
  readonly thrown?: {
    readonly text: string;
    readonly isOverflow: boolean;
    readonly frames: readonly string[];
  };
  readonly printed: string;
}

export interface Answers {
  readonly call: Call;
  readonly time: Timing;
  readonly trace: FillTrace;
}

export interface Request {
  readonly method: keyof Answers;
  readonly map: MineMap;
  readonly at: Square;
}

/** Begins a reply, since the module can write to the same pipe. */
export const REPLY_MARK = "\x1e";

/** JSON would lose typed arrays, NaN and Infinity. */
export function encode(message: unknown): string {
  return serialize(message).toString("base64");
}

export function decode<T>(line: string): T {
  return deserialize(Buffer.from(line, "base64"));
}

/** What a call of an `async` function is said to have returned. */
export const PROMISE = "a promise";
