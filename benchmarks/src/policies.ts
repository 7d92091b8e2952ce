// Ways to play from `rows`, for the benchmark of agents. They depend on the game alone, so they repeat.
import { type Board, COVERED, ROW_SIGNS, type Square, squareOf, viewOfPosition } from "@sweeplab/core";
import { BUILT_IN, StagedSolver } from "@sweeplab/solver";

export const BATCH = 256;

export interface ServedGame extends Board {
  readonly id: number;
  readonly rows: readonly string[];
  readonly outcome?: string | null;
  readonly probabilities?: readonly (readonly (number | null)[])[];
}

export type Policy = (game: ServedGame) => Square[];

const exact = new StagedSolver(BUILT_IN.exact, false);

const allSafe: Policy = (game) => {
  const { width, height, mines } = game;
  const signs = game.rows.join("");
  const squares = new Int8Array(signs.length);
  for (let at = 0; at < signs.length; at++) squares[at] = ROW_SIGNS.indexOf(signs[at]) + COVERED;
  exact.newGame();
  return exact.nextMoves(viewOfPosition({ width, height, mines, squares })).map(({ row, col }) => [row, col]);
};

const blind: Policy = (game) => {
  const signs = game.rows.join("");
  const at = signs.indexOf("H", (31 * game.id + 37 * signs.split("H").length) % signs.length);
  return [squareOf(game, at < 0 ? signs.indexOf("H") : at)];
};

/** An untrained network makes the referee count at nearly every click. A trained one sends more squares. */
export const POLICIES: Readonly<Record<string, Policy>> = {
  "any covered square": blind,
  "exact, one square": (game) => allSafe(game).slice(0, 1),
  "exact, all safe squares": allSafe,
};
