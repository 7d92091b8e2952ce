import { shown } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import * as z from "zod";

const moveSchema = z.object({
  row: z.number(),
  col: z.number(),
  risk: z.unknown().optional(),
  reason: z.coerce.string().nullish(),
});
const pairSchema = z
  .tuple([z.number(), z.number()])
  .transform(([row, col]) => ({ row, col, risk: null, reason: null }));
const movesSchema = z.array(z.union([moveSchema, pairSchema]));

const riskSchema = z.number().min(0).max(1).nullish();

/** The moves in a reply from a solver written in JavaScript. What it throws is the cause of an error in that game. */
export function readMoves(reply: unknown): Move[] {
  const moves = movesSchema.safeParse(reply).data;
  if (moves === undefined)
    throw new Error(`the reply is no list of {row, col} or [row, col]: it is ${shown(reply)}`);
  return moves.map(({ row, col, risk, reason }) => {
    const { success, data } = riskSchema.safeParse(risk);
    if (!success)
      throw new Error(`the risk of the move ${row},${col} is no number from 0 to 1: it is ${shown(risk)}`);
    return { row, col, risk: data ?? undefined, reason: reason ?? undefined };
  });
}
