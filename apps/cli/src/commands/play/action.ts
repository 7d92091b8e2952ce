import { existsSync } from "node:fs";
import { type App, DRILL_PATTERNS, fileOrigin, Session, StoredGames, seededOrigin } from "@sweeplab/app";
import { PRESETS, withMines } from "@sweeplab/core";
import { readLayoutFile } from "../../input.js";
import { note, print } from "../../output.js";
import {
  BOARD_FLAGS,
  choice,
  flagName,
  isOn,
  type RequestOf,
  readRequest,
  refuseFlags,
  SEEDED,
  text,
  usageError,
  wholeNumber,
} from "../../request.js";
import { hasFullScreen } from "../../screen/process.js";
import { gamesIn } from "../review/game-files.js";
import { inFolders } from "./json-folder.js";
import { playPlain } from "./plain.js";
import { drillPlain } from "./plain-drills.js";
import { clock, createApp, quit, useThisThread } from "./terminal-app.js";
import { timesTable } from "./times-table.js";

const FLAGS = {
  ...BOARD_FLAGS,
  game: wholeNumber(),
  layout: text,
  noGuess: isOn,
  plain: isOn,
  resume: isOn,
  times: isOn,
  drill: isOn,
  pattern: choice([...DRILL_PATTERNS, "any"]),
  depth: wholeNumber(1),
  from: text,
};
const DEALING = [...SEEDED, "firstClick", "noGuess"] as const;
const CHOOSING = [...DEALING, "layout", "start", "game"] as const;

type Request = RequestOf<typeof FLAGS>;

async function sessionFor(request: Request): Promise<Session> {
  const { board = PRESETS.beginner, mines, game, start, layout: path } = request;
  if (path === undefined)
    return Session.begin(seededOrigin({ ...request, board: withMines(board, mines) }), null, clock);
  refuseFlags(request, DEALING, "--layout");
  if (path === "-") throw usageError("The game reads its moves from stdin, so --layout must be a file.");
  const layout = await readLayoutFile(path, game);
  return Session.begin(fileOrigin(path, layout, game, start), layout, clock);
}

async function showFirstGame(app: App, request: Request): Promise<void> {
  if (!request.resume) return app.showGame(await sessionFor(request));
  refuseFlags(request, CHOOSING, "--resume");
  app.show("play");
  if (!app.play.resumeSaved())
    throw usageError("There is no saved game to resume. Start one with: sweeplab play");
}

/** Asking for a kind of drill or a board leaves out the games played here. */
async function showFirstDrill(app: App, request: Request): Promise<void> {
  const { board = PRESETS.intermediate, mines, seed, depth, from } = request;
  const pattern = request.pattern === "any" ? undefined : request.pattern;
  if (pattern === "guess" || pattern === "mine-total")
    refuseFlags(request, ["depth"], `--pattern ${pattern}`);
  if (from !== undefined && !existsSync(from))
    throw usageError(`${from}: There is no such file or folder. Check the path.`);
  const isFresh = ([...SEEDED, "pattern", "depth"] as const).some((key) => request[key] !== undefined);
  const games = from === undefined ? (isFresh ? [] : undefined) : (await gamesIn([from])).reverse();
  await app.drill(games, { board: withMines(board, mines), seed, pattern, depth });
  if (app.drills?.hasFailed) throw usageError(app.drills.message);
}

async function drill(request: Request): Promise<void> {
  refuseFlags(request, ["layout", "start", "game", "firstClick", "noGuess", "resume", "times"], "--drill");
  if (!request.plain && hasFullScreen())
    return (await import("./app-screen.js")).runApp((app) => showFirstDrill(app, request));
  const app = createApp(useThisThread);
  await showFirstDrill(app, request);
  if (app.drills) await drillPlain(app.drills);
}

export async function play(flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  if (request.drill) return drill(request);
  const idle = (["pattern", "depth", "from"] as const).find((key) => request[key] !== undefined);
  if (idle) throw usageError(`${flagName(idle)} is for drills. Add --drill, or leave it out.`);
  if (request.times) {
    refuseFlags(request, [...CHOOSING, "resume"], "--times");
    return print(`${timesTable(new StoredGames(inFolders(note)).times).join("\n")}\n`);
  }
  if (!request.plain && hasFullScreen())
    return (await import("./app-screen.js")).runApp((app) => showFirstGame(app, request));
  const app = createApp(useThisThread);
  await showFirstGame(app, request);
  await playPlain(app.play).finally(() => quit(app));
}
