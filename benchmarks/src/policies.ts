// Ways to play from `rows` or the odds, for the benchmark of agents. They depend on the game alone, so they repeat.
import { type Board, COVERED, ROW_SIGNS, type Square, squareOf, viewOfPosition } from "@sweeplab/core";
import { BUILT_IN, StagedSolver } from "@sweeplab/solver";

export const BATCH = 256;

export interface ServedGame extends Board {
  readonly id: number;
  readonly rows: readonly string[];
  readonly outcome?: string | null;
  readonly probabilities?: readonly (readonly (number | null)[])[];
}

type Choice = (game: ServedGame) => Square[];

export interface Policy {
  readonly choose: Choice;
  readonly guessesOnly: boolean;
}

/** Risks that are equal may be rounded differently, by far less than this. */
const ROUNDING = 1e-9;

const exact = new StagedSolver(BUILT_IN.exact, false);

const allSafe: Choice = (game) => {
  const { width, height, mines } = game;
  const signs = game.rows.join("");
  const squares = new Int8Array(signs.length);
  for (let at = 0; at < signs.length; at++) squares[at] = ROW_SIGNS.indexOf(signs[at]) + COVERED;
  exact.newGame();
  return exact.nextMoves(viewOfPosition({ width, height, mines, squares })).map(({ row, col }) => [row, col]);
};

const blind: Choice = (game) => {
  const signs = game.rows.join("");
  const at = signs.indexOf("H", (31 * game.id + 37 * signs.split("H").length) % signs.length);
  return [squareOf(game, at < 0 ? signs.indexOf("H") : at)];
};

const leastRisk: Choice = (game) => {
  const risks = (game.probabilities ?? []).flat().map((risk) => risk ?? Number.POSITIVE_INFINITY);
  const limit = Math.min(...risks) + ROUNDING;
  const at = risks.findIndex((risk) => risk <= limit);
  return [squareOf(game, at)];
};

/** An untrained network makes the referee count at nearly every click. A trained one sends more squares. */
export const POLICIES: Readonly<Record<string, Policy>> = {
  "any covered square": { choose: blind, guessesOnly: false },
  "exact, one square": { choose: (game) => allSafe(game).slice(0, 1), guessesOnly: false },
  "exact, all safe squares": { choose: allSafe, guessesOnly: false },
  "least risk, guesses only": { choose: leastRisk, guessesOnly: true },
};
