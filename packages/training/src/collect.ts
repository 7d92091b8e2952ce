// Makes training data: at each guess of a game, several rival guesses are played out on the same fresh layouts.
import {
  type Board,
  COVERED,
  Dealer,
  defaultStart,
  type FirstClick,
  type Minefield,
  PRESETS,
  Random,
} from "@sweeplab/core";
import { DEEP, type Model } from "@sweeplab/solver";
import { type Candidate, ROUNDING } from "@sweeplab/solver/stages";
import { Player } from "./player.js";
import { Rollouts } from "./rollouts.js";

/** A position, and what some rival guesses went on to win from it. */
export interface Trial extends Board {
  /** Row after row, with `?` for a covered square. */
  readonly squares: string;
  readonly worths: readonly (readonly [row: number, col: number, worth: number])[];
}

/** The games of one seed. Most are Expert, and the rest keep the scores sound on other boards. */
const MIX: readonly (readonly [board: Board, firstClick: FirstClick, games: number])[] = [
  [PRESETS.expert, "safe", 700],
  [PRESETS.expert, "opening", 220],
  [PRESETS.intermediate, "safe", 30],
  [PRESETS.beginner, "safe", 20],
  [{ width: 10, height: 10, mines: 20 }, "safe", 20],
  [{ width: 10, height: 10, mines: 30 }, "safe", 10],
];

/** The noise in a mean of this many still dwarfs what the scores miss, so more positions would teach no more. */
const ROLLOUTS = 32;

/** The best few guesses are tried if they score this near the best, and each of the others with a small chance. */
const ALWAYS_TRIED = 4;
const NEAR = 0.03;
const OTHERS_TRIED = 0.04;

/** Games start alike, so the nth visit to a position is studied with a chance of n to this power. */
const THINNING = -0.6;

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

export class Collector {
  private readonly visits = new Map<string, number>();

  /** The seed must be below 1,000,000, where no published figure comes from. */
  collect(seed: number, model: Model): Trial[] {
    return MIX.flatMap(([board, firstClick, games], part) => {
      const start = defaultStart(board, firstClick);
      const dealer = new Dealer({ board, firstClick, start, seed });
      const random = new Random(seed, 2 ** 40 + part);
      const player = new Player(dealer.layout(0), { ...DEEP, model });
      const rollouts = new Rollouts(player.layout, random, model);
      return Array.from({ length: games }).flatMap((_, game) => {
        player.begin(dealer.layout(part * 100_000 + game));
        player.field.open(...start);
        return [...this.play(player, rollouts, random)].map((trial) => ({ ...board, ...trial }));
      });
    });
  }

  private *play(player: Player, rollouts: Rollouts, random: Random): Generator<Omit<Trial, keyof Board>> {
    const { knowledge } = player.counter;
    for (let guess = player.playToGuess(); guess && guess.stage !== "endgame"; guess = player.playToGuess()) {
      const rivals = guess.stage === "lookahead" ? rivalsAmong(guess.candidates, random) : [];
      const squares = squaresOf(player.field);
      const visit = (this.visits.get(squares) ?? 0) + 1;
      this.visits.set(squares, visit);
      if (rivals.length > 1 && random.fraction() < visit ** THINNING) {
        const worths = rollouts.compare(player, rivals, ROLLOUTS);
        yield {
          squares,
          worths: rivals.map((square, at) => [knowledge.rowOf(square), knowledge.colOf(square), worths[at]]),
        };
      }
      player.open(guess.square);
    }
  }
}
