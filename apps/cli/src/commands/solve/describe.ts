// A solver's game in words.
import { type Divergence, type GradedMove, isGuess } from "@sweeplab/analysis";
import type { GameRecord, Outcome } from "@sweeplab/arena";
import { boardName, chanceText, countOf, formatGrid, Game, type Layout, printable } from "@sweeplab/core";
import type { PlayedMove } from "@sweeplab/solver";
import { seenBoard } from "../../board-text.js";

function isGraded(move: PlayedMove | undefined): move is GradedMove {
  return move !== undefined && "grade" in move;
}

/** The solver's own word on a move, or in an audit the referee's. */
function verdictOn(move: PlayedMove): string {
  if (!isGraded(move)) return (move.risk === 0 ? "safe" : `risk ${chanceText(move.risk)}`).padEnd(10);
  const { grade, trueRisk, leastRisk, estimated } = move;
  const risks = `${estimated ? "about" : "risk"} ${chanceText(trueRisk)}, least ${chanceText(leastRisk)}`;
  return `${grade.padEnd(8)}  ${(isGuess(grade) ? risks : "").padEnd(23)}`;
}

/** In pieces, since a game may have millions of moves. */
export function* describeGame(solver: string, layout: Layout, game: GameRecord): Generator<string> {
  const { outcome, moves } = game;
  yield `${printable(solver)} plays ${boardName(layout)}\n\n`;
  const squareWidth = `${layout.height - 1},${layout.width - 1}`.length;
  for (const [at, move] of moves.entries()) {
    const number = String(at + 1).padStart(String(moves.length).length);
    const square = `${move.row},${move.col}`.padEnd(squareWidth);
    yield `${number}. open ${square}  ${verdictOn(move)}  ${printable(move.reason)}\n`;
  }
  const board = new Game(layout);
  for (const { row, col } of moves) board.open(row, col);
  const guesses = moves
    .slice(1)
    .filter((move) => (isGraded(move) ? isGuess(move.grade) : move.risk > 0)).length;
  const last = moves.at(-1);
  const ending = {
    won: "Won",
    lost: `Lost on the mine at ${last?.row},${last?.col}${isGraded(last) ? ` (${last.grade})` : ""}`,
    error: "Stopped by an error",
  }[outcome];
  yield `\n${seenBoard(board)}${ending} after ${countOf(moves.length, "move")}, with ${countOf(guesses, "guess", "guesses")}.\n`;
}

export function describeDivergence(
  names: readonly string[],
  outcomes: readonly Outcome[],
  divergence: Divergence | null,
): string {
  const [a, b] = names.map(printable);
  const [endA, endB] = outcomes.map((outcome) => (outcome === "error" ? "made an error" : outcome));
  if (divergence === null)
    return `${a} and ${b} never guess differently here. The first ${endA}, and the second ${endB}.\n`;
  const { rows } = divergence;
  const signAt = (row: number, col: number): string => {
    const side = (["a", "b"] as const).find(
      (key) => divergence[key].row === row && divergence[key].col === col,
    );
    return side?.toUpperCase() ?? rows[row][col].replace("H", "X").replace("0", ".");
  };
  const line = (mark: string, name: string, { row, col, risk }: Divergence["a"], ending: string): string =>
    `${mark}  ${name} opened ${row},${col}, ${risk === 0 ? "which was proved safe" : `at a true risk of ${chanceText(risk)}`}, and in the end ${ending}.\n`;
  const board = formatGrid({ width: rows[0].length, height: rows.length }, signAt);
  return `Where ${a} and ${b} part:\n\n${board}${line("A", a, divergence.a, endA)}${line("B", b, divergence.b, endB)}`;
}
