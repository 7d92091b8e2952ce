// Analyses positions, with the move chosen by a built-in solver or by the user's own.
import { examine, type Findings, withTrueRisk } from "@sweeplab/analysis";
import { type SolverSettings, type SolverSpec, solverSpecs } from "@sweeplab/arena/players";
import { isValid, messageOf, type Position, type Square } from "@sweeplab/core";
import { ThreadPool } from "@sweeplab/experiment";
import { DEFAULT_SOLVER } from "@sweeplab/solver";
import { tell } from "../../output.js";

interface Request extends SolverSettings {
  readonly solver?: string;
  readonly explain?: Square;
  readonly effort?: number;
}

export interface Examiner {
  examine(position: Position): Promise<Findings>;
  close(): Promise<void>;
}

/** Puts a user's solver's first move in place of the best one. */
async function withOwnMove(
  analysis: Findings,
  position: Position,
  solver: SolverSpec,
  pool: ThreadPool,
): Promise<Findings> {
  if (analysis.best === null) return analysis;
  try {
    for (const move of await pool.chooseMoves(pool.solvers[0], position)) {
      if (!isValid(position, move.row, move.col))
        throw new Error(`the move ${move.row},${move.col} is off the board`);
      const risk = analysis.riskAt(move.row, move.col);
      if (!Number.isNaN(risk))
        return { ...analysis, best: withTrueRisk(move, risk), runnersUp: [], scoredBy: "safety" };
    }
    throw new Error("the reply opened no square");
  } catch (error) {
    throw new Error(`The solver ${solver.name} gave no move: ${messageOf(error)}`);
  }
}

export async function openExaminer(request: Request): Promise<Examiner> {
  const [solver] = solverSpecs([request.solver ?? DEFAULT_SOLVER], request);
  const pool = solver.kind === "built-in" ? null : await ThreadPool.open(1, [solver], { onNote: tell });
  return {
    async examine(position) {
      const builtIn = solver.kind === "built-in" ? solver.builtIn : undefined;
      const findings = examine(position, builtIn, request.explain, request.effort);
      return pool ? withOwnMove(findings, position, solver, pool) : findings;
    },
    close: async () => pool?.close(),
  };
}
