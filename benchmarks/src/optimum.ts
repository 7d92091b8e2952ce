import { examineStarts } from "@sweeplab/analysis";
import { Match } from "@sweeplab/arena";
import { type Board, boardName, dealOf, type Layout, withCommas } from "@sweeplab/core";
import { BUILT_IN, type SolverName, StagedSolver } from "@sweeplab/solver";
import { cpuMillis, printTable } from "./measure.js";

const BOARDS: readonly Board[] = [
  { width: 4, height: 4, mines: 4 },
  { width: 4, height: 4, mines: 6 },
  { width: 5, height: 4, mines: 4 },
  { width: 5, height: 4, mines: 5 },
  { width: 5, height: 5, mines: 4 },
  { width: 5, height: 5, mines: 5 },
];

/** These roll no dice, so one game on each layout gives their exact win rates. */
const SOLVERS: readonly SolverName[] = ["deep", "lookahead", "exact"];

/** Every way to lay more mines on the squares from `first` on. Each overwrites the last. */
function* everyLayout(layout: Layout, first: number, mines: number): Generator<Layout> {
  if (mines === 0) {
    yield layout;
    return;
  }
  for (let square = first; square <= layout.mined.length - mines; square++) {
    layout.mined[square] = 1;
    yield* everyLayout(layout, square + 1, mines - 1);
    layout.mined[square] = 0;
  }
}

/** How many layouts a solver wins from a safe corner. */
function winsOf(name: SolverName, board: Board): number {
  const empty = { ...board, mined: new Uint8Array(board.width * board.height) };
  const match = new Match(empty);
  const solver = new StagedSolver(BUILT_IN[name], false);
  let wins = 0;
  for (const layout of everyLayout(empty, 1, board.mines)) {
    match.begin(layout, { start: [0, 0], startIsSafe: true, game: 0 });
    const outcome = match.play(solver);
    if (outcome === "error") throw new Error(`A game of ${name} was an error: ${match.error}`);
    if (outcome === "won") wins++;
  }
  return wins;
}

export function benchOptimum(only: string): void {
  const rows = BOARDS.filter((board) => boardName(board).includes(only)).map((board) => {
    const before = cpuMillis();
    const { winChance, layouts } = examineStarts(dealOf(board));
    const seconds = (cpuMillis() - before) / 1000;
    if (winChance === null) throw new Error(`The search of ${boardName(board)} did not finish.`);
    return [
      boardName(board),
      withCommas(Number(layouts)),
      `${(100 * winChance).toFixed(2)}%`,
      ...SOLVERS.map((name) => (100 * (winChance - winsOf(name, board) / Number(layouts))).toFixed(2)),
      seconds.toFixed(1),
    ];
  });
  printTable(
    "Points below perfect play, over every layout, from a safe corner",
    ["Board", "Layouts", "Perfect", ...SOLVERS, "Seconds for all starts"],
    rows,
  );
}
