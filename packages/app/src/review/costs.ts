// What each guess of a game cost, and which were mistakes.
import {
  type Cost,
  isCostly,
  isForcedEarly,
  isGuess,
  type ProofKind,
  priceMove,
  proofKindAt,
  type Work,
} from "@sweeplab/analysis";
import { clamp, gameOf, type Position, type Recording } from "@sweeplab/core";
import { type GradedMove, type Opened, type PlayedThrough, squaresUnder, type Verdict } from "./moves.js";

/** What a move has in place of a cost: one that is no guess, or a guess on a board that is too large or too entangled. */
const NO_COST = { winChance: null, cost: null, costInterval: null, exact: null } as const;

interface Blame {
  /** Null where the game has no grades. */
  readonly mistake: boolean | null;
  /** The proof that a mistake overlooked: that of the mine that it opened, or else of the safe square that it passed over. */
  readonly missed: ProofKind | null;
}

export type ReviewedMove = GradedMove & (Cost | typeof NO_COST) & Blame;

// All the guesses of a game share about half a second of work. They are taken from the last back, since late ones need less and
// leave the rest to the others. A fatal guess gets the most, and none gets too little for a figure.
const FOR_GAME: Work = { search: 100_000_000, rollouts: 2_200_000 };
export const MOST_FOR_GUESS: Work = { search: 60_000_000, rollouts: 1_200_000 };
const LEAST_FOR_GUESS: Work = { search: 2_000_000, rollouts: 100_000 };
/** More rollouts, for the forced guesses of a game that are too close to call. */
export const RESERVE = 1_200_000;
/** The chances at the two ends of a game serve only its graph, so they may be rough. */
const FOR_GRAPH: Work = { search: 10_000_000, rollouts: 300_000 };

function workOf(amount: (kind: keyof Work) => number): Work {
  return { search: amount("search"), rollouts: amount("rollouts") };
}

type Guess = Opened & Verdict;

export function isGuessed<Move extends GradedMove>(move: Move): move is Move & Guess {
  return move.grade !== null && isGuess(move.grade);
}

function missedBy({ row, col, grade, best }: Guess, before: Position): ProofKind | null {
  if (grade === "doomed") return proofKindAt(before, [row, col]);
  return grade === "needless" && best?.risk === 0 ? proofKindAt(before, [best.row, best.col]) : null;
}

/** A chord is one choice, however many of its squares are guesses. So the first of them bears its whole cost. */
function withCosts(
  recording: Recording,
  guesses: readonly Guess[],
  work: Work,
  reserve: number,
): [ReviewedMove[], spent: Work] {
  const [{ click, best }] = guesses;
  const game = gameOf(recording, click);
  const before = game.position();
  const isSurelyMistake = guesses.some(({ grade }) => grade !== "forced");
  const isFree = guesses.length === 1 && guesses[0].chord === null && isForcedEarly(guesses[0]);
  const move = isFree ? null : squaresUnder(game, recording.clicks[click]);
  const { cost, perfect, spent } = priceMove(
    before,
    move,
    best?.risk ? [best.row, best.col] : null,
    work,
    isSurelyMistake ? 0 : reserve,
  );
  const mistake = isSurelyMistake || isCostly(cost ?? NO_COST);
  const reviewed = guesses.map((guess, nth): ReviewedMove => {
    const own = cost && nth > 0 ? { ...cost, cost: 0, costInterval: [0, 0] as const } : (cost ?? NO_COST);
    return {
      ...guess,
      best: perfect ?? best,
      ...own,
      mistake,
      missed: nth === 0 ? missedBy(guess, before) : null,
    };
  });
  return [reviewed, spent];
}

/** Only its cost tells whether a forced guess was a mistake, so it gets more of the work than any other. */
function sharesOf([{ grade }]: readonly Guess[]): number {
  return grade === "forced" ? 3 : 1;
}

/** `effort` multiplies the work. The cost of a fatal guess does not depend on which moves come before it. */
export function costMoves(recording: Recording, { moves, game }: PlayedThrough, effort = 1): ReviewedMove[] {
  const byClick = new Map<number, Guess[]>();
  for (const guess of moves.filter(isGuessed))
    byClick.set(guess.click, [...(byClick.get(guess.click) ?? []), guess]);
  const reviewed = new Map<GradedMove, ReviewedMove>();
  let left = FOR_GAME;
  let reserve = effort * RESERVE;
  let sharesLeft = [...byClick.values()].reduce((sum, guesses) => sum + sharesOf(guesses), 0);
  for (const guesses of [...byClick.values()].reverse()) {
    const isFatal = game.status === "lost" && guesses[0] === moves.at(-1);
    const share = isFatal ? 1 : sharesOf(guesses) / sharesLeft;
    const work = workOf(
      (kind) => effort * clamp(share * left[kind], LEAST_FOR_GUESS[kind], MOST_FOR_GUESS[kind]),
    );
    const [withCost, spent] = withCosts(recording, guesses, work, reserve);
    reserve -= Math.max(0, spent.rollouts - work.rollouts);
    left = workOf((kind) => left[kind] - Math.min(spent[kind], work[kind]) / effort);
    sharesLeft -= sharesOf(guesses);
    for (const [at, guess] of guesses.entries()) reviewed.set(guess, withCost[at]);
  }
  return moves.map(
    (move) =>
      reviewed.get(move) ?? {
        ...move,
        ...NO_COST,
        mistake: move.grade === null ? null : false,
        missed: null,
      },
  );
}

/** The chance to win just before a click. Null where it cannot be found. */
export function chanceBefore(recording: Recording, click: number, effort = 1): number | null {
  const work = workOf((kind) => effort * FOR_GRAPH[kind]);
  return priceMove(gameOf(recording, click).position(), null, null, work).cost?.winChance ?? null;
}
