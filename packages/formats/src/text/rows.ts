// Makes a table of the lines of a section.

import { type CellRow, type CellTable, countSymbols } from "../cell-table.js";
import { shortenedBoard } from "../refusals.js";
import { byCharacter, type Splitter, splitterFor, symbolOf } from "./cells.js";
import { withoutLabels } from "./labels.js";
import { isBlank, isBorder } from "./line-kinds.js";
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
 * character, or if they have no other symbol for a covered square.
 */
function withoutBorders(all: readonly TextLine[]): TextLine[] {
  const lines = all.filter(({ text }) => !isBorder(text));
  const others = lines.filter((line) => !repeatedCharacter(line) && hasText(line));
  const has = (pattern: RegExp): boolean => others.some(({ text }) => pattern.test(text));
  return lines.filter((line, at) => {
    const repeated = repeatedCharacter(line);
    if (!repeated || others.length === 0) return true;
    if (!others.some(({ text }) => text.trim().length === line.text.trim().length)) return !has(/[^\d\sm-]/i);
    if (has(new RegExp(`[${repeated}](?!\\d[ ,])`)) || !has(/[^\d\s|mfp!]/i)) return true;
    // In Tatham's text a dash is an open zero.
    const isBesideOpen = [lines[at - 1], lines[at + 1]].every((near) => /^[\d\s|-]*$/.test(near?.text ?? ""));
    return isBesideOpen && !has(/[^1-8\s|?*!]/) && has(/\?/);
  });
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

function rowOf({ number, text: whole, offset }: TextLine, split: Splitter, isSpacePadded: boolean): CellRow {
  // Where no separators part the cells, one at the end of a row is no cell, and a line of them is an empty line.
  const strayMarks = isBlank(whole) ? /^.*[^ ].*$/ : /[,;]\s*$/;
  const text = isSpacePadded ? whole.replace(strayMarks, "") : whole;
  // Most rows are ASCII with a character to a square, and need none of the other steps.
  const isPlain = (split === byCharacter && /^[ -~]*$/.test(text)) || (isSpacePadded && isBlank(text));
  const symbols = isPlain ? text.split("") : split(text).map(([cell]) => symbolOf(cell));
  const isEmpty = !isSpacePadded && isBlank(text) && symbols.length < 2;
  const place: CellRow["place"] = (cell) => {
    if (cell === undefined) return { line: number };
    return { line: number, column: offset + (split(text)[cell]?.[1] ?? text.length) + 1 };
  };
  return { symbols: isEmpty ? [] : symbols, line: number, place };
}

export function tableOfLines({ lines: all, header }: Section): CellTable {
  const unframed = withoutBorders(all);
  const shortened = unframed.filter(({ text }) => /(^| )\S +\S+ +\.\.\. +\S+ +\S( |$)/.test(text));
  if (shortened.length * 2 > unframed.length) throw shortenedBoard();
  const labels = withoutLabels(unframed.filter(hasText));
  const kept = new Set(labels?.lines);
  const unlabelled = labels?.height
    ? labels.lines
    : unframed.filter((line) => !labels || !hasText(line) || kept.has(line));
  const lines = withoutBars(unlabelled, labels?.height !== undefined);
  const { split, isSpacePadded } = splitterFor(lines.filter(hasText).map(({ text }) => text));
  const rows = lines.map((line) => rowOf(line, split, isSpacePadded));
  return { rows, counts: countSymbols(rows), header, labels, isSpacePadded };
}
