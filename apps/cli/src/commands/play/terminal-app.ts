// The app as it runs in a terminal: its stored games are files, and its threads are Node's.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { App, replayCommand, runTask, StoredGames, type Thread } from "@sweeplab/app";
import { notice } from "@sweeplab/core";
import { note, tell } from "../../output.js";
import { decodePicture } from "../../picture-file.js";
import { REMEDIES } from "../../remedies/index.js";
import { inFolders, type Warn } from "./json-folder.js";

export const clock = (): number => performance.now();

export function startWorker(): Thread {
  // Node can abort if a thread ends while its code is being optimised in the background.
  setFlagsFromString("--no-concurrent-recompilation");
  const worker = new Worker(new URL("task-thread.js", import.meta.url));
  return {
    async run(request) {
      worker.postMessage(request);
      const [reply] = await once(worker, "message");
      return reply;
    },
    stop: () => void worker.terminate(),
  };
}

/** Line mode waits for each answer anyway, so its tasks run on the main thread. */
export function useThisThread(): Thread {
  return { run: (request) => runTask(request, { decodePicture }), stop() {} };
}

/** `warn` hears of trouble with the data folder. */
export function createApp(
  startThread: () => Thread,
  warn: Warn = note,
  onChange: () => void = () => {},
): App {
  return new App({ clock, remedies: REMEDIES, startThread, onChange }, new StoredGames(inFolders(warn)));
}

/** Saves a game that is in progress, and says how to get it back. */
export function quit({ games, play: { session } }: App): void {
  if (games.leave(session)) tell(notice("game-saved", {}, "The game is saved."));
  if (session.layout !== null) note(`To replay this board: ${replayCommand(session.exactOrigin)}`);
}
