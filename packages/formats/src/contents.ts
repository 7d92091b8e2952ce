// What a file holds, told from its content. Text is taken only as far as its tables, since their signs depend on what is wanted.
import { InputError, type Layout, type Position, type Recording } from "@sweeplab/core";
import { readAnalysisLinks } from "./analysis-link.js";
import { asLetters } from "./bytes.js";
import { decode, type Input } from "./decode.js";
import { readHex } from "./hex.js";
import { readLinks } from "./link.js";
import { isWholeMbf, looksLikeMbf, readMbf } from "./mbf.js";
import { NO_BOARD } from "./refusals.js";
import { readAvf } from "./replays/avf.js";
import { readEvf } from "./replays/evf.js";
import { readMvf } from "./replays/mvf.js";
import { readRawvf } from "./replays/rawvf.js";
import { readRmv } from "./replays/rmv.js";
import { readTathamIds, readTathamSave } from "./replays/tatham.js";
import type { Table } from "./table.js";
import { findArrays } from "./text/arrays.js";
import type { Line } from "./text/lines.js";
import { findRegions, type Region } from "./text/regions.js";

/** One board of a file. A save is a game that was left to be played on, so that its position is what matters. */
export type Content =
  | { readonly kind: "layout"; readonly format: string; readonly layout: Layout }
  | { readonly kind: "position"; readonly format: string; readonly position: Position }
  | { readonly kind: "game"; readonly format: string; readonly recording: Recording; readonly isSave?: true }
  | { readonly kind: "array"; readonly tables: readonly Table[]; readonly remarks: readonly Line[] }
  | { readonly kind: "lines"; readonly region: Region; readonly remarks: readonly Line[] };

const BINARY_REPLAYS = { RMV: readRmv, AVF: readAvf, EVF: readEvf, MVF: readMvf } as const;

export function pictureKind(bytes: Uint8Array): "png" | "jpeg" | null {
  const magic = asLetters(bytes.subarray(0, 4));
  return magic === "\x89PNG" ? "png" : magic.startsWith("\xff\xd8\xff") ? "jpeg" : null;
}

function binaryContent(bytes: Uint8Array): Content {
  if (pictureKind(bytes))
    throw new InputError(
      "uncoded",
      {},
      "This is a picture, which shows a position at most. Use analyze or convert for it.",
    );
  for (const [name, read] of isWholeMbf(bytes) ? [] : Object.entries(BINARY_REPLAYS)) {
    const recording = read(bytes);
    if (recording) return { kind: "game", format: `an ${name} replay`, recording };
  }
  const isZip = asLetters(bytes.subarray(0, 4)) === "PK\x03\x04";
  if (looksLikeMbf(bytes) && !isZip) return { kind: "layout", format: "an MBF", layout: readMbf(bytes) };
  const advice = isZip
    ? "If it is a spreadsheet, save it as CSV"
    : "See docs/formats.md for those that are read";
  throw new InputError(
    "uncoded",
    {},
    `This file is of an unknown kind: it is neither a board in text, nor a replay, nor a PNG or JPEG. ${advice}.`,
  );
}

function encodedContents(text: string): Content[] {
  const [replay, save] = [readRawvf(text), readTathamSave(text)];
  if (replay) return [{ kind: "game", format: "a RAWVF replay", recording: replay }];
  if (save)
    return [{ kind: "game", format: "a save of Simon Tatham's Mines", recording: save, isSave: true }];
  const positions = readAnalysisLinks(text);
  if (positions.length > 0)
    return positions.map((position) => ({ kind: "position", format: "a JSMinesweeper link", position }));
  const games = readTathamIds(text);
  if (games.length > 0)
    return games.map((recording) => ({
      kind: "game",
      format: "a game ID of Simon Tatham's Mines",
      recording,
    }));
  const links = readLinks(text);
  return (links ?? readHex(text) ?? []).map((layout) => ({
    kind: "layout",
    format: links ? "a link" : "an MBF in hex",
    layout,
  }));
}

/** Never empty. */
export function contentsOf(input: Input): Content[] {
  const text = decode(input);
  if (typeof text !== "string") return [binaryContent(text)];
  const encoded = encodedContents(text);
  if (encoded.length > 0) return encoded;
  const { boards, rest } = findArrays(text);
  const { regions, remarks } = findRegions(rest);
  // Beside an array, a lone line is one more remark, and is checked as those are.
  const isLone = ({ lines }: Region): boolean =>
    boards.length > 0 && lines.filter((line) => /\S/.test(line.text)).length < 2;
  const all = [...remarks, ...regions.filter(isLone).flatMap(({ lines }) => lines)];
  const contents: Content[] = [
    ...boards.map((tables) => ({ kind: "array" as const, tables, remarks: all })),
    ...regions
      .filter((region) => !isLone(region))
      .map((region) => ({ kind: "lines" as const, region, remarks })),
  ];
  if (contents.length === 0) throw new InputError("uncoded", {}, NO_BOARD);
  return contents;
}

/** The one reading among an object's tables. Those that are no board of the wanted kind are its other data. */
export function theOneReading<T>(readings: readonly (T | InputError)[]): T {
  const found = readings.filter((reading): reading is T => !(reading instanceof InputError));
  if (found.length > 1)
    throw new InputError(
      "uncoded",
      {},
      `The object has ${found.length} keys that each hold a board. Keep only one.`,
    );
  if (found.length === 0) throw readings[0];
  return found[0];
}
