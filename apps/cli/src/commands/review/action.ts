import {
  type MoveKind,
  moveName,
  movesOfKind,
  openGame,
  type Review,
  type ReviewedGame,
  reviewSavedGame,
  StoredGames,
  summaryOf,
  verdictOn,
} from "@sweeplab/app";
import { readInput } from "../../input.js";
import { note, print, printJson } from "../../output.js";
import { isOn, readRequest, usageError } from "../../request.js";
import { hasFullScreen } from "../../screen/process.js";
import { inFolders } from "../play/json-folder.js";

function lastFinished(): ReviewedGame {
  const saved = new StoredGames(inFolders(note)).lastFinished();
  if (saved) return reviewSavedGame(saved);
  throw usageError("No finished game is stored yet. Finish one in sweeplab play, or name a replay.");
}

function describe(review: Review): string {
  const section = (title: string, kind: MoveKind): string[] => {
    const lines = movesOfKind(review, kind).map(
      (at) => `  ${moveName(review, at)}: ${verdictOn(review.moves[at])}`,
    );
    return lines.length > 0 ? ["", title, ...lines] : [];
  };
  const lines = [
    ...summaryOf(review),
    ...section("Mistakes", "mistake"),
    ...section("Forced guesses", "forced guess"),
  ];
  return `${lines.join("\n")}\n`;
}

export async function review(path: string | undefined, flags: object): Promise<void> {
  const { plain, json } = readRequest({ plain: isOn, json: isOn }, flags);
  const game =
    path === undefined ? lastFinished() : await readInput(path, (bytes) => openGame({ name: path, bytes }));
  if (json) return printJson(game.review);
  if (plain || !hasFullScreen()) return print(describe(game.review));
  const { runApp } = await import("../play/app-screen.js");
  await runApp((app) => app.showReview(game));
}
