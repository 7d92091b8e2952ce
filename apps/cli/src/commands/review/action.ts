import { InputError, withMines } from "@sweeplab/core";
import { decodeText, parseJson } from "@sweeplab/core/decode";
import { readRecording } from "@sweeplab/formats";
import {
  isMistake,
  moveName,
  type Progress,
  type Review,
  readSave,
  recordingOf,
  reviewOf,
  summaryOf,
  verdictOn,
} from "@sweeplab/play";
import { readInput } from "../../input.js";
import { print, printJson } from "../../output.js";
import { isOn, readRequest } from "../../request.js";
import { hasFullScreen } from "../../screen/process.js";
import { openRecords } from "../play/own-records.js";
import type { Reviewed } from "./review-app.js";

function ofSave(progress: Progress): Reviewed {
  const recording = recordingOf(progress);
  if (recording === null)
    throw new InputError("No square was opened in this game, so there is nothing to review.");
  return { origin: progress.origin, recording, review: reviewOf(recording) };
}

function ofFile(path: string, bytes: Uint8Array): Reviewed {
  const save = readSave(parseJson(decodeText(bytes)));
  if (save) return ofSave(save);
  const recording = readRecording(bytes);
  if (!recording?.steps.length)
    throw new InputError(
      "This holds a board but no moves. Give a replay or a saved game, or use analyze for a position.",
    );
  const origin = { kind: "file", path, board: withMines(recording.layout), game: 0, start: null } as const;
  return { origin, recording, review: reviewOf(recording) };
}

function describe(review: Review): string {
  const section = (title: string, isListed: (move: Review["moves"][number]) => boolean): string[] => {
    const lines = review.moves.flatMap((move, at) =>
      isListed(move) ? `  ${moveName(review, at)}: ${verdictOn(move)}` : [],
    );
    return lines.length > 0 ? ["", title, ...lines] : [];
  };
  const lines = [
    ...summaryOf(review),
    ...section("Mistakes", isMistake),
    ...section("Forced guesses", ({ grade }) => grade === "forced"),
  ];
  return `${lines.join("\n")}\n`;
}

export async function review(path: string | undefined, flags: object): Promise<void> {
  const { plain, json } = readRequest({ plain: isOn, json: isOn }, flags);
  const { records, warnings } = openRecords();
  const last = path === undefined ? records.finished.latest()?.value : undefined;
  if (path === undefined && last === undefined)
    throw new InputError("No finished game is stored yet. Finish one in sweeplab play, or name a replay.");
  const reviewed = last
    ? ofSave(last)
    : await readInput(path as string, (bytes) => ofFile(path as string, bytes));
  if (json) return printJson(reviewed.review);
  if (plain || !hasFullScreen()) return print(describe(reviewed.review));
  await (await import("../play/sitting.js")).sitDown(reviewed, records, warnings);
}
