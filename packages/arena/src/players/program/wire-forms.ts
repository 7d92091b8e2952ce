// The two wire forms of a program: the lines that go to it, and those that come back. docs/agents.md specifies `agent:`,
// and docs/programs.md `exec:`.
import { checked, messageOf, type View } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import * as z from "zod";
import type { Outcome } from "../../match.js";
import type { Greeting } from "../player.js";
import { sharedFaults } from "../shared-fault.js";
import { excerpt } from "../solver-output.js";
import type { Line, Standing } from "./replies.js";
import { movesIn } from "./reply-moves.js";

/** A game in which the program is to move. */
export interface Question {
  readonly id: number;
  readonly view: View;
  /** What the program is told of it, as the fields of a JSON object. */
  readonly fields: () => string;
}

/** One game's moves, or the cause of its error. */
export type Answer = readonly Move[] | string;

/** `unfinished` is a game that was in play when the run stopped. */
export interface EndedGame {
  readonly id: number;
  readonly outcome: Outcome | "unfinished";
}

/** What a program is told in one line. */
export interface Turn {
  readonly questions: readonly Question[];
  readonly ended: readonly EndedGame[];
}

export interface WireForm {
  /** What the causes of errors call the program. */
  readonly subject: string;
  turnLine(turn: Turn): string;
  /** Whether a line has a move for any of the turn's games, be it a good move or not. */
  hasMove(line: Line, turn: Turn): boolean;
  /** An answer for each question, in their order. It throws if the line is no reply at all. */
  readReply(line: Line, turn: Turn): Answer[];
}

export const HELLO: string = JSON.stringify({ type: "hello", protocol: 2 });

const BATCH = "a whole number from 1";
const labelSchema = z.union([z.string(), z.number()], "text").nullish();
const greetingSchema = z.object(
  {
    name: labelSchema,
    revision: labelSchema,
    batch: z.int(BATCH).min(1, BATCH).nullish(),
    guessesOnly: z.boolean("true or false").nullish(),
  },
  "a JSON object",
);

/** A greeting needs none of its keys. But an object that has none may as well be a line of a log. */
export function standingAsGreeting({ object }: Line): Standing {
  if (object === undefined) return "stray";
  return Object.keys(greetingSchema.shape).some((key) => key in object) ? "reply" : "likely";
}

export function readGreeting({ text, object }: Line): Greeting {
  const nameOf = ([key = "greeting"]: string[]): string => `its ${key}`;
  const { name, revision, batch, guessesOnly } = checked(greetingSchema, object ?? text, nameOf);
  return {
    name: String(name ?? ""),
    revision: String(revision ?? ""),
    batch: batch ?? 1,
    guessesOnly: guessesOnly ?? false,
  };
}

/** One game a turn, and nothing else. */
const EXEC: WireForm = {
  subject: "the program",
  turnLine: ({ questions: [{ fields }] }) => `{${fields()}}`,
  hasMove({ object }) {
    const open = object?.open;
    return Array.isArray(open) ? open.length > 0 : open !== undefined;
  },
  readReply({ text, object }) {
    const moves = movesIn(object);
    if (moves === undefined) throw new Error(`the reply is not {"open":[[row,col],...]}: ${excerpt(text)}`);
    return [moves];
  },
};

function idOf(move: unknown): unknown {
  return (move as { id?: unknown } | null)?.id;
}

function namesAny(moves: readonly unknown[], games: readonly { readonly id: number }[]): boolean {
  const ids = new Set<unknown>(games.map(({ id }) => id));
  return moves.some((move) => ids.has(idOf(move)));
}

/** A fault in one of an agent's moves costs only that game. */
function answerIn(move: unknown): Answer {
  try {
    return movesIn(move) ?? 'the move is not {"id":id,"open":[[row,col],...]}';
  } catch (thrown) {
    return messageOf(thrown);
  }
}

/** Many games a turn, each with its id, and the outcomes of those that have ended. */
const AGENT: WireForm = {
  subject: "the agent",
  turnLine({ questions, ended }) {
    const games = questions.map(({ id, fields }) => `{"id":${id},${fields()}}`);
    return `{"type":"turn","games":[${games.join()}],"ended":${JSON.stringify(ended)}}`;
  },
  hasMove({ object }, { questions }) {
    return Array.isArray(object?.moves) && (questions.length === 0 || namesAny(object.moves, questions));
  },
  readReply({ text, object }, { questions, ended }) {
    const moves = object?.moves;
    if (!Array.isArray(moves)) throw new Error(`the reply is not {"moves":[...]}: ${excerpt(text)}`);
    const answers = new Map<unknown, Answer | null>();
    for (const { id } of questions) answers.set(id, null);
    let hasStray = false;
    for (const entry of moves) {
      const id = idOf(entry);
      const earlier = answers.get(id);
      if (earlier === undefined) hasStray = true;
      else if (earlier !== null) answers.set(id, "the reply has two moves for this game");
      else answers.set(id, answerIn(entry));
    }
    const found = [...answers.values()];
    if (!hasStray) return found.map((answer) => answer ?? "the reply has no move for this game");
    if (namesAny(moves, ended))
      return sharedFaults(
        "the reply is for the wrong turn: it has a move for a game that has ended",
        found.length,
      );
    // A stray move was probably meant for a game that has none. Failing that, no move of the turn can be trusted.
    const cause = "the reply has a move for the wrong game: its id is not among the turn's games";
    return found.includes(null) ? found.map((answer) => answer ?? cause) : sharedFaults(cause, found.length);
  },
};

export const WIRE_FORMS: Readonly<Record<"exec" | "agent", WireForm>> = { exec: EXEC, agent: AGENT };
