import { type Board, type Position, type Square, squareOf, viewOfPosition } from "@sweeplab/core";
import { countLayouts } from "@sweeplab/inference";
import {
  BUILT_IN,
  type BuiltIn,
  DEFAULT_SOLVER,
  type Move,
  type PlayedMove,
  StagedSolver,
} from "@sweeplab/solver";
import { adviseGuess, type ScoredBy, type ScoredMove, solveFully } from "./advice.js";
import { type Explanation, explainSquare, settlePossible } from "./explain.js";

/** The JSON of the `analyze` command. */
export interface Analysis extends Board {
  /** If false, the probabilities are estimates. Even then, all that is called safe or a mine is proved. */
  readonly exact: boolean;
  /** How many layouts fit, in decimal digits. Null if the count is not exact. */
  readonly layouts: string | null;
  /** Null on open squares. */
  readonly probabilities: readonly (readonly (number | null)[])[];
  readonly safe: readonly Square[];
  readonly certainMines: readonly Square[];
  /** Flags on squares that are proved safe. */
  readonly wrongFlags: readonly Square[];
  /** Null if no safe square is left to open. */
  readonly best: (PlayedMove & ScoredMove) | null;
  readonly runnersUp: readonly ScoredMove[];
  readonly scoredBy: ScoredBy;
  /** The chance of winning with perfect play, or null if the search did not finish. */
  readonly winChance: number | null;
  readonly explanation?: Explanation;
}

function squaresWithRisk(board: Board, probabilities: Float64Array, risk: number): Square[] {
  const squares: Square[] = [];
  probabilities.forEach((value, index) => {
    if (value === risk) squares.push(squareOf(board, index));
  });
  return squares;
}

/** A solver's own move as the best one, with its true risk. */
export function withTrueRisk(
  { row, col, reason = "the solver's choice" }: Move,
  risk: number,
): PlayedMove & ScoredMove {
  return { row, col, risk, reason, score: 1 - risk };
}

/** The odds and the best move. An impossible position is refused with an `InputError` that names the cause. */
export function analyze(
  position: Position,
  solver: BuiltIn = BUILT_IN[DEFAULT_SOLVER],
  explain?: Square,
): Analysis {
  const { width, height, mines, flags = [] } = position;
  const { options } = solver;
  const reasoner = settlePossible(position, true);
  const exact = reasoner.counter.verdict === "exact";
  const risks = reasoner.probabilities();
  const riskAt = (row: number, col: number): number => risks[row * width + col];
  const safe = squaresWithRisk(position, risks, 0);
  const isSettled = reasoner.knowledge.undecidedCount === 0;
  const solution = exact && !isSettled ? solveFully(reasoner, safe) : null;

  let choice: Pick<Analysis, "best" | "runnersUp" | "scoredBy"> = {
    best: null,
    runnersUp: [],
    scoredBy: "safety",
  };
  if (options === null && (safe.length > 0 || !isSettled)) {
    const [move] = new StagedSolver(solver).nextMoves(viewOfPosition(position));
    choice = { ...choice, best: withTrueRisk(move, riskAt(move.row, move.col)) };
  } else if (safe.length > 0) {
    // Any safe square is as good as another, so the best to show is one with a short proof.
    const [simple] = new StagedSolver(BUILT_IN.pairs).nextMoves(viewOfPosition(position));
    const [row, col] = simple.risk === 0 ? [simple.row, simple.col] : safe[0];
    const { reason } = explainSquare(position, [row, col], risks, exact);
    choice = { ...choice, best: withTrueRisk({ row, col, reason }, 0) };
  } else if (options !== null && !isSettled) {
    const { best, bestScore, ...rest } = adviseGuess(reasoner, options, solution);
    choice = { best: { ...best, score: bestScore }, ...rest };
  }
  return {
    width,
    height,
    mines,
    exact,
    layouts: exact ? String(countLayouts(reasoner.counter)) : null,
    probabilities: Array.from({ length: height }, (_, row) =>
      Array.from(risks.subarray(row * width, (row + 1) * width), (risk) =>
        Number.isNaN(risk) ? null : risk,
      ),
    ),
    safe,
    certainMines: squaresWithRisk(position, risks, 1),
    wrongFlags: flags.filter((flag) => riskAt(...flag) === 0),
    ...choice,
    winChance: isSettled ? 1 : solution && solution.moves[0].wins / solution.layouts,
    ...(explain && { explanation: explainSquare(position, explain, risks, exact) }),
  };
}
