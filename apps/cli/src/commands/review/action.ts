import {
  isMistake,
  moveName,
  type Review,
  type Reviewed,
  readSave,
  reviewedReplay,
  reviewedSave,
  summaryOf,
  verdictOn,
} from "@sweeplab/app";
import { InputError } from "@sweeplab/core";
import { decodeText, parseJson } from "@sweeplab/core/decode";
import { readRecording } from "@sweeplab/formats";
import { readInput } from "../../input.js";
import { print, printJson } from "../../output.js";
import { isOn, readRequest } from "../../request.js";
import { hasFullScreen } from "../../screen/process.js";
import { openRecords } from "../play/own-records.js";

function ofFile(path: string, bytes: Uint8Array): Reviewed {
  const save = readSave(parseJson(decodeText(bytes)));
  if (save) return reviewedSave(save);
  const recording = readRecording(bytes);
  if (!recording?.clicks.length)
    throw new InputError(
      "usage",
      {},
      "This holds a board but no moves. Give a replay or a saved game, or use analyze for a position.",
    );
  return reviewedReplay(recording, path);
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
    throw new InputError(
      "usage",
      {},
      "No finished game is stored yet. Finish one in sweeplab play, or name a replay.",
    );
  const reviewed = last
    ? reviewedSave(last)
    : await readInput(path as string, (bytes) => ofFile(path as string, bytes));
  if (json) return printJson(reviewed.review);
  if (plain || !hasFullScreen()) return print(describe(reviewed.review));
  await (await import("../play/sitting.js")).sitDown(reviewed, records, warnings);
}
