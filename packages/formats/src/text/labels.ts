// Finds the labels of rows and columns: numbers or letters that count up along an edge. Open squares hardly can. Each
// square of an open first row touches only three squares below it, so a run such as 1 2 3 4 would need too many mines.
import { type CellTable, hasBlanks, hasCells, hasSymbols, isBits, type LabelledSize } from "../cell-table.js";
import { faultAt } from "../refusals.js";
import { widthOf } from "./cells.js";
import { hasText, type TextLine } from "./lines.js";

/** Numbers along one side alone are labels from this many up. Fewer could well be squares. */
const SURELY_LABELS = 3;
/** Numbers that count up from 0 are past what a square can show after this many. */
const MOST_CLUES = 9;
/** Labels with no gaps may stand in groups of five or ten. Shorter groups, as in "12 34", are just numbers. */
const SHORTEST_GROUP = 5;
/** The labels of columns past the tenth are read downwards, on up to this many lines. */
const MOST_LINES = 4;

/** A label at the start of a row, with what follows it: `3 `, `3|`, `"C",` or `Row 3:`. */
const ROW_LABEL =
  /^[\s|]*(?:["'`]|\*\*)?(?:r(?:ow)?[ _]?(?=\d))?(\d+|[a-z]{1,2})(?:["'`]|\*\*)?(?: *[,;|\t]|[:.)]? |[:)]|(?=[[>])|$)/i;
/** The heading over the row labels: `row`, `index` or `r/c`. */
const CORNER = /^(rows?|index|\w*[\\/]\w*)$/i;

/** Letters count from 1, as a spreadsheet's columns do. */
function countOfLabel(label: string): number {
  return /^\d/.test(label)
    ? Number(label)
    : [...label.toUpperCase()].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
}

function countsUp(labels: readonly string[]): boolean {
  const first = countOfLabel(labels[0]);
  if (first > 1 || labels.some((label, at) => countOfLabel(label) !== first + at)) return false;
  return labels.every((label) => /^\d/.test(label) === /^\d/.test(labels[0]));
}

/**
 * How many columns a line labels, in full (8 9 10 11) or by last digits (8901). It is 0 where only some columns have a
 * label (0 5 10 15), and null for any other line.
 */
function columnsNamed(text: string): number | null {
  if (/[^\w\s,;|"'`*\\/]|^[*\d]*\*[*\d]*$/.test(text)) return null;
  // Labels leave no cell between them blank.
  if (/\w"?[,;\t][" ]*[,;\t]+"?\w/.test(text)) return null;
  const words: string[] =
    text.replace(/\b(col(umn)?|c)[ _]?(?=\d)|\*\*(?=\w)|(?<=\w)\*\*/gi, "").match(/[^\s,;|"'`]+/g) ?? [];
  if (words.length > 2 && CORNER.test(words[0])) words.shift();
  if (words.length === 0 || !words.every((word) => /^(\d+|[a-z]+)$/i.test(word))) return null;
  const areLabelLengths = words[0].length <= (words.length > 1 ? words[words.length - 1].length : 1);
  if (countsUp(words) && areLabelLengths) return words.length;
  const characters = [...words.join("")];
  const first = Number(characters[0]);
  const areLastDigits = characters.every((digit, at) => first <= 1 && digit === String((first + at) % 10));
  const isRun = words[0].length === 1 || words.length === 1 || words[0].length >= SHORTEST_GROUP;
  if (isRun && (areLastDigits || countsUp(characters))) return characters.length;
  const areMultiples = words.every((word, at) => Number(word) === at * Number(words[1]));
  return areMultiples && words.length > 5 && Number(words.at(-1)) > 10 ? 0 : null;
}

/** Whether a line is surely the labels of columns. */
export function isColumnLabels(text: string): boolean {
  const count = columnsNamed(text);
  let fewest = SURELY_LABELS;
  // Labels with no gaps look more like a row, and letters look less like one.
  if (!/\w[\s,;|"]/.test(text.trim())) fewest++;
  if (/^[\s,;|"']*a/i.test(text)) fewest--;
  return count !== null && (count === 0 || count >= fewest);
}

/** The rows past their labels, which may count up or down, and may stand again on the right. Null if they have none. */
function pastRowLabels(lines: readonly TextLine[]): TextLine[] | null {
  const labels: RegExpExecArray[] = [];
  for (const { text } of lines) {
    const label = ROW_LABEL.exec(text);
    if (label === null) return null;
    labels.push(label);
  }
  // Labels stand in one column.
  if (new Set(lines.map(({ text }) => text.search(/[^\t]/))).size > 1) return null;
  const names = labels.map((label) => label[1]);
  const areMany = names.length >= SURELY_LABELS;
  if (names.length === 0 || !(countsUp(names) || (areMany && countsUp(names.toReversed())))) return null;
  const rests = lines.map(({ text }, at) => text.slice(labels[at][0].length));
  const isRepeated = areMany && rests.every((text, at) => /[\s,;|](\w+) *$/.exec(text)?.[1] === names[at]);
  const rows = lines.map(({ number, offset }, at) => ({
    number,
    text: isRepeated ? rests[at].replace(/[\s,;|]\w+\s*$/, "") : rests[at],
    offset: offset + labels[at][0].length,
  }));
  return rows.some(({ text }) => text.trim() !== "") ? rows : null;
}

export interface Unlabelled extends LabelledSize {
  readonly lines: readonly TextLine[];
}

/**
 * Whether a line of cells has the label of a column over the first cell of the rows, and so leaves no room for labels of
 * rows. A 0 there may be the corner, if the rows count from 1.
 */
function labelsFirstCell(head: string, rows: readonly TextLine[]): boolean {
  const cellsIn = (text: string): string[] => text.split(/[,;\t]/);
  const cells = cellsIn(head);
  const isLabel = cells.length > 1 && columnsNamed(cells[0]) === 1 && !mayBeCorner(head, rows);
  return isLabel && rows.every(({ text }) => cellsIn(text).length <= cells.length);
}

function mayBeCorner(head: string, rows: readonly TextLine[]): boolean {
  return /^\W*0/.test(head) && !/^\W*0/.test(rows[0].text);
}

function withoutBoth(lines: readonly TextLine[]): Unlabelled | null {
  for (let top = 1; top <= MOST_LINES && top < lines.length; top++) {
    const { text } = lines[top - 1];
    const below = lines.slice(top);
    const count = columnsNamed(text);
    const rows = count === null || labelsFirstCell(text, below) ? null : pastRowLabels(below);
    const widths = count === null ? [] : [count, mayBeCorner(text, below) ? count - 1 : 0];
    if (rows && (isColumnLabels(text) || rows.some((row) => widthOf(row.text) === count)))
      return { lines: rows, widths: widths.filter((width) => width > 0), height: rows.length };
    // Only labels with no separators, which have no room for two digits, take several lines.
    if (!/^[\d ]+$/.test(text)) break;
  }
  return null;
}

function withoutRowLabels(lines: readonly TextLine[]): Unlabelled | null {
  const isSure =
    lines.length >= SURELY_LABELS || lines.every(({ text }) => /^[\s|*]*(r(ow)?[ _]?\d|\d+:)/i.test(text));
  const rows = isSure ? pastRowLabels(lines) : null;
  return rows && { lines: rows, widths: [], height: rows.length };
}

/** The lines between the labels above and those below, blank ones included. */
function withoutColumnLabels(all: readonly TextLine[], head?: TextLine, foot?: TextLine): Unlabelled | null {
  const labels = head ?? foot;
  if (labels === undefined) return null;
  const lines = all.slice(head && all.indexOf(head) + 1, foot && all.indexOf(foot));
  return { lines, widths: [columnsNamed(labels.text) ?? 0].filter(Boolean) };
}

/** The labels below the rows. Where there are some above as well, they are the same. */
function footOf(lines: readonly TextLine[], head?: TextLine): TextLine | undefined {
  const last = lines[lines.length - 1];
  if (lines.length <= 2 || !isColumnLabels(last.text) || pastRowLabels(lines.slice(-2))) return undefined;
  return head && columnsNamed(head.text) !== columnsNamed(last.text) ? undefined : last;
}

/**
 * The ways to take labels off some lines. The first takes all that look like labels. Each of the others leaves in some
 * that could be clues, as a few may be where blank squares lie past them. Null is the lines as they stand.
 */
export function labelReadings(all: readonly TextLine[]): (Unlabelled | null)[] {
  const filled = all.filter(hasText);
  const head = filled.length > 1 && isColumnLabels(filled[0].text) ? filled[0] : undefined;
  const foot = footOf(filled, head);
  const lines = foot ? filled.slice(0, -1) : filled;
  const [both, ofRows] = [withoutBoth(lines), withoutRowLabels(lines)];
  const ofColumns = withoutColumnLabels(all, head, foot);
  const most = both ?? ofRows ?? ofColumns;
  if (most === null) return [null];
  const areFewDown = (most.height ?? 0) <= MOST_CLUES;
  const areFewAcross = most.widths.every((width) => width <= MOST_CLUES);
  const readings: (Unlabelled | null)[] = areFewDown && areFewAcross ? [most, null] : [most];
  // A 0 in the corner may as well label the first row, or the first column.
  const isCornerLabel = most.height !== undefined && /^"?0/.test(filled[0].text);
  if (isCornerLabel && areFewDown && ofColumns) readings.push(ofColumns);
  if (isCornerLabel && areFewAcross && both && ofRows) readings.push(ofRows);
  return readings;
}

/**
 * Refuses a narrow board whose whole first row or column counts up. No mines fit those numbers as squares. But they are
 * too few to be surely labels, since a wrong number would look the same.
 */
export function checkNarrowLabels({ rows: all, counts, header, isSpacePadded }: CellTable): void {
  const rows = all.filter(hasCells);
  if (
    header ||
    rows.length === 0 ||
    !rows.slice(0, 1).every(hasSymbols) ||
    (isBits({ counts }) && !hasBlanks({ rows }))
  )
    return;
  const across = rows[0].symbols;
  const down = rows.map(({ symbols }) => symbols[0]);
  const countUp = (symbols: readonly string[]): boolean => /^(012?|123?)$/.test(symbols.join(""));
  const isWholeRow = rows.every(({ symbols }) => symbols.length <= across.length);
  const isRow = countUp(across) && isWholeRow && rows.length > 2;
  if (!isRow && !(countUp(down) && across.length > 2 && !isSpacePadded)) return;
  const cause = `the first ${isRow ? "row" : "column"} counts up as labels do, and no mines fit its numbers as squares.`;
  throw faultAt("doubtful-row", rows[0].place(), cause, "Remove it if it is labels, or else mend it.");
}
