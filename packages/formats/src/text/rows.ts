// Makes a table of the lines of a section.

import { checkSize, MAX_SIDE } from "@sweeplab/core";
import type { Side } from "@sweeplab/core/decode";
import { BLANK, type CellRow, type CellTable, countSymbols, hasBlanks, hasSymbols } from "../cell-table.js";
import { faultAt, shortenedBoard } from "../refusals.js";
import { byCharacter, cellsOf, isBlank, type Splitting, splitterFor, symbolOf } from "./cells.js";
import { checkNarrowLabels, type Unlabelled, withoutLabels } from "./labels.js";
import { isBorder, isFence } from "./line-kinds.js";
import type { TextLine } from "./lines.js";
import type { Section } from "./sections.js";

function hasText({ text }: TextLine): boolean {
  return !isBlank(text);
}

/** The character of a line that repeats only one, such as `-----`. */
function repeatedCharacter({ text }: TextLine): string | undefined {
  return /^[\s|]*([-_~+])\1\1+[\s|]*$/.exec(text)?.[1];
}

/**
 * Drops frames and dividing lines. A line such as `-----` may also be a row. It is taken for one if other rows use its
 * character, or if they lack a symbol that it could be: one for a covered square, or one for a zero.
 */
function withoutBorders(all: readonly TextLine[]): TextLine[] {
  const lines = all.filter(({ text }) => !isBorder(text));
  const characters = lines.map(repeatedCharacter);
  const others = lines.filter((line, at) => !characters[at] && hasText(line));
  const lengths = new Set(others.map(({ text }) => text.trim().length));
  const has = (pattern: RegExp): boolean => others.some(({ text }) => pattern.test(text));
  const isOpen = (at: number, character: string): boolean =>
    characters[at] === character || /^[\d\s|]*$/.test(lines[at]?.text ?? "");
  const isSymbol = (character: string): boolean =>
    has(new RegExp(`[${character}](?!\\d[ ,])`)) ||
    !has(/[^\d\s|mfp!]/i) ||
    // A row of zeros has only open squares beside it.
    (!has(/0/) &&
      characters.every((each, at) => each !== character || (isOpen(at - 1, each) && isOpen(at + 1, each))));
  const used = [...new Set(characters)].filter((character) => character !== undefined);
  const symbols = used.filter(isSymbol);
  const hasOnlyDashes = used.length > 0 && !has(/[^\d\sm-]/i);
  return lines.filter(({ text }, at) => {
    const character = characters[at];
    if (character === undefined || others.length === 0) return true;
    return lengths.has(text.trim().length) ? symbols.includes(character) : hasOnlyDashes;
  });
}

/** Whether bars stand between the cells with no spaces. One at an end of a row may then begin or end a blank cell. */
function hasTightBars(lines: readonly TextLine[]): boolean {
  return lines.every(({ text }) =>
    text
      .trim()
      .split("|")
      .every((cell) => cell === "" || /^\S$/u.test(cell)),
  );
}

/** Drops the bars at the ends of the rows. A label has taken the first with it. */
function withoutBars(lines: readonly TextLine[], wereLabelled: boolean): readonly TextLine[] {
  const filled = lines.filter(hasText);
  const [left, right] = [wereLabelled ? null : /^\s*\|/, /\|\s*$/].map((bar) =>
    filled.every(({ text }) => bar?.test(text)) ? bar : null,
  );
  if (!left && !right) return lines;
  return lines.map(({ number, text, offset }) => {
    const cut = left?.exec(text)?.[0].length ?? 0;
    return { number, text: text.slice(cut, right?.exec(text)?.index), offset: offset + cut };
  });
}

function rowOf(
  { number, text: whole, offset }: TextLine,
  { split, isSpacePadded }: Splitting,
  leastCells: number,
): CellRow {
  // Where no separators part the cells, one at the end of a row is no cell, and a line of them is an empty line.
  const strayMarks = isBlank(whole) ? /^.*[^ ].*$/ : /[,;]\s*$/;
  const text = isSpacePadded ? whole.replace(strayMarks, "") : whole;
  // Most rows are ASCII with a character to a square, and need none of the other steps.
  const isPlain = split === byCharacter && /^[ -~]*$/.test(text);
  const symbols = isPlain ? text.split("") : split(text).map(([cell]) => symbolOf(cell));
  const isEmpty = !isSpacePadded && isBlank(text) && symbols.length < 2;
  while (symbols.length < leastCells) symbols.push(BLANK);
  const place: CellRow["place"] = (cell) => {
    if (cell === undefined) return { line: number };
    return { line: number, column: offset + (split(text)[cell]?.[1] ?? text.length) + 1 };
  };
  return { symbols: isEmpty ? [] : symbols, line: number, place };
}

/**
 * The sides on which blank rows may belong to a title and not to the board. A title is words in a row of cells, or the
 * heading that a Markdown table must have.
 */
function titlesOf(
  { lines, above, below, cutOff = [] }: Section,
  rows: readonly CellRow[],
  separator = " ",
): Side[] {
  const isTitle = ({ text }: TextLine): boolean =>
    !/^"?sep=/i.test(text) && (text.endsWith(separator) || text.replace(/[" ]+$/, "").endsWith(separator));
  const [, second, ...rest] = lines.filter(hasText).map(({ text }) => isBorder(text));
  const hasHeading = second && !rest.includes(true);
  const written = rows.filter(({ symbols }) => symbols.length > 0);
  const sides = [...cutOff];
  if ((hasHeading || (above && isTitle(above))) && !written.slice(0, 1).some(hasSymbols)) sides.push("top");
  if (below && isTitle(below) && !written.slice(-1).some(hasSymbols)) sides.push("bottom");
  return sides;
}

/** Refuses a line such as `-----` that is as long as the words above it, and would pass for a row as well. */
function checkUnderline({ above, header }: Section, [first]: readonly TextLine[]): void {
  if (header || !first || !repeatedCharacter(first) || above?.number !== first.number - 1) return;
  if (above.text.trim().length !== first.text.trim().length || isFence(above.text)) return;
  const cause = `${JSON.stringify(first.text.trim().slice(0, 40))} could be a row of the board, or underline the words above it.`;
  throw faultAt(
    "doubtful-row",
    { line: first.number },
    cause,
    "Remove the words, or put an empty line above the board.",
  );
}

function tableOf(section: Section, unlabelled: readonly TextLine[], labels: Unlabelled | null): CellTable {
  const isTight = hasTightBars(unlabelled) && !section.lines.some(({ text }) => isBorder(text));
  const lines = isTight ? unlabelled : withoutBars(unlabelled, labels?.height !== undefined);
  const splitting = splitterFor(lines.map(({ text }) => text));
  const { isSpacePadded, separator } = splitting;
  const isTrimmed = !lines.some(({ text }) => /(\s|"")$/.test(text));
  // A header says how many tabs an editor has taken from the ends of the rows.
  const leastCells = isTrimmed && separator === "\t" ? (section.header?.width ?? 0) : 0;
  const rows = lines.map((line) => rowOf(line, splitting, leastCells));
  const isFramed = lines !== unlabelled || section.isQuoted === true;
  const mayBeFrame = isTight && lines.every(({ text }) => /^(\|.*\|)?$/.test(text.trim()));
  const hasUnseenBlanks = !isFramed && ((isSpacePadded && hasBlanks({ rows })) || separator === "\t");
  return {
    rows,
    counts: countSymbols(rows),
    header: section.header,
    labels,
    isSpacePadded,
    separator,
    mayBeIndented: (isSpacePadded && !isFramed) || mayBeFrame,
    mayBeTrimmed: hasUnseenBlanks && isTrimmed,
    titles: titlesOf(section, rows, separator),
  };
}

/** Labels add a few lines and cells to a board, and a square of our own heat map may pass for two cells. */
const MOST_ROWS: number = MAX_SIDE + 10;
const MOST_CELLS: number = 2 * MOST_ROWS ** 2;

/** Refuses rows that are far past the size limit, before each of their cells takes memory. */
function checkRoughSize(lines: readonly TextLine[]): void {
  const written = lines.filter(({ text }) => text !== "");
  const longest = written.reduce((best, { text }) => (text.length > best.length ? text : best), "");
  const isTooHigh = written.filter(hasText).length > MOST_ROWS;
  if (!isTooHigh && written.length * longest.length <= MOST_CELLS) return;
  const size = { width: cellsOf(longest).length, height: written.length };
  if (isTooHigh || size.width * size.height > MOST_CELLS) checkSize(size);
}

/** No square shows a greater number. */
const GREATEST_NUMBER = 8;

export function tableOfLines(section: Section): CellTable {
  const unframed = withoutBorders(section.lines);
  const filled = unframed.filter(hasText);
  checkRoughSize(unframed);
  const shortened = filled.filter(({ text }) => /(^| )\S +\S+ +\.\.\. +\S+ +\S( |$)/.test(text));
  if (shortened.length * 2 > filled.length) throw shortenedBoard();
  checkUnderline(section, filled);
  const labels = withoutLabels(filled);
  if (labels === null) {
    const table = tableOf(section, unframed, null);
    if (!section.isQuoted) checkNarrowLabels(table);
    return table;
  }
  const kept = new Set(labels.lines);
  const unlabelled = labels.height
    ? labels.lines
    : unframed.filter((line) => !hasText(line) || kept.has(line));
  const table = tableOf(section, unlabelled, labels);
  const mayBeSquares = Math.max(labels.height ?? 0, ...labels.widths) <= GREATEST_NUMBER + 1;
  return mayBeSquares ? { ...table, withLabels: () => tableOf(section, unframed, null) } : table;
}
