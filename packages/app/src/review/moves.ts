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

/** The number on which a chord was made. */
export interface Chord {
  readonly row: number;
  readonly col: number;
  /** The flags around it that were on no mine. A chord loses only if it has one. */
  readonly wrongFlags: readonly Square[];
}

/** A square that a click or a chord opened. */
export interface Opened {
  readonly row: number;
  readonly col: number;
  /** From the first open. Null where the game's times were not kept. */
  readonly seconds: number | null;
  /** The index of its click among all the game's clicks. The squares of a chord share one. */
  readonly click: number;
  readonly chord: Chord | null;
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

export type GradedMove = Opened & (Verdict | typeof NO_VERDICT);

export interface PlayedThrough {
  /** The game at its end. */
  readonly game: Game;
  readonly moves: readonly GradedMove[];
  /** The chance of surviving all the guesses that were survived. Null where the moves have no grades. */
  readonly survival: number | null;
}

const START: Grading = { grade: "start", risk: 0, leastRisk: 0, isEstimated: false };

/** The covered squares that a click would open, if it is one that opens any. */
export function squaresUnder(game: Game, [action, ...square]: Click): Square[] {
  const around = action === "chord" ? neighbours(game, ...square) : [square];
  return around.filter((near) => ["covered", "question"].includes(String(game.faceAt(...near))));
}

/** Plays a click, and returns the covered squares that it clicked on. A chord that loses counts only for its mine. */
function squaresClicked(game: Game, click: Click): Square[] {
  const covered = squaresUnder(game, click);
  if (!applyClick(game, click) || click[0] === "flag" || click[0] === "question") return [];
  return game.status === "lost" ? [explodedSquare(game)] : covered;
}

/** It must be asked before the click, since an opening may clear a wrong flag. */
function chordOf(game: Game, field: Minefield, [action, row, col]: Click): Chord | null {
  if (action !== "chord") return null;
  const isWrongFlag = (near: Square): boolean => game.faceAt(...near) === "flag" && !field.isMine(...near);
  return { row, col, wrongFlags: neighbours(game, row, col).filter(isWrongFlag) };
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

/** The clicks before `firstClick` are played, but their moves are left out. */
export function playThrough(recording: Recording, firstClick = 0): PlayedThrough {
  const { layout, clicks, times } = recording;
  const isGraded = recording.unfairMode === undefined;
  const game = gameOf(recording, 0);
  // The referee watches this copy, in which a chord opens its squares one at a time.
  const field = new Minefield(layout);
  const referee = new Referee(new FieldView(field));
  const isOpenInGame = (row: number, col: number): boolean => typeof game.faceAt(row, col) === "number";
  const moves: GradedMove[] = [];
  let survival = 1;
  clicks.forEach((played, click) => {
    const chord = chordOf(game, field, played);
    const squares = squaresClicked(game, played);
    const isWanted = click >= firstClick;
    const verdicts =
      isGraded && isWanted ? verdictsOn(squares, field, referee) : squares.map(() => NO_VERDICT);
    const guesses = verdicts.filter(({ risk }) => risk);
    if (guesses.length > 0 && game.status !== "lost")
      survival *= guesses.length > 1 ? referee.safetyOf(squares) : 1 - (guesses[0].risk ?? 0);
    // An opening may spread to a later square of a chord, which is then no move. The first guess is one all the same.
    const firstGuess = verdicts.findIndex(({ risk }) => risk);
    squares.forEach(([row, col], at) => {
      if (field.numberAt(row, col) !== COVERED && at !== firstGuess) return;
      field.openWithin(row, col, isOpenInGame);
      if (isWanted) moves.push({ row, col, seconds: times?.[click] ?? null, ...verdicts[at], click, chord });
    });
  });
  return { game, moves, survival: isGraded ? survival : null };
}
