import { printable } from "./text.js";

/** What is missing is written as an empty cell. */
export type Cell = string | number | boolean | null | undefined;

/** Text is quoted as RFC 4180 says, and where a spreadsheet would take it for a formula, an apostrophe goes first. */
export function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = printable(cell).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map(csvCell).join(",")}\n`;
}

/** Rows that all have the same fields, under a line of their names. There must be a row. */
export function csvOf(rows: readonly Readonly<Record<string, Cell>>[]): string {
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map(csvLine).join("");
}
