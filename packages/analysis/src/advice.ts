import type { Square } from "@sweeplab/core";
import { type EndgameLimits, NO_CLUE, type Reasoner, SAFE, type Solution } from "@sweeplab/inference";
import { type Guess, Guesser, type PlayedMove, type SolverOptions, whyGuess } from "@sweeplab/solver";

export interface ScoredMove {
  readonly row: number;
  readonly col: number;
  readonly risk: number;
  /** Higher is better. The analysis's `scoredBy` says what it measures. */
  readonly score: number;
}

/**
 * - `wins`: the chance of winning after the move with perfect play.
 * - `outlook`: the look-ahead's score, about the chance of surviving this guess and the next.
 * - `safety`: the chance that the square is safe.
 */
export type ScoredBy = "wins" | "outlook" | "safety";

export interface Advice {
  readonly best: PlayedMove;
  readonly runnersUp: readonly ScoredMove[];
  readonly bestScore: number;
  readonly scoredBy: ScoredBy;
}

const RUNNERS_UP = 4;

/** One position may take far more than a turn of a game: a second or two. */
const PATIENT_SEARCH: EndgameLimits = { layouts: 20_000, work: 400_000_000 };

/** What an effort may be. It multiplies the limits of a search. */
export const EFFORTS = "a number above 0, up to 1000000";

export function isEffort(effort: unknown): boolean {
  return typeof effort === "number" && effort > 0 && effort <= 1_000_000;
}

export function withEffort({ layouts, work }: EndgameLimits, effort: number): EndgameLimits {
  return { layouts: effort * layouts, work: effort * work };
}

/** The squares that are proved safe and yet to be opened, and whose numbers are not known already. */
export function informativeSquares({ deducer: { proofs, safeCount }, knowledge }: Reasoner): number[] {
  const informative: number[] = [];
  for (let at = 0; at < 3 * safeCount; at += 3)
    if (knowledge.undecided[proofs[at]] !== 0) informative.push(proofs[at]);
  return informative.sort((a, b) => a - b);
}

/** Any safe square is as good as another, so the best to show is the first that clues proved: its proof is short. */
export function firstProvedSafe({ knowledge, deducer }: Reasoner): Square {
  const [first, clue] = deducer.proofs;
  const square = clue === NO_CLUE ? knowledge.state.indexOf(SAFE) : first;
  return [knowledge.rowOf(square), knowledge.colOf(square)];
}

/** Perfect play on the whole board, where the search ends. Squares proved safe are yet to be opened. */
export function solveFully(reasoner: Reasoner, effort = 1): Solution | null {
  const limits = withEffort(PATIENT_SEARCH, effort);
  if (reasoner.counter.total.layouts > limits.layouts) return null;
  const { endgame, deducer } = reasoner;
  // Ranking the runners-up takes more work than finding the best, so it may fail where that does not.
  const best = endgame.solveBoard(limits, 1, informativeSquares(reasoner));
  return (best !== null && deducer.safeCount === 0 && endgame.solveBoard(limits, 1 + RUNNERS_UP)) || best;
}

function safestSquares({ counter }: Reasoner): (readonly [square: number, score: number])[] {
  const { squares, squareCount } = counter.frontier;
  const all = [...squares.subarray(0, squareCount), ...counter.interiorSquares(1 + RUNNERS_UP)];
  return all.map((square) => [square, 1 - counter.riskAt(square)] as const).sort((a, b) => b[1] - a[1]);
}

/** The best guess of a position with no safe square. A solver that searches endgames follows `solution`. */
export function adviseGuess(reasoner: Reasoner, options: SolverOptions, solution: Solution | null): Advice {
  const { counter, knowledge } = reasoner;
  const guesser = new Guesser(reasoner, options);
  const guess: Guess =
    solution !== null && options.endgame > 0
      ? { stage: "endgame", square: solution.moves[0].square, solution }
      : guesser.guess(true);
  let scoredBy: ScoredBy = "safety";
  let scores: (readonly [square: number, score: number])[];
  if (guess.stage === "endgame") {
    scoredBy = "wins";
    scores = guess.solution.moves.map(({ square, wins }) => [square, wins / guess.solution.layouts]);
  } else if (guess.stage === "lookahead" || guess.stage === "narrowed") {
    scoredBy = "outlook";
    scores = guess.candidates.map(({ square, score }) => [square, score]);
  } else scores = safestSquares(reasoner);
  const moveAt = (square: number): Omit<ScoredMove, "score"> => ({
    row: knowledge.rowOf(square),
    col: knowledge.colOf(square),
    risk: counter.riskAt(square),
  });
  const others = scores.filter(([square]) => square !== guess.square).slice(0, RUNNERS_UP);
  return {
    best: { ...moveAt(guess.square), reason: whyGuess(guess, counter) },
    runnersUp: others.map(([square, score]) => ({ ...moveAt(square), score })),
    bestScore:
      scoredBy === "safety"
        ? 1 - counter.riskAt(guess.square)
        : scores.filter(([square]) => square === guess.square)[0][1],
    scoredBy,
  };
}
