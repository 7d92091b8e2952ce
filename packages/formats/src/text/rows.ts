// Makes a table of the lines of a region.
import { InputError } from "@sweeplab/core";
import { SHORTENED } from "../refusals.js";
import type { Row, Table } from "../table.js";
import { byCharacter, type Splitter, signOf, splitterFor } from "./cells.js";
import { withoutLabels } from "./labels.js";
import type { Line } from "./lines.js";
import type { Region } from "./regions.js";
import { isBlank, isRule } from "./row-like.js";

function hasText({ text }: Line): boolean {
  return !isBlank(text);
}

/** The sign of a line that is one stroke, such as `-----`. */
function strokeOf({ text }: Line): string | undefined {
  return /^[\s|]*([-_~+])\1\1+[\s|]*$/.exec(text)?.[1];
}

/** Drops frames and rules. A stroke is a row if other rows use its sign, or have no other sign for what it would mean. */
function withoutRules(all: readonly Line[]): Line[] {
  const lines = all.filter(({ text }) => !isRule(text));
  const others = lines.filter((line) => !strokeOf(line) && hasText(line));
  const has = (pattern: RegExp): boolean => others.some(({ text }) => pattern.test(text));
  return lines.filter((line, at) => {
    const stroke = strokeOf(line);
    if (!stroke || others.length === 0) return true;
    if (!others.some(({ text }) => text.trim().length === line.text.trim().length)) return !has(/[^\d\sm-]/i);
    if (has(new RegExp(`[${stroke}](?!\\d[ ,])`)) || !has(/[^\d\s|mfp!]/i)) return true;
    // In Tatham's text a dash is an open zero.
    const isBesideOpen = [lines[at - 1], lines[at + 1]].every((near) => /^[\d\s|-]*$/.test(near?.text ?? ""));
    return isBesideOpen && !has(/[^1-8\s|?*!]/) && has(/\?/);
  });
}

/** Drops the bars at the ends of the rows. A label has taken the first with it. */
function withoutBars(lines: readonly Line[], wereLabelled: boolean): readonly Line[] {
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

function rowOf({ number, text: whole, offset }: Line, split: Splitter, isLoose: boolean): Row {
  const text = isLoose ? whole.replace(isBlank(whole) ? /^.*[^ ].*$/ : /[,;]\s*$/, "") : whole;
  // Most rows are ASCII with a character to a square, and need none of the other steps.
  const isPlain = (split === byCharacter && /^[ -~]*$/.test(text)) || (isLoose && isBlank(text));
  const signs = isPlain ? text.split("") : split(text).map(([cell]) => signOf(cell));
  return {
    signs: !isLoose && isBlank(text) && signs.length < 2 ? [] : signs,
    line: number,
    place: (cell) =>
      cell === undefined
        ? `line ${number}`
        : `line ${number}, column ${offset + (split(text)[cell]?.[1] ?? text.length) + 1}`,
  };
}

export function tableOfLines({ lines: all, header }: Region): Table {
  const ruled = withoutRules(all);
  if (ruled.filter(({ text }) => /(^| )\S +\S+ +\.\.\. +\S+ +\S( |$)/.test(text)).length * 2 > ruled.length)
    throw new InputError("uncoded", {}, SHORTENED);
  const labels = withoutLabels(ruled.filter(hasText));
  const kept = new Set(labels?.lines);
  const rows = labels?.height
    ? labels.lines
    : ruled.filter((line) => !labels || !hasText(line) || kept.has(line));
  const lines = withoutBars(rows, labels?.height !== undefined);
  const { split, isLoose } = splitterFor(lines.filter(hasText).map(({ text }) => text));
  return {
    rows: lines.map((line) => rowOf(line, split, isLoose)),
    header,
    labels: labels ?? undefined,
    isLoose,
  };
}
