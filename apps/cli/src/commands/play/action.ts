import { PLAYERS_FIRST_CLICK, type Records, Session } from "@sweeplab/app";
import { checkSquare, InputError, PRESETS, randomSeed, withMines } from "@sweeplab/core";
import { readLayoutFile } from "../../input.js";
import { note, print } from "../../output.js";
import {
  BOARD_FLAGS,
  dealFor,
  isOn,
  type RequestOf,
  readRequest,
  refuseFlags,
  SEEDED,
  text,
  wholeNumber,
} from "../../request.js";
import { hasFullScreen } from "../../screen/process.js";
import { clock, leave, openRecords } from "./own-records.js";
import { playPlain } from "./plain.js";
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

async function firstSession(request: RequestOf<typeof FLAGS>, records: Records): Promise<Session> {
  if (request.resume) {
    refuseFlags(request, [...DEALING, "layout", "start", "game"], "--resume");
    const progress = records.resume();
    if (progress === null)
      throw new InputError("usage", {}, "There is no saved game to resume. Start one with: sweeplab play");
    return new Session(progress, clock);
  }
  const { game = 0, start = null, layout: path, noGuess = false } = request;
  if (path === undefined) {
    const {
      board = PRESETS.beginner,
      mines,
      firstClick = PLAYERS_FIRST_CLICK,
      seed = randomSeed(),
    } = request;
    // Until the player has chosen a start, the mines need only fit the roomiest one, which is a corner.
    const deal = dealFor({ board, mines, firstClick, seed, start: start ?? [0, 0] });
    return Session.begin({ ...deal, kind: "seeded", noGuess, game, start }, null, clock);
  }
  refuseFlags(request, DEALING, "--layout");
  if (path === "-")
    throw new InputError("usage", {}, "The game reads its moves from stdin, so --layout must be a file.");
  const layout = await readLayoutFile(path, request.game);
  if (start) checkSquare(layout, ...start);
  return Session.begin({ kind: "file", board: withMines(layout), path, game, start }, layout, clock);
}

export async function play(flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  const { records, warnings } = openRecords();
  if (request.times) return print(`${timesTable(records.times).join("\n")}\n`);
  const first = await firstSession(request, records);
  if (!request.plain && hasFullScreen())
    return (await import("./sitting.js")).sitDown(first, records, warnings);
  if (first.origin.kind === "seeded") note(`Seed ${first.origin.seed}.`);
  await playPlain(first, records).finally(() => leave(first, records));
}
