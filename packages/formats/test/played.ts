// Positions from games that were really played, and the ways in which spreadsheets and editors write them.
import { COVERED, Game, generateLayout, InputError, PRESETS, positionRows, Random } from "@sweeplab/core";
import { readPosition } from "../src/index.js";

/** Half are of a preset. The rest are from 3x3 to 20x14, with 10% to 22% mines. */
function boardFor(random: Random) {
  const preset = Object.values(PRESETS)[random.below(8)];
  const [width, height] = [3 + random.below(18), 3 + random.below(12)];
  return preset ?? { width, height, mines: Math.ceil((width * height * (10 + random.below(13))) / 100) };
}

/** A game in play, after 1 to 12 safe clicks anywhere. In half of them, mines beside a number are flagged. */
export function playedPosition(seed: number) {
  const random = new Random(seed);
  for (;;) {
    const board = boardFor(random);
    const layout = generateLayout(board, { seed, game: random.below(1000), firstClick: "any" });
    const game = new Game(layout);
    const anySquare = () => [random.below(board.height), random.below(board.width)] as const;
    const isMine = ([row, col]) => layout.mined[row * board.width + col] === 1;
    for (let clicks = 1 + random.below(12); clicks > 0; ) {
      const square = anySquare();
      if (isMine(square)) continue;
      game.open(...square);
      clicks--;
    }
    for (let tries = random.below(2) * board.width * board.height; tries > 0; tries--) {
      const [row, col] = anySquare();
      if (isMine([row, col]) && col > 0 && typeof game.faceAt(row, col - 1) === "number")
        game.mark(row, col, "flag");
    }
    if (game.status === "playing") return { layout, position: game.position() };
  }
}

/** The cells for a covered square, a zero and a flag. */
export const STYLES = {
  "blank is covered": ["", "0", "F"],
  "blank is a zero, beside ?": ["?", "", "F"],
  "blank is a zero, beside a dot": [".", "", "F"],
  "H and 0": ["H", "0", "F"],
  "# and a dot": ["#", ".", "*"],
  "a dash and 0": ["-", "0", "M"],
  "~ and 0": ["~", "0", "!"],
  "_ and ~": ["_", "~", "P"],
};

const joined = (separator: string) => (cells: string[]) => cells.join(separator);
const padded = (separator: string) => (cells: string[]) => cells.map((cell) => cell || " ").join(separator);

/** Each writes a row, and comes with the text that parts its cells. */
export const SEPARATORS = {
  commas: [joined(","), ","],
  semicolons: [joined(";"), ";"],
  tabs: [joined("\t"), "\t"],
  "quoted cells": [(cells) => cells.map((cell) => `"${cell}"`).join(","), ","],
  "a Markdown table": [(cells) => `| ${padded(" | ")(cells)} |`, ""],
  bars: [joined("|"), "|"],
  spaces: [padded(" "), " "],
  nothing: [padded(""), ""],
};

/** What happens to the lines afterwards. `row` writes a row of the board's width from its first cells. */
export const TREATMENTS = {
  "as written": (lines) => `${lines.join("\n")}\n`,
  "with CRLF and no last line end": (lines) => lines.join("\r\n"),
  "between remarks": (lines) => `Where would you click?\n\n${lines.join("\n")}\n\nThanks\n`,
  "under its size": (lines, { size }) => `${size}\n${lines.join("\n")}\n`,
  "under a title row": (lines, { row }) => `${row("Saturday")}\n${lines.join("\n")}\n`,
  "under a title row and a gap": (lines, { row }) => `${row("Saturday")}\n${row()}\n${lines.join("\n")}\n`,
  "with trailing separators": (lines, { separator }) => lines.map((line) => `${line}${separator}\n`).join(""),
  "with trimmed line ends": (lines) => lines.map((line) => `${line.trimEnd()}\n`).join(""),
  "trimmed, under its size": (lines, { size }) =>
    [size, ...lines].map((line) => `${line.trimEnd()}\n`).join(""),
  "trimmed at its two ends": (lines) => lines.join("\n").trim(),
  indented: (lines) => lines.map((line) => `    ${line}\n`).join(""),
  "with trailing spaces": (lines) => lines.map((line) => `${line}  \n`).join(""),
};

const letters = (col: number) => (col < 26 ? "" : "A") + String.fromCharCode(65 + (col % 26));
const headed = (rows, label) => [rows[0].map((_, col) => String(label(col))), ...rows];
const numbered = (rows, first) => rows.map((cells, row) => [String(first + row), ...cells]);
const cornered = (rows, label, first, corner = "") => [
  [corner, ...headed(rows, label)[0]],
  ...numbered(rows, first),
];

/** The labels that a sheet may have around its cells. */
export const LABELS = {
  "no labels": (rows) => rows,
  "columns from A": (rows) => headed(rows, letters),
  "columns from 0": (rows) => headed(rows, (col) => col),
  "columns from 1": (rows) => headed(rows, (col) => col + 1),
  "rows from 0": (rows) => numbered(rows, 0),
  "rows from 1": (rows) => numbered(rows, 1),
  "columns from A and rows from 1": (rows) => cornered(rows, letters, 1),
  "both from 0": (rows) => cornered(rows, (col) => col, 0),
  "both from 1": (rows) => cornered(rows, (col) => col + 1, 1),
  "both from 1, with 0 in the corner": (rows) => cornered(rows, (col) => col + 1, 1, "0"),
};

export function written(position, style, separatorName, treatment, labels = "no labels"): string {
  const { width, height, squares, flags } = position;
  const [covered, zero, flag] = STYLES[style];
  const [writeRow, separator] = SEPARATORS[separatorName];
  const cells = Array.from(squares, (number) => (number === COVERED ? covered : String(number || zero)));
  for (const [row, col] of flags) cells[row * width + col] = flag;
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  const lines = LABELS[labels](rows).map(writeRow);
  const row = (...first) => writeRow(Array.from({ length: width }, (_, col) => first[col] ?? ""));
  return TREATMENTS[treatment](lines, { size: `${width}x${height}`, row, separator });
}

/**
 * "same", "refused", "twin" or "wrong". A twin is another position that is written as the very same text, as when a
 * separator at the end of each row makes a blank column. No reader can tell the two apart.
 */
export function outcomeOf(
  position,
  style,
  separator,
  treatment,
  options = { mines: position.mines },
  labels = "no labels",
): string {
  const text = written(position, style, separator, treatment, labels);
  try {
    const read = readPosition(text, options);
    if (String(positionRows(read)) === String(positionRows(position))) return "same";
    const twin = written(read, style, separator, "as written");
    const bare = (each: string) => each.replace(/^\n+|\n+$|""/g, "");
    return bare(twin) === bare(text) ? "twin" : "wrong";
  } catch (error) {
    if (error instanceof InputError) return "refused";
    throw error;
  }
}
