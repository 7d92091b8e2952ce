import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError, type Layout } from "@sweeplab/core";
import { decodeText } from "@sweeplab/core/decode";
import { asLetters } from "../bytes.js";
import { decode } from "../decode.js";
import { readLayouts } from "../read-layouts.js";
import { attempt, NO_BOARD } from "../refusals.js";
import { atItemEnd, CUTTERS, type Cutter, linesBefore } from "./blocks.js";
import { Stencil } from "./stencil.js";

/** A file up to this length is read whole. A longer one is cut into blocks, by a way that suits this much of it. */
const WHOLE_BYTES = 2 ** 16;
/** Stencils are told by their length, and this many are tried for one length. */
const STENCILS_OF_A_LENGTH = 16;
/** How much text all the stencils may hold. */
const STENCIL_BYTES = 2 ** 22;

const HEADING_BYTES = 2 ** 12;
const CLOSING_BRACKET = 93;
const JSON_LIST = /^(?:\xef\xbb\xbf)?\s*\[\s*(?=\{|\[\s*[["])/;

/** A block's layouts. Words alone have none. */
function layoutsIn(block: Uint8Array, lineOffset: () => number): Layout[] {
  try {
    return readLayouts(block);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.message === NO_BOARD) return [];
    const numbered = (_: string, word: string, line: string): string =>
      `${word} ${Number(line) + lineOffset()}`;
    const { message } = error;
    throw new InputError(
      "uncoded",
      {},
      /^Line \d/.test(message)
        ? message.replace(/\b(line) (\d+)/gi, numbered)
        : `From line ${lineOffset() + 1}: ${message}`,
    );
  }
}

/** Whether a file's first blocks hold the same boards one by one as they do together, and more than one. */
function suits(cutter: Cutter, bytes: Uint8Array): boolean {
  const apart: Layout[] = [];
  let end = 0;
  try {
    while (end < bytes.length && (apart.length < 2 || (apart.length < 20 && end < WHOLE_BYTES))) {
      const start = end;
      end = cutter(bytes, start);
      if (end === bytes.length && apart.length === 0) return false;
      apart.push(...layoutsIn(bytes.subarray(start, end), () => 0));
    }
    const together = readLayouts(bytes.subarray(0, end));
    const isSame = ({ width, mined }: Layout, at: number): boolean =>
      width === apart[at].width &&
      mined.length === apart[at].mined.length &&
      mined.every((mine, square) => mine === apart[at].mined[square]);
    return together.length === apart.length && together.every(isSame);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A wrong square is wrong however the file is cut, and is found again without the memory that reading it whole takes.
    return cutter !== CUTTERS.at(-1) && /^Line \d+, column/.test(error.message);
  }
}

/** A long replay is still one board, and must not be cut. */
function isOneGame(file: Uint8Array): boolean {
  const beginning = attempt(() => decode(file.subarray(0, HEADING_BYTES)));
  return (
    beginning instanceof Uint8Array ||
    (typeof beginning === "string" && /^\s*(width:[\s\S]*^\s*board:|savefile:)/im.test(beginning))
  );
}

function checkListEnd(bytes: Uint8Array, end: number): void {
  const refusal = "The JSON cannot be read: its list of boards";
  if (end === bytes.length) throw new InputError("uncoded", {}, `${refusal} is cut off.`);
  if (/[[{]/.test(decodeText(bytes.subarray(end, end + WHOLE_BYTES))))
    throw new InputError(
      "uncoded",
      {},
      `${refusal} ends at line ${linesBefore(bytes, end + 1)}, and more JSON follows.`,
    );
}

/** Reads the layouts that `readLayouts` would, from any number of files, quickly and in little memory. */
export class LayoutScanner {
  private readonly onLayout: (layout: Layout) => void;
  private readonly stencils = new Map<number, (Stencil | null)[]>();
  private stencilBytes = 0;

  /** A layout is lent to `onLayout` only for the call. */
  constructor(onLayout: (layout: Layout) => void) {
    this.onLayout = onLayout;
  }

  scan(file: Uint8Array): void {
    const isLong = file.length > WHOLE_BYTES && !isOneGame(file);
    const isWide = isLong && getBOMEncoding(file)?.startsWith("utf-16");
    const bytes = isWide ? new TextEncoder().encode(decodeText(file)) : file;
    const opening = isLong && JSON_LIST.exec(asLetters(bytes.subarray(0, 200)));
    const cutter = isLong && !opening && CUTTERS.find((each) => suits(each, bytes));
    if (opening) checkListEnd(bytes, this.readBlocks(bytes, opening[0].length, atItemEnd));
    else if (cutter) this.readBlocks(bytes, 0, cutter);
    else this.readBlock(bytes, 0, bytes.length, () => readLayouts(file));
  }

  /** Returns where it stopped: at the end of the bytes, or of a list. */
  private readBlocks(bytes: Uint8Array, first: number, cutter: Cutter): number {
    let [start, end] = [first, first];
    const readInFull = (): Layout[] => layoutsIn(bytes.subarray(start, end), () => linesBefore(bytes, start));
    do {
      end = cutter(bytes, start);
      this.readBlock(bytes, start, end, readInFull);
      start = end;
    } while (start < bytes.length && !(cutter === atItemEnd && bytes[start] === CLOSING_BRACKET));
    return start;
  }

  private readBlock(bytes: Uint8Array, start: number, end: number, readInFull: () => Layout[]): void {
    const stencils = this.stencils.get(end - start) ?? [];
    for (const stencil of stencils) {
      const layout = stencil?.read(bytes, start);
      if (!layout) continue;
      this.onLayout(layout);
      return;
    }
    const layouts = readInFull();
    if (layouts.length === 1 && stencils.length < STENCILS_OF_A_LENGTH && this.stencilBytes < STENCIL_BYTES) {
      this.stencils.set(end - start, [...stencils, Stencil.cutFrom(bytes.subarray(start, end), layouts[0])]);
      this.stencilBytes += end - start;
    }
    for (const layout of layouts) this.onLayout(layout);
  }
}
