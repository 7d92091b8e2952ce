import type { Findings } from "@sweeplab/analysis";
import { heatOf, oddsDigits } from "@sweeplab/app";
import { type AnyPosition, COVERED, cluesAround, type Size } from "@sweeplab/core";
import { RESET, styleEscape } from "../../screen/style.js";
import { BLACK, HEAT, MINE_BACKGROUND, SAFE_BACKGROUND } from "../../screen/theme.js";

/** Room for `23%`, and a gap or a bracket before it. */
const CELL = 4;

export interface Canvas {
  readonly hasColour: boolean;
  /** A board wider than this is printed in panels, one under another. */
  readonly columns: number;
}

function signOf(risk: number): string {
  if (risk === 0 || risk === 1) return risk === 0 ? "ok" : "**";
  return `${Number(oddsDigits(risk))}%`;
}

function painted(text: string, risk: number): string {
  const background = risk === 0 ? SAFE_BACKGROUND : risk === 1 ? MINE_BACKGROUND : HEAT[heatOf(risk)];
  return styleEscape({ foreground: BLACK, background }, 256) + text + RESET;
}

function labelWidthOf({ height }: Size): number {
  return String(height - 1).length + 1;
}

/** Whether a board fits the window only at two characters a square. */
export function isNarrow(size: Size, { columns }: Canvas): boolean {
  const room = columns - labelWidthOf(size);
  return CELL * size.width >= room && 2 * size.width <= room;
}

/**
 * Squares have no gap between them here. So figures stand only beside a clue, and in a terminal every other one is
 * underlined. The best move is shown in reverse.
 */
export function* narrowHeatMap(
  position: AnyPosition,
  { riskAt, best }: Findings,
  canvas: Canvas,
): Generator<string> {
  const { width, height, squares } = position;
  const labelWidth = labelWidthOf(position);
  const labels = Array.from({ length: Math.ceil(width / 2) }, (_, at) =>
    String(2 * at)
      .padStart(2)
      .padEnd(4),
  );
  yield `${" ".repeat(labelWidth)}${labels.join("").trimEnd()}\n`;
  for (let row = 0; row < height; row++) {
    const cells = Array.from({ length: width }, (_, col) => {
      const risk = riskAt(row, col);
      if (Number.isNaN(risk)) return ` ${squares[row * width + col] || "."}`;
      const isProved = risk === 0 || risk === 1;
      const isBest = row === best?.row && col === best.col;
      const hasFigures = !isProved && (isBest || cluesAround(position, row * width + col).length > 0);
      const text = isProved ? signOf(risk) : hasFigures ? oddsDigits(risk) : " #";
      const styled = isBest
        ? `\x1b[7m${text}\x1b[27m`
        : hasFigures && col % 2
          ? `\x1b[4m${text}\x1b[24m`
          : text;
      return canvas.hasColour ? painted(styled, risk) : styled;
    });
    yield `${`${row} `.padStart(labelWidth)}${cells.join("")}\n`;
  }
}

/** The board with each covered square's risk in figures, so that colour only helps. It reads back as a position. */
export function* heatMap(
  { width, height, squares }: AnyPosition,
  { riskAt, best }: Findings,
  canvas: Canvas,
): Generator<string> {
  const labelWidth = labelWidthOf({ width, height });
  const cellWidth = Math.max(CELL, String(width - 1).length + 1);
  const perPanel = Math.max(1, Math.min(width, Math.floor((canvas.columns - labelWidth - 1) / cellWidth)));
  const cell = (gap: string, risk: number, number: number): string => {
    if (Number.isNaN(risk)) return gap + `${number || "."} `.padStart(cellWidth - 1);
    const text = gap + signOf(risk).padStart(cellWidth - 1);
    return canvas.hasColour ? painted(text, risk) : text;
  };
  // Nearly every square is open, proved, or at the risk of the last that was neither, so those cells are kept ready.
  const open = Array.from({ length: 9 }, (_, number) => cell(" ", Number.NaN, number));
  const proved = [0, 1].map((risk) => cell(" ", risk, COVERED));
  let [last, lastCell] = [Number.NaN, ""];
  const plainCell = (row: number, col: number): string => {
    const number = squares[row * width + col];
    if (number !== COVERED) return open[number];
    const risk = riskAt(row, col);
    if (risk === 0 || risk === 1) return proved[risk];
    if (risk !== last) [last, lastCell] = [risk, cell(" ", risk, COVERED)];
    return lastCell;
  };
  for (let first = 0; first < width; first += perPanel) {
    const cells = Array.from({ length: Math.min(perPanel, width - first) }, (_, at) =>
      `${first + at} `.padStart(cellWidth),
    );
    const line = (label: string): string => `${(label.padStart(labelWidth) + cells.join("")).trimEnd()}\n`;
    yield (first > 0 ? "\n" : "") + line("");
    for (let row = 0; row < height; row++) {
      for (let at = 0; at < cells.length; at++) cells[at] = plainCell(row, first + at);
      if (row === best?.row && best.col >= first && best.col < first + cells.length) {
        const after = (gap: string, col: number): string =>
          cell(gap, riskAt(row, col), squares[row * width + col]);
        const at = best.col - first;
        cells[at] = after("[", best.col);
        if (at + 1 < cells.length) cells[at + 1] = after("]", best.col + 1);
        else cells[at] += "]";
      }
      yield line(`${row} `);
    }
  }
}
