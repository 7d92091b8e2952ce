// The flags of which a sweep takes several values, where the other commands take one.

import { type Notice, notice, type Square, withCommas } from "@sweeplab/core";
import type { BoardChoice, DealsRequest } from "@sweeplab/experiment";
import { MOST_MINE_COUNTS } from "@sweeplab/experiment/limits";
import {
  BOARD_FORMS,
  type Flag,
  flag,
  readBoard,
  readSquare,
  SQUARE_FORM,
  usageError,
  wholeNumber,
} from "../../request.js";

const COMMA = /\s*,\s*/;

/** In `1,000` and `2,050` the comma parts thousands, since no list has a count such as 000. */
function withoutThousands(text: string): string {
  return text.replace(/(?<![\d_])[1-9]\d{0,2}(,0\d\d)+(?!\d)/g, (count) => count.replaceAll(",", ""));
}

/** Reads `1..40`, `5..40:5` and `10,20,30`, and any mix of them. `read` gives NaN for what is no number. */
function readSeries(text: string, name: string, read: (number: string) => number): number[] | null {
  const values = new Set<number>();
  for (const part of text.split(COMMA)) {
    if (!/^[^:]+?(\.\.[^:]+(:[^:]+)?)?$/.test(part) || part.split("..").length > 2) return null;
    const numbers = part.split(/\.\.|:/).map(read);
    const [first, last = first, step = 1] = numbers;
    if (numbers.some(Number.isNaN) || step === 0) return null;
    if (last < first)
      throw usageError(`The range ${part} of ${name} runs backwards. Write ${last}..${first}.`);
    // Steps such as 0.1 are not exact in binary, and must still reach the end of their range.
    const tidy = (value: number): number => Number(value.toFixed(9));
    const steps = tidy((last - first) / step);
    if (values.size + steps >= MOST_MINE_COUNTS) {
      throw usageError(
        `A sweep takes at most ${MOST_MINE_COUNTS} mine counts. Give ${name} a larger step, as in 0..100:5.`,
      );
    }
    for (let i = 0; i <= steps; i++) values.add(tidy(first + i * step));
  }
  return [...values];
}

function readPercentage(text: string): number {
  const value = /^\d+(\.\d{1,6})?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  return value <= 100 ? value : Number.NaN;
}

export const SWEEP_FLAGS: {
  board: Flag<BoardChoice | BoardChoice[]>;
  mines: Flag<number[]>;
  density: Flag<number[]>;
  start: Flag<Square | "all">;
} = {
  board: flag(`${BOARD_FORMS}, or several with commas between`, (text) => {
    const boards = text.split(COMMA).map(readBoard);
    if (!boards.every((board) => board !== null)) return null;
    return boards.length === 1 ? boards[0] : boards;
  }),
  mines: flag("mine counts such as 1..40, 5..40:5 or 10,20,30", (text) =>
    readSeries(
      withoutThousands(text),
      "--mines",
      (count) => wholeNumber().safeParse(count).data ?? Number.NaN,
    ),
  ),
  density: flag("percentages from 0 to 100, such as 10..25:5 or 12.5,20", (text) =>
    readSeries(text, "--density", readPercentage),
  ),
  start: flag(`${SQUARE_FORM}, or all`, (text) => (text === "all" ? text : readSquare(text))),
};

/** Warns of numbers that a sweep may read otherwise than they were meant. `typed` has the flags' own text. */
export function sweepWarning(
  request: DealsRequest,
  typed: { mines?: string; bombs?: string },
): Notice | null {
  const { mines, density } = request;
  if (density?.every((percent) => percent < 1) && density.some((percent) => percent > 0)) {
    const text = "Read --density as percentages, all below 1%.";
    return notice("ambiguous-number", {}, text, "For a fifth of the squares, write 20.");
  }
  // 1,500 is a list of two counts, but on a large board it could also be one.
  const [board] = [request.board].flat();
  const squares = board ? board.width * board.height : 0;
  const asOne = wholeNumber(0, squares).safeParse(typed.mines ?? typed.bombs).data;
  if (asOne === undefined || mines === undefined || mines[0] === asOne) return null;
  const text = `Read --mines as the list ${mines.join(" and ")}.`;
  return notice("ambiguous-number", {}, text, `For ${withCommas(asOne)} mines, write ${asOne}.`);
}
