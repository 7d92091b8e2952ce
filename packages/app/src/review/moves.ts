// The moves of a recorded game, each graded on the position before its click.
import { type Grade, type Grading, hintFor, isGuess, Referee } from "@sweeplab/analysis";
import {
  applyClick,
  type Click,
  COVERED,
  FieldView,
  type Game,
  gameOf,
  Minefield,
  neighbours,
  type Recording,
  type Square,
} from "@sweeplab/core";
import type { PlayedMove } from "@sweeplab/solver";
import { explodedSquare } from "../play/words.js";

/** A square that a click or a chord opened. */
interface Opened {
  readonly row: number;
  readonly col: number;
  /** From the first open. Null where the game's times were not kept. */
  readonly seconds: number | null;
  /** The index of its click among all the game's clicks. The squares of a chord share one. */
  readonly click: number;
}

export interface Verdict {
  readonly grade: Grade;
  readonly risk: number;
  readonly leastRisk: number;
  /** The solver's move, where this one was a guess. */
  readonly best: PlayedMove | null;
  /** Set where the position was too entangled to count. */
  readonly estimated?: true;
}

/** What a move has in place of a verdict, in a mode with moving mines or cheats. */
const NO_VERDICT = { grade: null, risk: null, leastRisk: null, best: null } as const;

export type ReviewedMove = Opened & (Verdict | typeof NO_VERDICT);

export interface PlayedThrough {
  /** The game at its end. */
  readonly game: Game;
  readonly moves: readonly ReviewedMove[];
  /** The chance of surviving all the guesses that were survived. Null where the moves have no grades. */
  readonly survival: number | null;
}

const START: Grading = { grade: "start", risk: 0, leastRisk: 0, isEstimated: false };

/** Plays a click, and returns the covered squares that it clicked on. A chord that loses counts only for its mine. */
function squaresClicked(game: Game, click: Click): Square[] {
  const [action, ...square] = click;
  const around = action === "chord" ? neighbours(game, ...square) : [square];
  const covered = around.filter((near) => ["covered", "question"].includes(String(game.faceAt(...near))));
  if (!applyClick(game, click) || action === "flag" || action === "question") return [];
  return game.status === "lost" ? [explodedSquare(game)] : covered;
}

/** The verdicts on the squares of one click, none of which is open yet. */
function verdictsOn(squares: readonly Square[], field: Minefield, referee: Referee): Verdict[] {
  const gradings = squares.map((square) => (field.openedCount === 0 ? START : referee.grade(...square)));
  const guess = squares.find((_, at) => isGuess(gradings[at].grade));
  const best = guess ? hintFor(field.position(), guess).move : null;
  return gradings.map(({ grade, risk, leastRisk, isEstimated }) => ({
    grade,
    risk,
    leastRisk,
    best: isGuess(grade) ? best : null,
    ...(isEstimated && { estimated: true }),
  }));
}

export function playThrough(recording: Recording): PlayedThrough {
  const { layout, clicks, times } = recording;
  const isGraded = recording.unfairMode === undefined;
  const game = gameOf(recording, 0);
  // The referee watches this copy, in which a chord opens its squares one at a time.
  const field = new Minefield(layout);
  const referee = new Referee(new FieldView(field));
  const isOpenInGame = (row: number, col: number): boolean => typeof game.faceAt(row, col) === "number";
  const moves: ReviewedMove[] = [];
  let survival = 1;
  clicks.forEach((played, click) => {
    const squares = squaresClicked(game, played);
    const verdicts = isGraded ? verdictsOn(squares, field, referee) : squares.map(() => NO_VERDICT);
    const guesses = verdicts.filter(({ risk }) => risk);
    if (guesses.length > 0 && game.status !== "lost")
      survival *= guesses.length > 1 ? referee.safetyOf(squares) : 1 - (guesses[0].risk ?? 0);
    squares.forEach(([row, col], at) => {
      if (field.numberAt(row, col) !== COVERED) return;
      field.openWithin(row, col, isOpenInGame);
      moves.push({ row, col, seconds: times?.[click] ?? null, ...verdicts[at], click });
    });
  });
  return { game, moves, survival: isGraded ? survival : null };
}
