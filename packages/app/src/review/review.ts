// A recorded game's figures: its outcome, speed and luck.
import { type LayoutFigures, layoutFigures, type ProofPattern, proofKindAt } from "@sweeplab/analysis";
import {
  type Board,
  type ClickCounts,
  countClicks,
  gameOf,
  InputError,
  type Recording,
  threeBV,
  withMines,
} from "@sweeplab/core";
import { costMoves, isGuessed, type ReviewedMove } from "./costs.js";
import { type GraphPoint, graphOf } from "./graph.js";
import { playThrough } from "./moves.js";

export interface Pause {
  readonly seconds: number;
  /** The index of the move that ended it. */
  readonly move: number;
  /** What there was to find: a kind of proof, or a guess. Null where the game has no grades. */
  readonly pattern: ProofPattern | "guess" | null;
}

/** The JSON of the `review` command. */
export interface Review extends ClickCounts, LayoutFigures {
  readonly board: Board;
  /** When it was played, where its file says so. */
  readonly date: string | null;
  readonly outcome: "won" | "lost" | "unfinished";
  readonly seconds: number | null;
  readonly bbbv: number;
  /** How much of the 3BV was cleared. */
  readonly solvedBbbv: number;
  readonly bbbvPerSecond: number | null;
  /** The sum of `left`, `right` and `chords`, which count the clicks that changed nothing too. */
  readonly clicks: number;
  /** The cleared 3BV for each click. */
  readonly efficiency: number | null;
  /** Why the moves have no grades, or null if they have. */
  readonly ungraded: string | null;
  /** The chance of surviving all the guesses that were survived. Null without grades. */
  readonly survival: number | null;
  /** Whether the fatal click was no mistake. Null unless the game was lost, and has grades. */
  readonly lostByLuck: boolean | null;
  /** The longest, longest first. */
  readonly pauses: readonly Pause[];
  readonly graph: readonly GraphPoint[];
  readonly moves: readonly ReviewedMove[];
}

const PAUSES = 3;

/** Every guess is either a mistake or a forced guess. */
export type MoveKind = "guess" | "mistake" | "forced guess";

/** The indexes of the moves of one kind. Of a chord's guesses only the first is listed, since they were one choice. */
export function movesOfKind({ moves }: Review, kind: MoveKind): number[] {
  const guesses = [...moves.keys()].filter((at) => isGuessed(moves[at]));
  return guesses
    .filter((at, nth) => nth === 0 || moves[guesses[nth - 1]].click !== moves[at].click)
    .filter((at) => kind === "guess" || moves[at].mistake === (kind === "mistake"));
}

/** The indexes of the mistakes, with the costliest first. */
export function mistakesByCost(review: Review): number[] {
  const costAt = (at: number): number => review.moves[at].cost ?? 0;
  return movesOfKind(review, "mistake").sort((a, b) => costAt(b) - costAt(a));
}

function patternOf(recording: Recording, move: ReviewedMove): Pause["pattern"] {
  if (move.grade !== "safe") return isGuessed(move) ? (move.missed?.pattern ?? "guess") : null;
  return proofKindAt(gameOf(recording, move.click).position(), [move.row, move.col]).pattern;
}

function longestPauses(recording: Recording, moves: readonly ReviewedMove[]): Pause[] {
  const { times } = recording;
  if (times === null) return [];
  // A pause runs from the last click that opened something, so that setting flags is part of the thought.
  return moves
    .map(({ click }, move) => ({
      seconds: move > 0 ? Number((times[click] - times[moves[move - 1].click]).toFixed(3)) : 0,
      move,
    }))
    .filter(({ seconds }) => seconds > 0)
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, PAUSES)
    .map((pause) => ({ ...pause, pattern: patternOf(recording, moves[pause.move]) }));
}

export function checkTrusted({ fault }: Recording): void {
  if (!fault) return;
  const text = `This replay gives its layout, but its moves cannot be reviewed. ${fault}`;
  throw new InputError("untrusted-moves", {}, text);
}

/** `effort` multiplies the work that goes into the costs. */
export function reviewOf(recording: Recording, effort = 1): Review {
  const { layout, seconds, unfairMode } = recording;
  checkTrusted(recording);
  const played = playThrough(recording);
  const { game, survival } = played;
  const moves = costMoves(recording, played, effort);
  const { left, right, chords } = recording.counts ?? countClicks(recording.clicks);
  const clicks = left + right + chords;
  const hasLuck = game.status === "lost" && unfairMode === undefined;
  const bbbv = threeBV(layout);
  const solvedBbbv = bbbv - threeBV(layout, game.position());
  return {
    board: withMines(layout),
    date: recording.date ?? null,
    outcome: game.status === "playing" ? "unfinished" : game.status,
    seconds: seconds === null ? null : Number(seconds.toFixed(3)),
    bbbv,
    solvedBbbv,
    bbbvPerSecond: seconds ? solvedBbbv / seconds : null,
    clicks,
    left,
    right,
    chords,
    efficiency: clicks > 0 ? solvedBbbv / clicks : null,
    ...layoutFigures(layout),
    ungraded:
      unfairMode === undefined
        ? null
        : `The moves are not graded, since the game was played in ${unfairMode}.`,
    survival,
    lostByLuck: hasLuck ? !moves[moves.length - 1].mistake : null,
    pauses: longestPauses(recording, moves),
    graph: graphOf(recording, moves, game.status, effort),
    moves,
  };
}
