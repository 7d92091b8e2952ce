// The app as it runs in a browser: its stored games are in local storage, and its threads are web workers.
import { type Signal, signal } from "@preact/signals";
import { App, type Platform, StoredGames } from "@sweeplab/app";
import { startWorker } from "./engine/start-worker.js";
import { REMEDIES } from "./remedies.js";
import { inBrowser } from "./storage.js";

/** Counts the changes of the app's state. */
export const changes: Signal<number> = signal(0);

export const platform: Platform = {
  clock: () => performance.now(),
  remedies: REMEDIES,
  reviewsWithOdds: true,
  pauseMs: 500,
  startThread: startWorker,
  onChange() {
    changes.value = changes.peek() + 1;
  },
};

export const app: App = new App(platform, new StoredGames(inBrowser, true));

/** The app, for a component that is to be drawn again whenever its state changes. */
export function useApp(): App {
  void changes.value;
  return app;
}
