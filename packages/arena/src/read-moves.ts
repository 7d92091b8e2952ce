// What a solver written in JavaScript replies. Whatever is thrown here is the cause of an error in that game.
import { COVERED, shown, type View } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import * as z from "zod";
import type { GuessRule, Solver } from "./solver.js";

const pairSchema = z.tuple([z.number(), z.number()]);
const moveSchema = z.object({
  row: z.number(),
  col: z.number(),
  risk: z.unknown().optional(),
  reason: z.coerce.string().nullish(),
});
const riskSchema = z.number().min(0).max(1).nullish();

/** A solver that has `nextMoves` plays every move, and a `guess` beside it is a method of its own. */
export function isGuessRule(solver: Solver | GuessRule): solver is GuessRule {
  return typeof (solver as Partial<Solver>).nextMoves !== "function";
}

/** A union of the two schemas would fail one of them for every move, and in zod a failure is slow. */
function readMove(reply: unknown): Move | undefined {
  if (Array.isArray(reply)) {
    const pair = pairSchema.safeParse(reply).data;
    return pair && { row: pair[0], col: pair[1], risk: undefined, reason: undefined };
  }
  const move = moveSchema.safeParse(reply).data;
  if (move === undefined) return undefined;
  const { row, col, risk, reason } = move;
  const { success, data } = riskSchema.safeParse(risk);
  if (!success)
    throw new Error(`the risk of the move ${row},${col} is no number from 0 to 1: it is ${shown(risk)}`);
  return { row, col, risk: data ?? undefined, reason: reason ?? undefined };
}

export function readMoves(reply: unknown): Move[] {
  const moves = Array.isArray(reply) ? Array.from(reply, readMove) : [undefined];
  if (moves.every((move) => move !== undefined)) return moves;
  throw new Error(`the reply is no list of {row, col} or [row, col]: it is ${shown(reply)}`);
}

export function readGuess(reply: unknown, view: View): Move {
  const move = readMove(reply);
  if (move === undefined) throw new Error(`the guess is no [row, col] or {row, col}: it is ${shown(reply)}`);
  if (view.at(move.row, move.col) !== COVERED)
    throw new Error(`the guess ${move.row},${move.col} is open already`);
  return move;
}
