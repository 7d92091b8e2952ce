import type { Board } from "@sweeplab/core";
import type { Games } from "./games.js";

let copies = 0;

/** Gives a solver a copy of the engine's code to itself, as a run does: see "Hot code" in docs/architecture.md. */
export async function openGames(board: Board, solver: string): Promise<Games> {
  const copy: typeof import("./games.js") = await import(
    new URL(`./games.js?${copies++}`, import.meta.url).href
  );
  return new copy.Games(board, solver);
}
