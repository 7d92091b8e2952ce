// Reads a file of very many layouts, quickly and in little memory.
//
// The general reader weighs every format for each board, which is far too slow for a million of them. So a long file is
// cut into chunks of one board each, and only the first chunk of each shape goes to the general reader. That chunk
// becomes a template, by which any later chunk that differs only in its squares is read in a single pass:
//
//     chunk 1      template     chunk 2
//     3x2x2        3x2x2        3x2x2
//     HHM          ???          MHH        It matches, so each M is a mine.
//     MHH          ???          HMH
import { InputError, type Layout, noticeOf } from "@sweeplab/core";
import { decodeText } from "@sweeplab/core/decode";
import { checkInputLength, decode, type FileData } from "../decode.js";
import { readLayouts } from "../read-layouts.js";
import { attempt } from "../refusals.js";
import { lineNumberAt } from "../text/lines.js";
import { afterListItem, CUTTERS, type Cutter, checkListEnd, JSON_LIST } from "./chunks.js";
import { LayoutTemplate } from "./template.js";

/** A file up to this length is read whole. A longer one is cut, in a way that is first tried on this much of it. */
const LONGEST_READ_WHOLE = 2 ** 16;
/** A way to cut is also tried on no more than this many layouts. */
const MOST_LAYOUTS_TRIED = 20;
// These bound the time that a chunk spends on templates that do not match it, and the memory of all templates.
const MOST_TEMPLATES_OF_A_LENGTH = 16;
const MOST_TEMPLATE_CHARACTERS = 2 ** 22;

/** A replay shows what it is within this many bytes. */
const HEADING_BYTES = 2 ** 12;

/** A chunk's layouts. One that is only prose has none. An error names its line in the whole text. */
function layoutsIn(text: string, start: number, end: number): Layout[] {
  const chunk = text.slice(start, end);
  const layouts = attempt(() => readLayouts(chunk));
  if (!(layouts instanceof InputError)) return layouts;
  if (layouts.code === "no-board" || layouts.code === "empty-input") return [];
  // Counting lines takes a pass over the text, so it waits for an error. Reading again then throws with the true line.
  const firstLine = lineNumberAt(text, start);
  if ("line" in layouts.data) readLayouts(chunk, firstLine);
  throw InputError.from({ ...noticeOf(layouts), text: `From line ${firstLine}: ${layouts.text}` });
}

function isSameLayout(a: Layout, b: Layout): boolean {
  const isSameSize = a.width === b.width && a.height === b.height;
  return (
    isSameSize && String(a.start) === String(b.start) && a.mined.every((mine, at) => mine === b.mined[at])
  );
}

/** Whether a text has several chunks, and its first ones hold the same layouts one by one as they do together. */
function cutsCleanly(cutter: Cutter, text: string): boolean {
  const apart: Layout[] = [];
  let end = 0;
  const hasEnough = (): boolean =>
    apart.length >= MOST_LAYOUTS_TRIED || (apart.length > 1 && end >= LONGEST_READ_WHOLE);
  while (end < text.length && !hasEnough()) {
    const start = end;
    end = cutter(text, start);
    if (end === text.length && apart.length === 0) return false;
    apart.push(...layoutsIn(text, start, end));
  }
  const together = readLayouts(text.slice(0, end));
  return together.length === apart.length && together.every((layout, at) => isSameLayout(layout, apart[at]));
}

function cutterFor(text: string): Cutter | undefined {
  return CUTTERS.find((cutter) => {
    const isClean = attempt(() => cutsCleanly(cutter, text));
    if (!(isClean instanceof InputError)) return isClean;
    // A fault in one cell is there however the text is cut, and reading by chunks reports it in far less memory. The
    // last cutter is the exception, since it may have cut one board into its rows.
    return "column" in isClean.data && cutter !== CUTTERS.at(-1);
  });
}

/** A long replay is still one board, and must not be cut. */
function isOneGame(file: FileData): boolean {
  const heading = attempt(() => decode(file.slice(0, HEADING_BYTES)));
  if (typeof heading !== "string") return heading instanceof Uint8Array;
  return /^\s*(width:[\s\S]*^\s*board:|savefile:)/im.test(heading);
}

function isLongSet(file: FileData): boolean {
  return file.length > LONGEST_READ_WHOLE && !isOneGame(file);
}

/** A file in the form that a scanner needs of it. For a long set that is its text, so that its bytes can be freed first. */
export function forScanning(file: Uint8Array): FileData {
  return isLongSet(file) ? decodeText(file) : file;
}

/** Reads the layouts that `readLayouts` would, from any number of files. Templates carry over from file to file. */
export class LayoutScanner {
  /** By their length. A null stands for a chunk of which no template could be made. */
  private readonly templates = new Map<number, (LayoutTemplate | null)[]>();
  private templateCharacters = 0;

  /** A layout is lent to `onLayout` only for the call: to keep one, copy it. */
  constructor(private readonly onLayout: (layout: Layout) => void) {}

  scan(file: FileData): void {
    checkInputLength(file.length);
    const text = typeof file === "string" ? file : decodeText(file);
    const isLong = isLongSet(file);
    const opening = isLong && JSON_LIST.exec(text);
    const cutter = isLong && !opening && cutterFor(text);
    if (opening) checkListEnd(text, this.readChunks(text, opening[0].length, afterListItem));
    else if (cutter) this.readChunks(text, 0, cutter);
    else if (!this.readByTemplate(text, 0, text.length)) this.learnFrom(text, readLayouts(file));
  }

  /** Returns where it stopped: at the end of the text, or of a JSON list. */
  private readChunks(text: string, first: number, cutter: Cutter): number {
    let start = first;
    do {
      const end = cutter(text, start);
      if (!this.readByTemplate(text, start, end))
        this.learnFrom(text.slice(start, end), layoutsIn(text, start, end));
      start = end;
    } while (start < text.length && !(cutter === afterListItem && text[start] === "]"));
    return start;
  }

  /** Says whether a template matched. */
  private readByTemplate(text: string, start: number, end: number): boolean {
    for (const template of this.templates.get(end - start) ?? []) {
      const layout = template?.read(text, start);
      if (!layout) continue;
      this.onLayout(layout);
      return true;
    }
    return false;
  }

  /** Hands on the layouts that the general reader found in a chunk, and makes a template of it if there is room. */
  private learnFrom(chunk: string, layouts: readonly Layout[]): void {
    const known = this.templates.get(chunk.length) ?? [];
    const hasRoom =
      known.length < MOST_TEMPLATES_OF_A_LENGTH &&
      this.templateCharacters + chunk.length <= MOST_TEMPLATE_CHARACTERS;
    if (layouts.length === 1 && hasRoom) {
      this.templates.set(chunk.length, [...known, LayoutTemplate.from(chunk, layouts[0])]);
      this.templateCharacters += chunk.length;
    }
    for (const layout of layouts) this.onLayout(layout);
  }
}

/** Every layout in a file, however many it has. */
export function readLayoutSet(input: FileData): Layout[] {
  const layouts: Layout[] = [];
  new LayoutScanner((layout) => layouts.push({ ...layout, mined: layout.mined.slice() })).scan(input);
  return layouts;
}
