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

interface RunOptions {
  readonly board: Board;
  readonly games: number;
  readonly seed: number;
  readonly workers: 1;
}

/** As much of the published library as every release has. */
export interface Library {
  simulate(options: RunOptions & { readonly solver: string }): Promise<Result>;
  compare(
    options: RunOptions & { readonly solvers: readonly string[] },
  ): Promise<{ readonly results: readonly Result[] }>;
}

export function libraryIn(folder: string): Promise<Library> {
  const path = resolve(folder, "dist/index.js");
  if (!existsSync(path)) throw new Error(`There is no ${path}. Run npm run build in ${resolve(folder)}.`);
  return import(pathToFileURL(path).href);
}
