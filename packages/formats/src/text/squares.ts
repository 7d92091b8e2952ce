// Splits the lines of a region into one sign a square.
import { type Grid, type Line, type Row, slice } from "../grid.js";
import type { Region } from "./regions.js";
import { isBlank, LONG_SIGN } from "./signs.js";

/** What our own screens show, as the lab would print it. */
const OWN_SIGNS: Readonly<Record<string, string>> = { "■": "X", "·": ".", "⚑": "F", ok: "X", "**": "X" };

/** A line, or what is left of it past its label. */
interface Stretch extends Line {
  readonly offset: number;
}

type Splitter = (text: string) => (readonly [sign: string, at: number])[];

const byCharacter: Splitter = (text) => {
  let at = 0;
  return Array.from(text, (sign) => [sign === "\t" ? " " : sign, at++]);
};

/** Brackets and `>` mark a cursor or a best move on our own screens. */
const byWord: Splitter = (text) => Array.from(text.matchAll(/[^\s[\]>]+/g), (word) => [word[0], word.index]);

function bySeparator(separator: string): Splitter {
  return (text) => {
    let at = 0;
    return text.split(separator).map((cell) => {
      const first = at;
      at += cell.length + 1;
      return [
        cell
          .replace(/[[\]]/g, "")
          .trim()
          .replace(/^"(.*)"$/, "$1")
          .trim()
          .replace(/(?<=\d)\.0+$/, "") || " ",
        first,
      ];
    });
  };
}

function chooseSplitter(texts: readonly string[]): Splitter {
  const inMost = (test: (text: string) => boolean): boolean => texts.filter(test).length * 2 > texts.length;
  const separator = [";", ",", "|", "\t"].find((sign) =>
    inMost((text) =>
      text
        .trim()
        .replace(/[\s,;]+$/, "")
        .includes(sign),
    ),
  );
  if (separator) return bySeparator(separator);
  const isSign = ([word]: readonly [string, number]): boolean => word.length === 1 || LONG_SIGN.test(word);
  const isSpaced =
    inMost((text) => byWord(text).every(isSign)) &&
    texts.some((text) => byWord(text).length > 1 || /-[19]|%/.test(text));
  // Stars alone, with spaces between them, are a layout whose empty squares are those spaces.
  return isSpaced && texts.some((text) => /[^*\s]/.test(text)) ? byWord : byCharacter;
}

/** Drops frames and the rule under a table's heading, unless dashes are this board's covered squares. */
function withoutRules(lines: readonly Line[]): readonly Line[] {
  const isRule = ({ text }: Line): boolean => /^[-+|:\s]+$/.test(text) && text.includes("---");
  const others = lines.filter((line) => !isRule(line));
  return others.some(({ text }) => /[^\d\sm]/i.test(text)) && !others.some(({ text }) => /-(?!\d)/.test(text))
    ? others
    : lines;
}

/** Whether a line numbers so many columns: in full, by last digits, or on a wide board at intervals. */
function labelsColumns(text: string, width: number, first: number): boolean {
  const labels = Array.from({ length: width }, (_, col) => col + first);
  const words = text.match(/[^\s,;|"]+/g) ?? [];
  if (words.join("") === labels.join("") || words.join("") === labels.map((label) => label % 10).join(""))
    return true;
  return (
    width > 10 &&
    words.length > 5 &&
    words.every((word, at) => Number(word) < width && (at === 0 || Number(word) > Number(words[at - 1])))
  );
}

/** The rows past their labels, or null unless there are labels for both the rows and the columns. */
function withoutLabels(lines: readonly Line[]): Stretch[] | null {
  const labels = lines.map(({ text }) => /^[\s|"]*(\d+)"?(?: *[,;|\t]|:? |(?=[[>]))/.exec(text));
  // The labels of columns past the tenth are read downwards, on up to four lines.
  for (let top = 1; top <= 4 && top < lines.length; top++) {
    if (!/^[\d\s,;|"]+$/.test(lines[top - 1].text)) break;
    const first = Number(labels[top]?.[1]);
    if (!(first <= 1) || !labels.slice(top).every((label, row) => Number(label?.[1]) === first + row))
      continue;
    const rows = lines.slice(top).map(({ number, text }, row) => {
      const offset = labels[top + row]?.[0].length ?? 0;
      return { number, text: text.slice(offset).replace(/[\s|]+$/, ""), offset };
    });
    const split = chooseSplitter(rows.map(({ text }) => text));
    if (rows.some(({ text }) => labelsColumns(lines[top - 1].text, split(text).length, first))) return rows;
  }
  return null;
}

function signsOf(text: string, split: Splitter): string[] {
  // Most rows are ASCII with a character to a square, and need none of the steps below.
  if (split === byCharacter && /^[ -~]*$/.test(text)) return text.split("");
  if (isBlank(text) && split !== byCharacter) return [];
  return split(text).map(([sign]) =>
    Object.hasOwn(OWN_SIGNS, sign) ? OWN_SIGNS[sign] : /^\d+%$/.test(sign) ? "X" : sign,
  );
}

function rowOf({ number, text, offset }: Stretch, split: Splitter): Row {
  return {
    signs: signsOf(text, split),
    place: (square) =>
      square === undefined
        ? `line ${number}`
        : `line ${number}, column ${offset + (split(text)[square]?.[1] ?? text.length) + 1}`,
  };
}

/** A spreadsheet pads its rows with empty cells, and a table begins and ends with a bar. */
function withoutMargins(rows: readonly Row[]): Row[] {
  const filled = rows.filter(({ signs }) => signs.length > 0);
  const first = filled.reduce(
    (least, { signs }) =>
      Math.min(
        least,
        signs.findIndex((sign) => sign !== " "),
      ),
    Number.POSITIVE_INFINITY,
  );
  const last = filled.reduce(
    (most, { signs }) =>
      Math.max(
        most,
        signs.findLastIndex((sign) => sign !== " "),
      ),
    0,
  );
  return rows.map((row) => slice(row, Math.max(first, 0), last + 1));
}

export function gridOf({ lines: all, header }: Region): Grid {
  const lines = withoutRules(all);
  const filled = lines.filter(({ text }) => !isBlank(text));
  const labelled = withoutLabels(filled);
  const stretches = labelled ?? lines.map((line) => ({ ...line, offset: 0 }));
  const split = chooseSplitter((labelled ?? filled).map(({ text }) => text));
  const rows = stretches.map((stretch) => rowOf(stretch, split));
  return { rows: split === byCharacter ? rows : withoutMargins(rows), header, isLabelled: labelled !== null };
}
