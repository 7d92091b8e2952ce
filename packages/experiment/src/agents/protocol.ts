// The lines that go to an agent and come back.

import type { Outcome } from "@sweeplab/arena";
import { checked, messageOf, type ViewJson } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import * as z from "zod";
import { excerpt } from "../players/user-solver.js";

export const HELLO: string = JSON.stringify({ type: "hello", protocol: 2 });

/** What an agent says of itself. */
export interface Greeting {
  readonly name: string;
  readonly revision: string;
  readonly batch: number;
}

export interface Question {
  readonly id: number;
  readonly json: ViewJson;
}

/** One game's moves, or the cause of its error. */
export type Answer = readonly Move[] | string;

/** `unfinished` is a game that was in play when the run stopped. */
export interface EndedGame {
  readonly id: number;
  readonly outcome: Outcome | "unfinished";
}

const BATCH = "a whole number from 1";
const labelSchema = z.union([z.string(), z.number()], "text").nullish();
const greetingSchema = z.object(
  { name: labelSchema, revision: labelSchema, batch: z.int(BATCH).min(1, BATCH).nullish() },
  "a JSON object",
);

const replySchema = z.object({ moves: z.array(z.unknown()) });
const moveSchema = z.compile(
  z.object({ open: z.array(z.tuple([z.int(), z.int()])), reason: z.unknown().optional() }),
);

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}

export function readGreeting(line: string): Greeting {
  try {
    const { name, revision, batch } = checked(
      greetingSchema,
      parse(line),
      ([key = "greeting"]) => `its ${key}`,
    );
    return { name: String(name ?? ""), revision: String(revision ?? ""), batch: batch ?? 1 };
  } catch (thrown) {
    throw new Error(
      `${messageOf(thrown)} Answer the hello with a line such as {"batch":64}, and log to stderr.`,
    );
  }
}

export function turnLine(questions: readonly Question[], ended: readonly EndedGame[]): string {
  let games = "";
  for (const { id, json } of questions) games += `${games && ","}{"id":${id},${json.fields()}}`;
  return `{"type":"turn","games":[${games}],"ended":${JSON.stringify(ended)}}`;
}

function answerOf(entry: unknown): Answer {
  const move = moveSchema.safeParse(entry).data;
  if (move === undefined) return 'the move is not {"id":id,"open":[[row,col],...]}';
  const reason = typeof move.reason === "string" ? move.reason : undefined;
  return move.open.map(([row, col]) => ({ row, col, reason }));
}

/** An answer for each question, in their order. It throws if the line is no reply at all. */
export function readReply(line: string, questions: readonly Question[]): Answer[] {
  const reply = replySchema.safeParse(parse(line)).data;
  if (reply === undefined) throw new Error(`the reply is not {"moves":[...]}: ${excerpt(line)}`);
  const answers = new Map<unknown, Answer | null>();
  for (const { id } of questions) answers.set(id, null);
  let hasStray = false;
  for (const entry of reply.moves) {
    const id = (entry as { id?: unknown } | null)?.id;
    const earlier = answers.get(id);
    if (earlier === undefined) hasStray = true;
    else answers.set(id, earlier === null ? answerOf(entry) : "the reply has two moves for this game");
  }
  const found = [...answers.values()];
  if (!hasStray) return found.map((answer) => answer ?? "the reply has no move for this game");
  // A stray move was probably meant for a game that has none. Failing that, no move of the turn can be trusted.
  const cause = "the reply has a move for the wrong game: its id is not among the turn's games";
  return found.includes(null) ? found.map((answer) => answer ?? cause) : found.map(() => cause);
}
