// Fresh drills come from seeded games. All that follows from one clue at a time is played at once, so what is left to see
// takes more than that.
import {
  type Board,
  boardName,
  countOf,
  dealOf,
  FieldView,
  generateLayout,
  InputError,
  Minefield,
  Random,
} from "@sweeplab/core";
import { BUILT_IN, StagedSolver } from "@sweeplab/solver";
import { type Drill, type DrillFilter, drillOf, isWanted, solutionOf } from "./drill.js";

/** The search gives up after so many squares of board, or so many games, which takes a few seconds. */
const MOST_SQUARES = 250_000;
const MOST_GAMES = 2000;
/** A guess is worth asking for only if some square is this much riskier than the best. */
const LEAST_SPREAD = 0.1;
/** How often a game gives up a drill that fits, for a later one. Else all would come from its first moves. */
const PASSED_OVER = 0.6;

export interface FreshSeries extends DrillFilter {
  readonly board: Board;
  readonly seed: number;
}

/** A drill, and the game of the series that follows its own. */
export interface Found {
  readonly drill: Drill;
  readonly nextGame: number;
}

function drillIn({ board, seed, ...filter }: FreshSeries, game: number, solver: StagedSolver): Drill | null {
  const deal = dealOf(board, { seed, firstClick: "opening" });
  const field = new Minefield(generateLayout(board, { ...deal, game }));
  const view = new FieldView(field);
  const random = new Random(seed, game);
  let found: Drill | null = null;
  for (field.open(...deal.start); field.status === "playing"; ) {
    const easy = solver.nextMoves(view).filter(({ risk }) => risk === 0);
    if (easy.length === 0 || filter.pattern === "one-clue") {
      const position = field.position();
      const { move, probabilities } = solutionOf(position);
      if (move === null) break;
      const drill = drillOf(position, move);
      const hasChoice =
        move.risk === 0 || probabilities.some((risk) => risk < 1 && risk > move.risk + LEAST_SPREAD);
      if (hasChoice && isWanted(drill, filter)) found = drill;
      if (found === drill && random.fraction() > PASSED_OVER) break;
      field.open(move.row, move.col);
    }
    for (const { row, col } of easy) field.open(row, col);
  }
  return found;
}

/** The first drill from a game of the series on. It is refused if that kind is too rare on the board. */
export function freshDrill(series: FreshSeries, firstGame: number): Found {
  const { board, pattern, depth } = series;
  const solver = new StagedSolver(BUILT_IN.single, false);
  const games = Math.min(MOST_GAMES, Math.ceil(MOST_SQUARES / (board.width * board.height)));
  for (let game = firstGame; game < firstGame + games; game++) {
    const drill = drillIn(series, game, solver);
    if (drill) return { drill, nextGame: game + 1 };
  }
  const kind = [pattern && `the pattern ${pattern}`, depth !== undefined && `a depth of ${depth}`].filter(
    Boolean,
  );
  const text = `No drill ${kind.length > 0 ? `with ${kind.join(" and ")} ` : ""}came up in ${countOf(games, "game")} on ${boardName(board)}.`;
  throw new InputError("no-drill-found", {}, text, "Choose another depth or pattern, or a denser board.");
}
