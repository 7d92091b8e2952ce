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

/** What a reply's own `risk` says of its `nth` square. */
function riskFor(risk: unknown, squares: number): (nth: number) => unknown {
  if (!Array.isArray(risk)) return () => risk;
  if (risk.length === squares) return (nth) => risk[nth];
  throw new Error(`the reply has ${countOf(risk.length, "risk")} for ${countOf(squares, "square")}`);
}

function reasonFor(reason: unknown, squares: number): (nth: number) => string | undefined {
  if (Array.isArray(reason) && reason.length === squares) return (nth) => textOf(reason[nth]);
  const text = textOf(reason);
  return () => text;
}

/** The moves in `{"open":[...]}`, or undefined for any other shape. A bad risk is thrown, as the cause of an error. */
export function movesIn(json: unknown): readonly Move[] | undefined {
  const pairs = pairsSchema.safeParse(json).data;
  // The usual reply has nothing to share out or to check, and an agent sends one for every game of every turn.
  if (pairs !== undefined && pairs.risk === undefined && !Array.isArray(pairs.reason)) {
    const reason = textOf(pairs.reason);
    return [...pairs.open].map(([row, col]) => ({ row, col, reason }));
  }
  const reply = pairs ?? mixedSchema.safeParse(json).data;
  if (reply === undefined) return undefined;
  const given = [...reply.open].map(objectOf);
  const riskOf = riskFor(reply.risk, given.length);
  const reasonOf = reasonFor(reply.reason, given.length);
  const moves = given.map(({ row, col, risk, reason }, nth) => ({
    row,
    col,
    risk: risk ?? riskOf(nth),
    reason: textOf(reason) ?? reasonOf(nth),
  }));
  return readMoves(moves);
}
