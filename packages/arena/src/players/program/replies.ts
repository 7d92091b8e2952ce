// Finds a program's reply among the lines that it writes.
//
// A reply does not say which request it answers. If the next line were simply taken for it, one line too many would
// put every later reply a turn behind. So each line is judged by what it holds, and the reader waits past those that
// cannot be the reply:
//
//     -> the turn of game 8
//     <- thinking...                                stray: no JSON object
//     <- {"moves":[{"id":7,"open":[[0,1]]}]}        misplaced: the last reply again
//     <- {"moves":[{"id":8,"open":[[2,2]]}]}        the reply
//
// If nothing better comes, the best line so far was the reply after all, and its faults are the turn's.
import { InputError } from "@sweeplab/core";
import { parseJsonLine } from "../../json-line.js";
import type { Child } from "../child.js";
import { excerpt, relayOutput } from "../solver-output.js";

/** More lines than this in one turn are a flood. A line for each game of the fullest turn is not. */
const MOST_LINES: number = 2 ** 15;

export interface Line {
  readonly text: string;
  /** What it holds, if that is a JSON object. */
  readonly object?: Readonly<Record<string, unknown>>;
}

/** How well a line would do as the reply, from worst to best. A `likely` line would do, but may be something else. */
const STANDINGS = ["stray", "misplaced", "likely", "reply"] as const;
export type Standing = (typeof STANDINGS)[number];

export interface Expectation {
  readonly seconds: number;
  /** The fault if no line comes in that time. */
  readonly late: string;
  /** The squares of the games that were asked about. A reply may hold a value for each, in keys that we ignore. */
  readonly squares: number;
  readonly standingOf: (line: Line) => Standing;
  /** How long to wait for a better line after a `likely` one, and after a worse one. */
  readonly glanceMs: number;
  readonly patienceMs: number;
}

export interface Reply {
  readonly line: Line;
  readonly standing: Standing;
  /** How long it took to come. */
  readonly ms: number;
  /** How long was then spent on waiting for a better one. */
  readonly idleMs: number;
  /** The other lines, as they came. */
  readonly skipped: readonly string[];
  /** Whether one of them differs from it, and would do as well. */
  readonly hasRival: boolean;
}

function lineOf(text: string, squares: number): Line {
  if (!text.trimStart().startsWith("{")) return { text };
  try {
    return { text, object: parseJsonLine(text, squares) as Line["object"] };
  } catch (thrown) {
    if (thrown instanceof InputError) throw new Error(`the reply is too large. ${thrown.text}`);
    return { text };
  }
}

/** The program's author sees it, though it costs no game. */
function showSkipped({ subject }: Child, text: string): void {
  relayOutput(`Skipped a line from ${subject} that is no reply (log to stderr): ${excerpt(text)}\n`);
}

/** Takes the lines that are waiting. They were written before the next request, so they cannot answer it. */
export async function skipWaitingLines(child: Child): Promise<string[]> {
  const skipped: string[] = [];
  while (child.hasMore) skipped.push((await child.lineWithin(0)) ?? "");
  for (const text of skipped) showSkipped(child, text);
  return skipped;
}

/** The reply to the line that was just sent. This throws if no line comes, or far too much. */
export async function awaitReply(child: Child, expected: Expectation): Promise<Reply> {
  const began = performance.now();
  const elapsed = (): number => performance.now() - began;
  const judge = (text: string): Pick<Reply, "line" | "standing" | "ms"> => {
    const ms = elapsed();
    const line = lineOf(text, expected.squares);
    return { line, standing: expected.standingOf(line), ms };
  };
  const skipped: string[] = [];
  let best = judge(await child.nextLine(expected.seconds, expected.late));
  let idleMs = 0;
  let hasRival = false;
  while (best.standing !== "reply" || child.hasMore) {
    const wanted = best.standing === "likely" ? expected.glanceMs : expected.patienceMs;
    const text = await child.lineWithin(Math.min(wanted, 1000 * expected.seconds - elapsed()));
    if (text === null) {
      idleMs = elapsed() - best.ms;
      break;
    }
    const next = judge(text);
    hasRival ||= next.standing === "reply" && best.standing === "reply" && text !== best.line.text;
    const isBetter = STANDINGS.indexOf(next.standing) >= STANDINGS.indexOf(best.standing);
    const worse = isBetter ? best.line.text : text;
    if (isBetter) best = next;
    showSkipped(child, worse);
    if (skipped.push(worse) > MOST_LINES) throw new Error(`${child.subject} flooded its output`);
  }
  // Why it ended says more than what it printed before.
  if (best.standing === "stray" && child.fault !== null) throw new Error(child.fault);
  return { ...best, idleMs, skipped, hasRival };
}
