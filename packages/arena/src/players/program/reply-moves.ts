// Reads one game's moves from a program's reply. A risk and a reason may be given in three ways, and these are the same:
//
//     {"open":[[0,2],[1,2]],"risk":0}                                   one for all the squares
//     {"open":[[0,2],[1,2]],"risk":[0,0]}                               a list, with one for each
//     {"open":[{"row":0,"col":2,"risk":0},{"row":1,"col":2,"risk":0}]}  as a module gives them
import { countOf, type Square } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import * as z from "zod";
import { longList, squareList } from "../../json-line.js";
import { readMoves } from "../../read-moves.js";

const remarks = { risk: z.unknown().optional(), reason: z.unknown().optional() };
const objectSchema = z.object({ row: z.int(), col: z.int(), ...remarks });
type MoveObject = z.infer<typeof objectSchema>;

/** Nearly every reply has only pairs, which are the quickest to check, and may be millions. */
const pairsSchema = z.compile(z.object({ open: squareList(z.int()), ...remarks }));
const mixedSchema = z.object({
  open: longList(z.union([z.tuple([z.int(), z.int()]), objectSchema]), "a list"),
  ...remarks,
});

function objectOf(move: Square | MoveObject): MoveObject {
  return "row" in move ? move : { row: move[0], col: move[1] };
}

/** A reason is only shown, so no form of it is a fault. */
function textOf(reason: unknown): string | undefined {
  if (reason === undefined || reason === null) return undefined;
  return typeof reason === "string" ? reason : JSON.stringify(reason);
}

/** The moves in `{"open":[...]}`, or undefined for any other shape. A bad risk is thrown, as the cause of an error. */
export function movesIn(json: unknown): readonly Move[] | undefined {
  const reply = pairsSchema.safeParse(json).data ?? mixedSchema.safeParse(json).data;
  if (reply === undefined) return undefined;
  const given = Array.from<Square | MoveObject, MoveObject>(reply.open, objectOf);
  const { length } = given;
  if (Array.isArray(reply.risk) && reply.risk.length !== length)
    throw new Error(`the reply has ${countOf(reply.risk.length, "risk")} for ${countOf(length, "square")}`);
  const reasons = Array.isArray(reply.reason) && reply.reason.length === length ? reply.reason : null;
  const sharedReason = textOf(reply.reason);
  const moves = given.map(({ row, col, risk, reason }, nth) => ({
    row,
    col,
    risk: risk ?? (Array.isArray(reply.risk) ? reply.risk[nth] : reply.risk),
    reason: textOf(reason) ?? (reasons ? textOf(reasons[nth]) : sharedReason),
  }));
  // A risk is held to the same rule as a module's. Most replies have none, and are spared the check.
  return moves.some(({ risk }) => risk !== undefined) ? readMoves(moves) : moves;
}
