import { FieldView, type Layout, Minefield, positionRows } from "@sweeplab/core";
import { settlePosition } from "@sweeplab/inference";
import type { PlayedMove } from "@sweeplab/solver";
import { type Grade, type Grading, Referee } from "../referee.js";

/** A move, with what the referee makes of it. */
export interface GradedMove extends PlayedMove {
  readonly grade: Grade;
  readonly trueRisk: number;
  readonly leastRisk: number;
  /** Set where the position was too entangled to count. */
  readonly estimated?: true;
}

/** Where two solvers first guess differently on one layout. */
export interface Divergence {
  readonly rows: readonly string[];
  /** Each solver's next move there, with its true risk. */
  readonly a: Pick<PlayedMove, "row" | "col" | "risk">;
  readonly b: Pick<PlayedMove, "row" | "col" | "risk">;
}

export function isGuess(grade: Grade): boolean {
  return grade !== "safe" && grade !== "start";
}

/** A finished game's moves, the start first, each graded on the position before it. */
export function gradeMoves(layout: Layout, moves: readonly PlayedMove[]): GradedMove[] {
  const field = new Minefield(layout);
  const referee = new Referee(new FieldView(field));
  return moves.map((move, at) => {
    const start: Grading = { grade: "start", risk: move.risk, leastRisk: move.risk, isEstimated: false };
    const { grade, risk, leastRisk, isEstimated } = at === 0 ? start : referee.grade(move.row, move.col);
    field.open(move.row, move.col);
    return { ...move, grade, trueRisk: risk, leastRisk, ...(isEstimated && { estimated: true }) };
  });
}

function fieldBefore(layout: Layout, moves: readonly GradedMove[], move: GradedMove): Minefield {
  const field = new Minefield(layout);
  for (const { row, col } of moves.slice(0, moves.indexOf(move))) field.open(row, col);
  return field;
}

/**
 * Safe squares may be opened in any order, so the games are matched guess by guess. Of the first two that differ, the
 * one made with less open gives the position. Null if they never differ, or an error ended one game before that.
 */
export function divergenceOf(
  layout: Layout,
  a: readonly GradedMove[],
  b: readonly GradedMove[],
): Divergence | null {
  const games = [a, b];
  const guesses = games.map((moves) => moves.filter(({ grade }) => isGuess(grade)));
  const [ofA, ofB] = guesses;
  const longer = ofA.length > ofB.length ? ofA : ofB;
  const nth = longer.findIndex((_, at) => ofA[at]?.row !== ofB[at]?.row || ofA[at]?.col !== ofB[at]?.col);
  if (nth < 0) return null;
  const [field] = games
    .flatMap((moves, side) => (guesses[side][nth] ? fieldBefore(layout, moves, guesses[side][nth]) : []))
    .sort((one, other) => one.openedCount - other.openedCount);
  const position = field.position();
  const risks = settlePosition(position).probabilities();
  // Each solver's next move there is its first on a square that is still covered.
  const [first, second] = games.map((moves) =>
    moves
      .map(({ row, col }) => ({ row, col, risk: risks[row * layout.width + col] }))
      .find(({ risk }) => !Number.isNaN(risk)),
  );
  return first && second ? { rows: positionRows(position), a: first, b: second } : null;
}
