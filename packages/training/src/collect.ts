// Makes training data: at each guess of a game, several rival guesses are played out on the same fresh layouts.

import type { SelfPlayer } from "@sweeplab/analysis";
import { type Board, COVERED, type Minefield, Random } from "@sweeplab/core";
import type { Model, SolverOptions } from "@sweeplab/solver";
import { type Candidate, ROUNDING } from "@sweeplab/solver/stages";
import { gamesOf } from "./games.js";
import { LEARNED, Rollouts } from "./rollouts.js";

/** A position, and what some rival guesses went on to win from it. */
export interface Trial extends Board {
  /** Row after row, with `?` for a covered square. */
  readonly squares: string;
  /** Each rival, with its chance to win. */
  readonly worths: readonly (readonly [row: number, col: number, worth: number])[];
}

/** How the games are played. The shortlist is wide, so that there are rivals to choose from. */
const COLLECTING: SolverOptions = { ...LEARNED, candidates: 18, margin: 0.15, endgame: 100 };

/**
 * How many layouts each rival is played out on. Fewer on more positions would teach as much, but each position's
 * features take time too.
 */
const ROLLOUTS = 32;

/** Up to so many layouts, a narrowed search is no dearer than rollouts, and has no noise. */
export const SEARCH = { layouts: 10_000, work: 50_000_000, breadth: 3 } as const;

/** The best few guesses are tried if they score this near the best, and each of the others with a small chance. */
const ALWAYS_TRIED = 4;
const NEAR = 0.04;
const OTHERS_TRIED = 0.05;

/**
 * The chance that a position becomes a trial. Games start alike, so its nth visit has one over the root of n. The scores
 * miss several times as much once few squares are left, and rollouts are short there, so earlier positions are thinned.
 */
function chanceOfTrial(visit: number, undecided: number): number {
  return (1 / Math.sqrt(visit)) * Math.min(1, 100 / undecided);
}

function squaresOf(field: Minefield): string {
  return Array.from(field.position().squares, (number) => (number === COVERED ? "?" : number)).join("");
}

/** Dead squares are left out, and so are mirror images, which have the same score. */
function rivalsAmong(ranked: readonly Candidate[], random: Random): number[] {
  const isDistinct = ({ outlook, score }: Candidate, at: number): boolean =>
    (outlook?.numbers ?? 0) > 1 && (at === 0 || ranked[at - 1].score - score > ROUNDING);
  const isTried = ({ score }: Candidate, place: number): boolean =>
    (place < ALWAYS_TRIED && score > ranked[0].score - NEAR) || random.fraction() < OTHERS_TRIED;
  const rivals = ranked.filter(isDistinct).filter(isTried);
  return rivals.map(({ square }) => square);
}

/** Null where there are too many layouts to search. */
function searched({ reasoner, counter }: SelfPlayer, rivals: readonly number[]): number[] | null {
  const search = reasoner.endgame.searchBoard(SEARCH);
  const wins = rivals.map((square) => search?.winsAfter(square) ?? 0);
  return wins.includes(0) ? null : wins.map((won) => won / counter.total.layouts);
}

export interface CollectJob {
  /** It plays the games and picks the rivals, so a guess that it overrates is put on trial. */
  readonly model: Model;
  readonly seed: number;
  readonly games: number;
}

/** The trials of one seed's games. */
export function collect({ model, seed, games }: CollectJob): Trial[] {
  const random = new Random(seed, 2 ** 42);
  const visits = new Map<string, number>();
  const trials: Trial[] = [];
  let tools: { player: SelfPlayer; rollouts: Rollouts } | undefined;
  for (const player of gamesOf(seed, games, { ...COLLECTING, model })) {
    if (tools?.player !== player) tools = { player, rollouts: new Rollouts(player.layout, random) };
    const { knowledge } = player.counter;
    const { width, height, mines } = player.layout;
    for (let guess = player.playToGuess(); guess && guess.stage !== "endgame"; guess = player.playToGuess()) {
      const rivals = guess.stage === "lookahead" ? rivalsAmong(guess.candidates, random) : [];
      const squares = squaresOf(player.field);
      const visit = (visits.get(`${mines} ${squares}`) ?? 0) + 1;
      visits.set(`${mines} ${squares}`, visit);
      if (rivals.length > 1 && random.fraction() < chanceOfTrial(visit, knowledge.undecidedCount)) {
        const results = searched(player, rivals) ?? tools.rollouts.compare(player, rivals, ROLLOUTS);
        const worths = rivals.map(
          (square, at) => [knowledge.rowOf(square), knowledge.colOf(square), results[at]] as const,
        );
        trials.push({ width, height, mines, squares, worths });
      }
      player.open(guess.square);
    }
  }
  return trials;
}
