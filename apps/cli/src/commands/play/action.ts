import { type App, fileOrigin, Session, StoredGames, seededOrigin } from "@sweeplab/app";
import { PRESETS, withMines } from "@sweeplab/core";
import { readLayoutFile } from "../../input.js";
import { note, print } from "../../output.js";
import {
  BOARD_FLAGS,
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
import { inFolders } from "./json-folder.js";
import { playPlain } from "./plain.js";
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

export async function play(flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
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
