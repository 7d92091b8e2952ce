import { checked, shown } from "@sweeplab/core";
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

const CHANCE = "a number from 0 to 1";
const riskSchema = z.number(CHANCE).min(0, CHANCE).max(1, CHANCE).nullish();

/** The moves in a reply from a solver written in JavaScript. A risk that is no chance is an `InputError`. */
export function readMoves(reply: unknown): Move[] {
  const moves = movesSchema.safeParse(reply).data;
  if (moves === undefined)
    throw new Error(`the reply is no list of {row, col} or [row, col]: it is ${shown(reply)}`);
  return moves.map(({ row, col, risk, reason }) => ({
    row,
    col,
    risk: checked(riskSchema, risk, () => `The risk of the move ${row},${col}`) ?? undefined,
    reason: reason ?? undefined,
  }));
}
