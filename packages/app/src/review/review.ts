// Goes over a recorded game, click by click.
import { type Grade, type Grading, hintFor, isGuess, Referee } from "@sweeplab/analysis";
import {
  applyClick,
  type Board,
  type Click,
  COVERED,
  FieldView,
  Game,
  InputError,
  Minefield,
  neighbours,
  type Recording,
  type Square,
  threeBV,
  withMines,
} from "@sweeplab/core";
import type { PlayedMove } from "@sweeplab/solver";
import { explodedSquare } from "../play/words.js";

/** A square that a click or a chord opened. */
export interface ReviewedMove {
  readonly row: number;
  readonly col: number;
  /** From the first open. Null where the game's times were not kept. */
  readonly seconds: number | null;
  readonly grade: Grade;
  readonly risk: number;
  readonly leastRisk: number;
  /** The solver's move, where this one was a guess. */
  readonly best: PlayedMove | null;
  /** Set where the position was too entangled to count. */
  readonly estimated?: true;
  /** The index of its click among all the game's clicks. The squares of a chord share one. */
  readonly click: number;
}

export interface Pause {
  readonly seconds: number;
  /** The index of the move that ended it. */
  readonly move: number;
}

/** The JSON of the `review` command. */
export interface Review {
  readonly board: Board;
  readonly outcome: "won" | "lost" | "unfinished";
  readonly seconds: number | null;
  readonly bbbv: number;
  /** How much of the 3BV was cleared. */
  readonly solvedBbbv: number;
  readonly bbbvPerSecond: number | null;
  /** Every open, flag and chord, those that changed nothing too. */
  readonly clicks: number;
  /** The cleared 3BV for each click. */
  readonly efficiency: number | null;
  /** The chance of surviving all the guesses that were survived. */
  readonly survival: number;
  /** Whether the fatal click was a forced guess. Null unless the game was lost. */
  readonly lostByLuck: boolean | null;
  /** The longest, longest first. */
  readonly pauses: readonly Pause[];
  readonly moves: readonly ReviewedMove[];
}

const PAUSES = 3;
const START: Grading = { grade: "start", risk: 0, leastRisk: 0, isEstimated: false };

function isMistake({ grade }: ReviewedMove): boolean {
  return grade === "needless" || grade === "doomed";
}

/** Every guess is either a mistake or forced. */
export type MoveKind = "guess" | "mistake" | "forced guess";

/** The indexes of the moves of one kind. */
export function movesOfKind({ moves }: Review, kind: MoveKind): number[] {
  const isOfKind = (move: ReviewedMove): boolean =>
    isGuess(move.grade) && (kind === "guess" || isMistake(move) === (kind === "mistake"));
  return [...moves.keys()].filter((at) => isOfKind(moves[at]));
}

/** Plays a click, and returns the covered squares that it clicked on. A chord that loses opens only its mine. */
function squaresClicked(game: Game, click: Click): Square[] {
  const [action, ...square] = click;
  const around = action === "chord" ? neighbours(game, ...square) : [square];
  const covered = around.filter((near) => ["covered", "question"].includes(String(game.faceAt(...near))));
  if (!applyClick(game, click) || action === "flag" || action === "question") return [];
  return game.status === "lost" ? [explodedSquare(game)] : covered;
}

function longestPauses(moves: readonly ReviewedMove[], times: Recording["times"]): Pause[] {
  if (times === null) return [];
  // A pause runs from the last click that opened something, so that setting flags is part of the thought.
  return moves
    .map(({ click }, move) => ({
      seconds: move > 0 ? Number((times[click] - times[moves[move - 1].click]).toFixed(3)) : 0,
      move,
    }))
    .filter(({ seconds }) => seconds > 0)
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, PAUSES);
}

export function reviewOf({ layout, clicks, times, seconds, fault }: Recording): Review {
  if (fault)
    throw new InputError(
      "untrusted-moves",
      {},
      `This replay gives its layout, but its moves cannot be reviewed. ${fault}`,
    );
  const game = new Game(layout);
  // The referee watches this copy, in which a chord opens its squares one at a time.
  const field = new Minefield(layout);
  const referee = new Referee(new FieldView(field));
  const moves: ReviewedMove[] = [];
  let survival = 1;
  clicks.forEach((played, click) => {
    const squares = squaresClicked(game, played);
    const gradings = squares.map((square) => (moves.length === 0 ? START : referee.grade(...square)));
    const guess = squares.find((_, at) => isGuess(gradings[at].grade));
    const best = guess ? hintFor(field.position(), guess).move : null;
    squares.forEach(([row, col], at) => {
      if (field.numberAt(row, col) !== COVERED) return;
      const { grade, risk, leastRisk, isEstimated } = gradings[at];
      // The guesses of one chord are not independent. So for the chance of surviving them all, each counts by its
      // risk given that those before it were safe.
      const riskNow = at > 0 && risk > 0 ? referee.riskOf(row, col) : risk;
      if (field.open(row, col) > 0) survival *= 1 - riskNow;
      const graded = {
        grade,
        risk,
        leastRisk,
        best: isGuess(grade) ? best : null,
        ...(isEstimated && { estimated: true as const }),
      };
      moves.push({ row, col, seconds: times?.[click] ?? null, ...graded, click });
    });
  });
  const bbbv = threeBV(layout);
  const solvedBbbv = bbbv - threeBV(layout, game.position());
  return {
    board: withMines(layout),
    outcome: game.status === "playing" ? "unfinished" : game.status,
    seconds: seconds === null ? null : Number(seconds.toFixed(3)),
    bbbv,
    solvedBbbv,
    bbbvPerSecond: seconds ? solvedBbbv / seconds : null,
    clicks: clicks.length,
    efficiency: clicks.length > 0 ? solvedBbbv / clicks.length : null,
    survival,
    lostByLuck: game.status === "lost" ? !isMistake(moves[moves.length - 1]) : null,
    pauses: longestPauses(moves, times),
    moves,
  };
}
