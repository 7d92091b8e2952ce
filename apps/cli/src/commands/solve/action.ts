import { dealerFor, divergenceOf, gradeMoves } from "@sweeplab/analysis";
import { beginRecorded, type GameRecord, type MatchStart } from "@sweeplab/arena";
import { isAgent, type SolverSpec, solverSpecs } from "@sweeplab/arena/players";
import type { Layout } from "@sweeplab/core";
import { commandLine } from "@sweeplab/core/command-line";
import { dealOfLayouts, replayCommand } from "@sweeplab/experiment";
import { DEFAULT_SOLVER, StagedSolver } from "@sweeplab/solver";
import { EXIT } from "../../exit.js";
import { readLayoutFile } from "../../input.js";
import { note, print, printJson, printPieces } from "../../output.js";
import {
  BOARD_FLAGS,
  dealFor,
  FIRST_CLICK_OF_FILES,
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
import { describeDivergence, describeGame } from "./describe.js";
import { openOwnPlayer } from "./own-player.js";

const FLAGS = {
  ...BOARD_FLAGS,
  solver: text,
  game: wholeNumber(),
  id: wholeNumber(),
  timeout,
  startup: timeout,
  noGuess: isOn,
  audit: isOn,
  against: text,
  watch: isOn,
  json: isOn,
};

interface Setup {
  readonly layout: Layout;
  readonly start: MatchStart;
  /** Deals this board to this solver again. A solver that plays at random may then play it otherwise. */
  readonly command: string;
}

async function setUp(
  path: string | undefined,
  request: RequestOf<typeof FLAGS>,
  solver: string,
): Promise<Setup> {
  const { game = 0, id, firstClick } = request;
  if (path === undefined) {
    const deal = dealFor(request);
    const layout = dealerFor(deal).layout(game);
    const start = { start: deal.start, startIsSafe: deal.firstClick !== "any", game, id };
    const flags = id === undefined ? [] : ["--id", String(id)];
    return { layout, start, command: replayCommand(deal, solver, game, undefined, ...flags) };
  }
  refuseFlags(request, [...SEEDED, "noGuess", "id"], "a layout file");
  if (request.start) refuseFlags(request, ["firstClick"], FIRST_CLICK_OF_FILES);
  const layout = await readLayoutFile(path, request.game);
  const { start } = dealOfLayouts([layout], { firstClick, start: request.start });
  if (layout.mined[start[0] * layout.width + start[1]])
    note(`The start square ${start} holds a mine. Choose another with --start.`);
  const words = ["sweeplab", "solve", path, "--start", String(start), "--solver", solver];
  if (game > 0) words.push("--game", String(game));
  return { layout, start: { start, startIsSafe: false, game }, command: commandLine(words) };
}

async function record(solver: SolverSpec, { layout, start }: Setup): Promise<GameRecord> {
  if (solver.kind === "built-in") {
    const { match, finish } = beginRecorded(layout, start);
    match.play(new StagedSolver(solver.builtIn));
    return finish();
  }
  const player = await openOwnPlayer(solver);
  return player.recordGame(layout, start).finally(() => player.close?.());
}

export async function solve(path: string | undefined, flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  if (request.watch) refuseFlags(request, ["json", "audit", "against"], "--watch");
  const { solver: name = DEFAULT_SOLVER, against } = request;
  const names = against === undefined ? [name] : [name, against];
  const solvers = solverSpecs(names, request);
  if (!solvers.some(isAgent)) refuseFlags(request, ["id"], "solvers that are no agents");
  const solver = solvers[0];
  const rival = solvers.at(1);
  const setup = await setUp(path, request, solver.name);
  const { layout } = setup;
  const played = await record(solver, setup);
  const graded = request.audit || rival ? gradeMoves(layout, played.moves) : [];
  const game = request.audit ? { ...played, moves: graded } : played;
  const other = rival && (await record(rival, setup));
  const parting = other ? divergenceOf(layout, graded, gradeMoves(layout, other.moves)) : null;
  const outcomes = other ? [game.outcome, other.outcome] : [game.outcome];
  const divergence = parting && { ...parting, outcomes };
  if (request.watch && hasFullScreen()) {
    const { runFullScreen } = await import("../../screen/full-screen.js");
    const { WatchScreen } = await import("./watch-screen.js");
    await runFullScreen(new WatchScreen(setup.layout, game, solver.name, setup.command));
  } else if (request.json) await printJson(other ? { ...game, divergence } : game);
  else {
    if (request.watch) note("--watch needs a terminal, so the moves are printed.");
    await printPieces(describeGame(solver.name, layout, game));
    if (other) await print(`\n${describeDivergence(names, outcomes, parting)}`);
  }
  if (game.outcome === "error") note(`error: The game was an error: ${game.error}`);
  if (other?.outcome === "error") note(`error: The game of ${rival?.name} was an error: ${other.error}`);
  if (outcomes.includes("error")) process.exitCode = EXIT.failed;
}
