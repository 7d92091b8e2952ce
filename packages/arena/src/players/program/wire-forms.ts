// The two wire forms of a program: the lines that go to it, and those that come back. docs/agents.md specifies `agent:`,
// and docs/writing-a-solver.md `exec:`.
import { checked, type ViewJson } from "@sweeplab/core";
import { parseJson } from "@sweeplab/core/decode";
import type { Move } from "@sweeplab/solver";
import * as z from "zod";
import type { Outcome } from "../../match.js";
import type { Greeting } from "../player.js";
import { excerpt } from "../solver-output.js";

/** A game in which the program is to move. */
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

export interface WireForm {
  /** What the causes of errors call the program. */
  readonly subject: string;
  turnLine(questions: readonly Question[], ended: readonly EndedGame[]): string;
  /** An answer for each question, in their order. It throws if the line is no reply at all. */
  readReply(line: string, questions: readonly Question[]): Answer[];
}

export const HELLO: string = JSON.stringify({ type: "hello", protocol: 2 });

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

export function readGreeting(line: string): Greeting {
  const nameOf = ([key = "greeting"]: string[]): string => `its ${key}`;
  const { name, revision, batch } = checked(greetingSchema, parseJson(line) ?? line, nameOf);
  return { name: String(name ?? ""), revision: String(revision ?? ""), batch: batch ?? 1 };
}

/** The moves in `{"open":[[row,col],...]}`, or undefined for anything else. */
function movesIn(json: unknown): Move[] | undefined {
  const move = moveSchema.safeParse(json).data;
  const reason = typeof move?.reason === "string" ? move.reason : undefined;
  return move?.open.map(([row, col]) => ({ row, col, reason }));
}

/** One game a turn, and nothing else. */
const EXEC: WireForm = {
  subject: "the program",
  turnLine: ([{ json }]) => `{${json.fields()}}`,
  readReply(line) {
    const moves = movesIn(parseJson(line));
    if (moves === undefined) throw new Error(`the reply is not {"open":[[row,col],...]}: ${excerpt(line)}`);
    return [moves];
  },
};

/** Many games a turn, each with its id, and the outcomes of those that have ended. */
const AGENT: WireForm = {
  subject: "the agent",
  turnLine(questions, ended) {
    const games = questions.map(({ id, json }) => `{"id":${id},${json.fields()}}`);
    return `{"type":"turn","games":[${games.join()}],"ended":${JSON.stringify(ended)}}`;
  },
  readReply(line, questions) {
    const reply = replySchema.safeParse(parseJson(line)).data;
    if (reply === undefined) throw new Error(`the reply is not {"moves":[...]}: ${excerpt(line)}`);
    const answers = new Map<unknown, Answer | null>();
    for (const { id } of questions) answers.set(id, null);
    let hasStray = false;
    for (const entry of reply.moves) {
      const id = (entry as { id?: unknown } | null)?.id;
      const earlier = answers.get(id);
      if (earlier === undefined) hasStray = true;
      else if (earlier !== null) answers.set(id, "the reply has two moves for this game");
      else answers.set(id, movesIn(entry) ?? 'the move is not {"id":id,"open":[[row,col],...]}');
    }
    const found = [...answers.values()];
    if (!hasStray) return found.map((answer) => answer ?? "the reply has no move for this game");
    // A stray move was probably meant for a game that has none. Failing that, no move of the turn can be trusted.
    const cause = "the reply has a move for the wrong game: its id is not among the turn's games";
    return found.includes(null) ? found.map((answer) => answer ?? cause) : found.map(() => cause);
  },
};

export const WIRE_FORMS: Readonly<Record<"exec" | "agent", WireForm>> = { exec: EXEC, agent: AGENT };
