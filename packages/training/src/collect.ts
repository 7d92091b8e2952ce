// Makes training data: at each guess of a game, several rival guesses are played out on the same fresh layouts.
import { type Board, COVERED, type Minefield, Random } from "@sweeplab/core";
import { DEEP, type Model } from "@sweeplab/solver";
import { type Candidate, ROUNDING } from "@sweeplab/solver/stages";
import { gamesOf, type Player } from "./player.js";
import { Rollouts } from "./rollouts.js";

/** A position, and what some rival guesses went on to win from it. */
export interface Trial extends Board {
  /** Row after row, with `?` for a covered square. */
  readonly squares: string;
  readonly worths: readonly (readonly [row: number, col: number, worth: number])[];
}

/** The noise in a mean of this many still dwarfs what the scores miss, so more positions would teach no more. */
const ROLLOUTS = 32;

/** The best few guesses are tried if they score this near the best, and each of the others with a small chance. */
const ALWAYS_TRIED = 4;
const NEAR = 0.03;
const OTHERS_TRIED = 0.04;

/** Games start alike, so the nth visit to a position is studied with a chance of n to this power. */
const THINNING = -0.8;

/** The scores miss several times as much once few squares are left, and rollouts are short there. So earlier positions are thinned. */
const FEW_SQUARES = 250;
const EARLIER_STUDIED = 0.5;

function squaresOf(field: Minefield): string {
  return Array.from(field.position().squares, (number) => (number === COVERED ? "?" : number)).join("");
}

/** Dead squares are left out, and so are mirror images, which have the same score. */
function rivalsAmong(ranked: readonly Candidate[], random: Random): number[] {
  return ranked
    .filter(
      ({ outlook, score }, at) =>
        (outlook?.numbers ?? 0) > 1 && (at === 0 || ranked[at - 1].score - score > ROUNDING),
    )
    .filter(
      ({ score }, place) =>
        (place < ALWAYS_TRIED && score > ranked[0].score - NEAR) || random.fraction() < OTHERS_TRIED,
    )
    .map(({ square }) => square);
}

export interface Collection {
  readonly model: Model;
  readonly seed: number;
  readonly games: number;
}

/** The trials of one seed's games. This is all that a training thread does. */
export function collect({ model, seed, games }: Collection): Trial[] {
  const random = new Random(seed, 2 ** 42);
  const visits = new Map<string, number>();
  const trials: Trial[] = [];
  let tools: { player: Player; rollouts: Rollouts } | undefined;
  // The third ply would only reorder the rivals, at most of a game's cost.
  for (const player of gamesOf(seed, games, { ...DEEP, third: 0, narrow: 0, model })) {
    if (tools?.player !== player) tools = { player, rollouts: new Rollouts(player.layout, random, model) };
    const { knowledge } = player.counter;
    const { width, height, mines } = player.layout;
    for (let guess = player.playToGuess(); guess && guess.stage !== "endgame"; guess = player.playToGuess()) {
      const rivals = guess.stage === "lookahead" ? rivalsAmong(guess.candidates, random) : [];
      const squares = squaresOf(player.field);
      const visit = (visits.get(squares) ?? 0) + 1;
      visits.set(squares, visit);
      const share = visit ** THINNING * (knowledge.undecidedCount > FEW_SQUARES ? EARLIER_STUDIED : 1);
      if (rivals.length > 1 && random.fraction() < share) {
        const results = tools.rollouts.compare(player, rivals, ROLLOUTS);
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
