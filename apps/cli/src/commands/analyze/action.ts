import { examine, type Findings, withTrueRisk } from "@sweeplab/analysis";
import { isValid, messageOf, type Position } from "@sweeplab/core";
import { type SolverSpec, slipsOf, solverSpec, ThreadPool } from "@sweeplab/experiment";
import { DIALECTS, readPosition } from "@sweeplab/formats";
import { DEFAULT_SOLVER } from "@sweeplab/solver";
import { readInput } from "../../input.js";
import { hasColour, note, printPieces } from "../../output.js";
import { choice, isOn, readRequest, square, text, timeout, wholeNumber } from "../../request.js";
import { describe, MAY_BE_IMPOSSIBLE } from "./describe.js";
import { toJson } from "./json.js";

const FLAGS = {
  mines: wholeNumber(),
  dialect: choice(DIALECTS),
  explain: square,
  solver: text,
  timeout,
  json: isOn,
};

/** Puts a user's solver's first move in place of the best one. */
async function withOwnMove(analysis: Findings, position: Position, solver: SolverSpec): Promise<Findings> {
  if (analysis.best === null) return analysis;
  const pool = await ThreadPool.open(1, [solver]);
  try {
    for (const move of await pool.chooseMoves(solver, position)) {
      if (!isValid(position, move.row, move.col))
        throw new Error(`the move ${move.row},${move.col} is off the board`);
      const risk = analysis.riskAt(move.row, move.col);
      if (!Number.isNaN(risk))
        return { ...analysis, best: withTrueRisk(move, risk), runnersUp: [], scoredBy: "safety" };
    }
    throw new Error("the reply opened no square");
  } catch (error) {
    throw new Error(`The solver ${solver.name} gave no move: ${messageOf(error)}`);
  } finally {
    await pool.close();
  }
}

export async function analyzeFile(path: string, flags: object): Promise<void> {
  const { mines, dialect, explain, json, ...request } = readRequest(FLAGS, flags);
  const solver = solverSpec(request.solver ?? DEFAULT_SOLVER, request);
  if (solver.kind === "built-in") slipsOf([solver], request).forEach(note);
  const position = await readInput(path, (bytes) => readPosition(bytes, { mines, dialect, onNote: note }));
  const analysis =
    solver.kind === "built-in"
      ? examine(position, solver.builtIn, explain)
      : await withOwnMove(examine(position, undefined, explain), position, solver);
  if (!json) {
    return printPieces(
      describe(position, analysis, {
        hasColour: hasColour(),
        columns: process.stdout.columns || Number.POSITIVE_INFINITY,
      }),
    );
  }
  if (!analysis.provedPossible) note(MAY_BE_IMPOSSIBLE);
  for (const flag of analysis.wrongFlags) note(`The flag at ${flag} is wrong: that square is proved safe.`);
  await printPieces(toJson(analysis));
}
