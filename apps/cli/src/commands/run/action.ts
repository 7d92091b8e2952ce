import { devNull } from "node:os";
import { isOwn } from "@sweeplab/arena/players";
import { blankResult, isPlayer, launchRun, type RunKind } from "@sweeplab/experiment";
import { MAX_GAMES, MAX_SHARDS } from "@sweeplab/experiment/limits";
import { withNames } from "@sweeplab/report";
import * as z from "zod";
import { EXIT } from "../../exit.js";
import { tell } from "../../output.js";
import {
  BOARD_FLAGS,
  FIRST_CLICK_OF_FILES,
  flag,
  isOn,
  queueAddress,
  readRequest,
  refuseFlags,
  SEEDED,
  text,
  timeout,
  usageError,
  wholeNumber,
  workers,
} from "../../request.js";
import { gameFiles } from "./game-files.js";
import { deliver, hasFaultySolver, prepareOutputs, REPORT_FLAGS } from "./outputs.js";
import { planOf } from "./plan.js";
import { SWEEP_FLAGS, sweepWarning } from "./sweep-flags.js";

const FLAGS = {
  ...BOARD_FLAGS,
  ...REPORT_FLAGS,
  mines: BOARD_FLAGS.mines
    .unwrap()
    .transform((count) => [count])
    .optional(),
  games: wholeNumber(1, MAX_GAMES),
  noGuess: isOn,
  layouts: text,
  workers,
  out: text.transform((path) => (path === devNull ? undefined : path)),
  sameSolver: isOn,
  gamesCsv: text,
  positions: text,
  everyTurn: isOn,
  shard: flag(`K/N, with K from 1 to N and N at most ${MAX_SHARDS}`, (shard) => {
    const [part, of] = shard.split("/").map(Number);
    return /^\d+\/\d+$/.test(shard) && part >= 1 && part <= of && of <= MAX_SHARDS ? { part, of } : null;
  }),
  queue: z.transform(queueAddress).optional(),
  timeout,
  startup: timeout,
  revision: text,
  audit: isOn,
  untilSignificant: isOn,
};

/** A signal ends the run with its result so far. Under npm, one Ctrl-C arrives twice. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => controller.abort());
  return controller.signal;
}

export async function run(
  kind: RunKind,
  solvers: readonly string[] | undefined,
  flags: object,
): Promise<void> {
  const request = readRequest(kind === "sweep" ? { ...FLAGS, ...SWEEP_FLAGS } : FLAGS, flags);
  const { layouts: source } = request;
  if (request.untilSignificant)
    refuseFlags(request, ["shard"], "--until-significant, which must see every game");
  if (request.everyTurn && request.positions === undefined)
    throw usageError("--every-turn adds to the file of --positions. Name that file too.");
  if (request.queue) refuseFlags(request, ["workers"], "--queue, where each worker sets its own threads");
  if (kind === "sweep") refuseFlags(request, ["layouts"], "sweep, which deals boards for each mine count");
  if (source !== undefined && request.start) refuseFlags(request, ["firstClick"], FIRST_CLICK_OF_FILES);
  if (source !== undefined)
    refuseFlags(request, [...SEEDED, "noGuess"], "--layouts, whose files hold the boards");
  const { plan, inputs } = await planOf({ ...request, kind, solvers });
  const players = plan.spec.solvers.filter(isPlayer);
  if (request.sameSolver && (request.out === undefined || !players.some(isOwn)))
    throw usageError("--same-solver is for resuming a run of your own solver with --out. Leave it out.");
  if (players.length === 0) refuseFlags(request, ["queue"], "run files alone, since no game is played");
  if (players.length < plan.spec.solvers.length)
    refuseFlags(request, ["positions"], "a run file, which holds no clicks");
  await prepareOutputs(request, inputs, blankResult(plan));
  const warning = kind === "sweep" && sweepWarning({ ...request, kind }, flags);
  if (warning) tell(warning);
  const bar = process.stderr.isTTY ? new (await import("./progress-bar.js")).ProgressBar() : null;
  const signal = interruption();
  const logs = gameFiles(request, plan.spec, signal);
  const hooks = { ...logs.hooks, signal, onProgress: bar?.update, onNote: tell };
  const result = await launchRun(plan, { ...request, ...hooks })
    .finally(() => bar?.stop())
    .catch((error) => {
      for (const file of logs.files) file.close(false);
      throw error;
    });
  const hasSucceeded = result.ending !== "interrupted" && !hasFaultySolver(result);
  for (const file of logs.files) file.close(hasSucceeded);
  if (result.ending === "interrupted") process.exitCode = EXIT.interrupted;
  await deliver(withNames(result), request, hasSucceeded);
}
