import type { GameSource } from "@sweeplab/app";
import { filesIn, readUnnamed } from "../../input.js";
import { usageError } from "../../request.js";

/** What a review may have written into a folder of games. */
const REPORT = /\.(csv|html)$/i;

/** The games in some files, and in the files under some folders by name. */
export async function gamesIn(paths: readonly string[]): Promise<GameSource[]> {
  const files: string[][] = [];
  for (const path of paths) files.push((await filesIn(path))?.filter((file) => !REPORT.test(file)) ?? [path]);
  const names = files.flat();
  if (names.length === 0) throw usageError(`${paths.join(", ")}: There are no replays or saved games here.`);
  return names.map((name) => ({ name, read: () => readUnnamed(name) }));
}
