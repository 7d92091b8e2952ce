// A recorded game's figures: its outcome, speed and luck.
import { isGuess } from "@sweeplab/analysis";
import {
  type Board,
  type ClickCounts,
  countClicks,
  InputError,
  type Recording,
  threeBV,
  withMines,
} from "@sweeplab/core";
import { playThrough, type ReviewedMove } from "./moves.js";

export interface Pause {
  readonly seconds: number;
  /** The index of the move that ended it. */
  readonly move: number;
}

/** The JSON of the `review` command. */
export interface Review extends ClickCounts {
  readonly board: Board;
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
  /** Whether the fatal click was a forced guess. Null unless the game was lost, and has grades. */
  readonly lostByLuck: boolean | null;
  /** The longest, longest first. */
  readonly pauses: readonly Pause[];
  readonly moves: readonly ReviewedMove[];
}

const PAUSES = 3;

function isMistake({ grade }: ReviewedMove): boolean {
  return grade === "needless" || grade === "doomed";
}

/** Every guess is either a mistake or forced. */
export type MoveKind = "guess" | "mistake" | "forced guess";

/** The indexes of the moves of one kind. */
export function movesOfKind({ moves }: Review, kind: MoveKind): number[] {
  const isOfKind = (move: ReviewedMove): boolean =>
    move.grade !== null &&
    isGuess(move.grade) &&
    (kind === "guess" || isMistake(move) === (kind === "mistake"));
  return [...moves.keys()].filter((at) => isOfKind(moves[at]));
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

export function reviewOf(recording: Recording): Review {
  const { layout, times, seconds, unfairMode, fault } = recording;
  if (fault)
    throw new InputError(
      "untrusted-moves",
      {},
      `This replay gives its layout, but its moves cannot be reviewed. ${fault}`,
    );
  const { game, moves, survival } = playThrough(recording);
  const { left, right, chords } = recording.counts ?? countClicks(recording.clicks);
  const clicks = left + right + chords;
  const hasLuck = game.status === "lost" && unfairMode === undefined;
  const bbbv = threeBV(layout);
  const solvedBbbv = bbbv - threeBV(layout, game.position());
  return {
    board: withMines(layout),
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
    ungraded:
      unfairMode === undefined
        ? null
        : `The moves are not graded, since the game was played in ${unfairMode}.`,
    survival,
    lostByLuck: hasLuck ? !isMistake(moves[moves.length - 1]) : null,
    pauses: longestPauses(moves, times),
    moves,
  };
}
