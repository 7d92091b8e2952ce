import { checkSquare, InputError, PRESETS, randomSeed, withMines } from "@sweeplab/core";
import {
  type Clock,
  HOW_TO_RESUME,
  PLAYERS_FIRST_CLICK,
  Records,
  replayCommand,
  Session,
} from "@sweeplab/play";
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
import { inFolders } from "./json-folder.js";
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

const clock: Clock = () => performance.now();

async function firstSession(request: RequestOf<typeof FLAGS>, records: Records): Promise<Session> {
  if (request.resume) {
    refuseFlags(request, [...DEALING, "layout", "start", "game"], "--resume");
    const progress = records.resume();
    if (progress === null)
      throw new InputError("There is no saved game to resume. Start one with: sweeplab play");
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
  if (path === "-") throw new InputError("The game reads its moves from stdin, so --layout must be a file.");
  const layout = await readLayoutFile(path, request.game);
  if (start) checkSquare(layout, ...start);
  return Session.begin({ kind: "file", board: withMines(layout), path, game, start }, layout, clock);
}

export async function play(flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  let warn = note;
  const records = new Records(inFolders((sentence) => warn(sentence)));
  if (request.times) return print(`${timesTable(records.times).join("\n")}\n`);
  let sitting: { readonly session: Session } = { session: await firstSession(request, records) };
  const warnings = new Set<string>();
  try {
    if (request.plain || !hasFullScreen()) {
      const { origin } = sitting.session;
      if (origin.kind === "seeded") note(`Seed ${origin.seed}.`);
      return await playPlain(sitting.session, records);
    }
    const [{ ThreadPool }, { PlayApp }, { runFullScreen }] = await Promise.all([
      import("@sweeplab/experiment"),
      import("./play-app.js"),
      import("../../screen/full-screen.js"),
    ]);
    const pool = new ThreadPool(1);
    const app = new PlayApp(sitting.session, records, (position, near) => pool.hint(position, near), clock);
    sitting = app;
    // On the full screen a warning soon goes, so it is said again afterwards.
    warn = (sentence) => app.say([...warnings.add(sentence)].join(" "));
    process.exitCode = await runFullScreen(app).finally(() => pool.close());
  } finally {
    warn = note;
    for (const warning of warnings) note(warning);
    const { session } = sitting;
    if (records.quit(session)) note(`The game is saved. ${HOW_TO_RESUME}`);
    if (session.layout !== null) note(`To replay this board: ${replayCommand(session.exactOrigin)}`);
  }
}
