import type { Analysis } from "@sweeplab/analysis";
import type { Position } from "@sweeplab/core";
import { BLACK, HEAT, MINE_PAPER, SAFE_PAPER } from "../../screen/theme.js";

/** Room for `23%`, and a gap or a bracket before it. */
const CELL = 4;

export interface Canvas {
  readonly hasColour: boolean;
  /** A board wider than this is printed in panels, one under another. */
  readonly columns: number;
}

/** Whole percents, which never round to a certainty that the odds do not have. */
function signOf(risk: number): string {
  if (risk === 0 || risk === 1) return risk === 0 ? "ok" : "**";
  return `${Math.min(99, Math.max(1, Math.round(100 * risk)))}%`;
}

function painted(text: string, risk: number): string {
  const paper = risk === 0 ? SAFE_PAPER : risk === 1 ? MINE_PAPER : HEAT.find(([below]) => risk < below)?.[1];
  return `\x1b[38;5;${BLACK[0]};48;5;${paper?.[0]}m${text}\x1b[0m`;
}

/** The board with each covered square's risk in figures, so that colour only helps. It reads back as a position. */
export function heatMap(
  { width, height, squares }: Position,
  { probabilities, best }: Analysis,
  canvas: Canvas,
): string {
  const labelWidth = String(height - 1).length + 1;
  const cellWidth = Math.max(CELL, String(width - 1).length + 1);
  const perPanel = Math.max(1, Math.min(width, Math.floor((canvas.columns - labelWidth - 1) / cellWidth)));
  const cell = (row: number, col: number): string => {
    const risk = probabilities[row][col];
    const isBest = (at: number): boolean => row === best?.row && at === best.col;
    const gap = isBest(col) ? "[" : isBest(col - 1) && col % perPanel > 0 ? "]" : " ";
    const sign = risk === null ? `${squares[row * width + col] || "."} ` : signOf(risk);
    const text = gap + sign.padStart(cellWidth - 1);
    const end = isBest(col) && (col === width - 1 || (col + 1) % perPanel === 0) ? "]" : "";
    return (canvas.hasColour && risk !== null ? painted(text, risk) : text) + end;
  };
  const panels: string[] = [];
  for (let first = 0; first < width; first += perPanel) {
    const cols = Array.from({ length: Math.min(perPanel, width - first) }, (_, offset) => first + offset);
    const labels = " ".repeat(labelWidth) + cols.map((col) => `${col} `.padStart(cellWidth)).join("");
    const rows = probabilities.map(
      (_, row) => `${row} `.padStart(labelWidth) + cols.map((col) => cell(row, col)).join(""),
    );
    panels.push([labels, ...rows].map((line) => `${line.trimEnd()}\n`).join(""));
  }
  return panels.join("\n");
}
