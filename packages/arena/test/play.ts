import { Dealer, defaultStart } from "@sweeplab/core";
import { builtInSolver, StagedSolver } from "@sweeplab/solver";
import { Match } from "../src/index.js";

export const createSolver = (name: string, explains = true) =>
  new StagedSolver(builtInSolver(name), explains);

/** Plays seeded games, and returns each one's outcome and guesses. `watch` hears every move before it is played. */
export function playGames(
  board,
  solver,
  games: number,
  { firstClick = "safe", seed = 1, watch = undefined } = {},
) {
  const start = defaultStart(board, firstClick);
  const dealer = new Dealer({ board, firstClick, start, seed });
  const match = new Match(dealer.layout(0));
  const player = typeof solver === "string" ? createSolver(solver, false) : solver;
  const watched = {
    newGame: (view) => player.newGame?.(view),
    nextMoves(view) {
      const moves = player.nextMoves(view);
      watch?.(positionIn(view), moves);
      return moves;
    },
  };
  return Array.from({ length: games }, (_, game) => {
    match.begin(dealer.layout(game), { start, startIsSafe: firstClick !== "any", game });
    return { outcome: match.play(watched), guesses: match.guesses, error: match.error };
  });
}

function positionIn(view) {
  const { width, height, mines } = view;
  const squares = Int8Array.from({ length: width * height }, (_, at) =>
    view.at(Math.floor(at / width), at % width),
  );
  return { width, height, mines, squares };
}

export function winsOf(games): number {
  return games.filter(({ outcome }) => outcome === "won").length;
}
