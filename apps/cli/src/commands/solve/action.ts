import { generateNoGuessLayout } from "@sweeplab/analysis";
import {
  boardName,
  chanceText,
  countOf,
  Game,
  generateLayout,
  type Layout,
  printable,
  shellCommand,
} from "@sweeplab/core";
import {
  dealOfLayouts,
  replayCommand,
  type SolverSpec,
  slipsOf,
  solverSpec,
  ThreadPool,
} from "@sweeplab/experiment";
import { beginRecorded, type GameRecord, type MatchStart } from "@sweeplab/play";
import { DEFAULT_SOLVER, StagedSolver } from "@sweeplab/solver";
import { seenBoard } from "../../board-text.js";
import { EXIT } from "../../exit.js";
import { readLayoutFile } from "../../input.js";
import { note, print, printJson } from "../../output.js";
import {
  BOARD_FLAGS,
  dealFor,
  isOn,
  type RequestOf,
  readRequest,
  refuseFlags,
  SEEDED,
  text,
  timeout,
  wholeNumber,
} from "../../request.js";
import { hasFullScreen } from "../../screen/process.js";

const FLAGS = {
  ...BOARD_FLAGS,
  solver: text,
  game: wholeNumber(),
  timeout,
  noGuess: isOn,
  watch: isOn,
  json: isOn,
};

const LINES_PER_WRITE = 10_000;

interface Setup {
  readonly layout: Layout;
  readonly start: MatchStart;
  readonly replay: string;
}

async function setUp(
  path: string | undefined,
  request: RequestOf<typeof FLAGS>,
  solver: string,
): Promise<Setup> {
  const { game = 0, noGuess = false, firstClick } = request;
  if (path === undefined) {
    const deal = dealFor(request);
    const layout = (noGuess ? generateNoGuessLayout : generateLayout)(deal.board, { ...deal, game });
    const start = { start: deal.start, startIsSafe: deal.firstClick !== "any" || noGuess, game };
    return { layout, start, replay: replayCommand(deal, solver, game) + (noGuess ? " --no-guess" : "") };
  }
  refuseFlags(request, [...SEEDED, "noGuess"], "a layout file");
  const layout = await readLayoutFile(path, request.game);
  const { start } = dealOfLayouts([layout], { firstClick, start: request.start });
  if (layout.mined[start[0] * layout.width + start[1]])
    note(`The start square ${start} holds a mine. Choose another with --start.`);
  const words = ["sweeplab", "solve", path, "--start", String(start), "--solver", solver];
  if (game > 0) words.push("--game", String(game));
  return { layout, start: { start, startIsSafe: false, game }, replay: shellCommand(words) };
}

/** A user's solver plays as in a run, so that a hang or a crash is reported in the same way. */
async function record(solver: SolverSpec, { layout, start }: Setup): Promise<GameRecord> {
  if (solver.kind === "built-in") {
    const { match, finish } = beginRecorded(layout, start);
    match.play(new StagedSolver(solver.builtIn));
    return finish();
  }
  const pool = await ThreadPool.open(1, [solver]);
  return pool.recordGame(solver, layout, start).finally(() => pool.close());
}

async function printGame(solver: string, { layout }: Setup, { outcome, moves }: GameRecord): Promise<void> {
  await print(`${printable(solver)} plays ${boardName(layout)}\n\n`);
  const squareWidth = `${layout.height - 1},${layout.width - 1}`.length;
  for (let first = 0; first < moves.length; first += LINES_PER_WRITE) {
    const lines = moves.slice(first, first + LINES_PER_WRITE).map(({ row, col, risk, reason }, i) => {
      const kind = risk === 0 ? "safe" : `risk ${chanceText(risk)}`;
      return `${String(first + i + 1).padStart(String(moves.length).length)}. open ${`${row},${col}`.padEnd(squareWidth)}  ${kind.padEnd(10)}  ${printable(reason)}\n`;
    });
    await print(lines.join(""));
  }
  const game = new Game(layout);
  for (const { row, col } of moves) game.open(row, col);
  const guesses = moves.slice(1).filter(({ risk }) => risk > 0).length;
  const last = moves.at(-1);
  const ending = {
    won: "Won",
    lost: `Lost on the mine at ${last?.row},${last?.col}`,
    error: "Stopped by an error",
  }[outcome];
  await print(
    `\n${seenBoard(game)}${ending} after ${countOf(moves.length, "move")}, with ${countOf(guesses, "guess", "guesses")}.\n`,
  );
}

export async function solve(path: string | undefined, flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  if (request.watch) refuseFlags(request, ["json"], "--watch");
  const solver = solverSpec(request.solver ?? DEFAULT_SOLVER, request);
  if (solver.kind === "built-in") slipsOf([solver], request).forEach(note);
  const setup = await setUp(path, request, solver.name);
  const game = await record(solver, setup);
  if (request.watch && hasFullScreen()) {
    const [{ runFullScreen }, { WatchApp }] = await Promise.all([
      import("../../screen/full-screen.js"),
      import("./watch-app.js"),
    ]);
    process.exitCode = await runFullScreen(new WatchApp(setup.layout, game, solver.name, setup.replay));
  } else if (request.json) await printJson(game);
  else {
    if (request.watch) note("--watch needs a terminal, so the moves are printed.");
    await printGame(solver.name, setup, game);
  }
  if (game.outcome === "error") {
    note(`error: The game was an error: ${game.error}`);
    process.exitCode = EXIT.failed;
  }
}
