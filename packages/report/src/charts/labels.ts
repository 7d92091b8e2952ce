// Users' text in a chart. A chart is drawn with no font at hand, so labels are set in a monospaced one, whose
// widths are known, and each is given a place of its own.
import { printable } from "@sweeplab/core";

export const LABEL_FONT = { fontFamily: "monospace", fontSize: 13 } as const;
export const LINE_HEIGHT = 20;

/** In pixels. No common monospaced font is wider than 0.61 of its size. */
const CELL = 8;
const LONGEST_NAME = 40;

/** Past ASCII a character may come from another font, and an emoji there is over two cells wide. */
function cellsOf(text: string): number {
  return [...text].reduce((sum, sign) => sum + (sign <= "~" ? 1 : 2.5), 0);
}

export function widthOf(text: string): number {
  return CELL * cellsOf(text);
}

/** Printable text, without the few other characters that XML forbids. It still needs escaping. */
function markupText(text: string): string {
  return printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

export function escapeText(text: string): string {
  return markupText(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Text that fits a width, without its middle if need be. The table has it in full. */
export function label(whole: string, width: number = CELL * LONGEST_NAME): string {
  const text = markupText(whole);
  if (widthOf(text) <= width) return text;
  const signs = [...text];
  for (let kept = Math.min(signs.length, Math.floor(width / CELL)); ; kept--) {
    // Names mostly differ at their ends, in an option or a file's name.
    const head = Math.floor(0.4 * kept);
    const short = `${signs.slice(0, head).join("")}…${signs.slice(signs.length - kept + head).join("")}`;
    if (widthOf(short) <= width) return short;
  }
}

/** Places in one column, a line apart, in the order of those wanted and near them. `top` to `bottom` must hold them. */
export function spread(wanted: readonly number[], top: number, bottom: number): number[] {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const places = [...wanted];
  let least = top;
  for (const [nth, at] of order.entries()) {
    places[at] = Math.min(Math.max(wanted[at], least), bottom - (order.length - 1 - nth) * LINE_HEIGHT);
    least = places[at] + LINE_HEIGHT;
  }
  return places;
}

/** Places for items of some widths, in lines that wrap as text does. */
export function flow(widths: readonly number[], room: number): { x: number; y: number }[] {
  let [x, y] = [0, 0];
  return widths.map((width) => {
    if (x > 0 && x + width > room) [x, y] = [0, y + LINE_HEIGHT];
    x += width;
    return { x: x - width, y };
  });
}

/** A sentence in lines that fit a width. A word that fits no line loses its middle. */
export function wrap(sentence: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of sentence.split(" ").map((whole) => label(whole, width))) {
    const last = lines.at(-1);
    if (last === undefined || widthOf(`${last} ${word}`) > width) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}
