// A built sweeplab, used through its published library as a user would.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Board } from "@sweeplab/core";

/** This checkout. */
export const ROOT: string = resolve(import.meta.dirname, "../..");

export interface Result {
  readonly cpuSeconds: number;
  readonly signature: string;
}

/** As much of the published library as every release has. */
export interface Library {
  simulate(options: {
    board: Board;
    solver: string;
    games: number;
    seed: number;
    workers: 1;
  }): Promise<Result>;
}

export function libraryIn(folder: string): Promise<Library> {
  const path = resolve(folder, "dist/index.js");
  if (!existsSync(path)) throw new Error(`There is no ${path}. Run npm run build in ${resolve(folder)}.`);
  return import(pathToFileURL(path).href);
}
