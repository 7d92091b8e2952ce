import { type Board, boardName, InputError, type Size, withCommas } from "@sweeplab/core";
import { MOST_MINE_COUNTS } from "@sweeplab/experiment/limits";
import { type Flag, flag, wholeNumber } from "../../request.js";

/** In `1,000` and `2,050` the comma parts thousands, since no list has a count such as 000. */
function withoutThousands(text: string): string {
  return text.replace(/(?<![\d_])[1-9]\d{0,2}(,0\d\d)+(?!\d)/g, (count) => count.replaceAll(",", ""));
}

/** Reads `1..40`, `5..40:5` and `10,20,30`, and any mix of them. */
export const mineCounts: Flag<number[]> = flag("mine counts such as 1..40, 5..40:5 or 10,20,30", (text) => {
  const counts = new Set<number>();
  for (const part of withoutThousands(text).split(/\s*,\s*/)) {
    if (!/^[^:]+?(\.\.[^:]+(:[^:]+)?)?$/.test(part) || part.split("..").length > 2) return null;
    const numbers = part.split(/\.\.|:/).map((number) => wholeNumber().safeParse(number).data ?? Number.NaN);
    const [first, last = first, step = 1] = numbers;
    if (numbers.some(Number.isNaN) || step === 0) return null;
    if (last < first)
      throw new InputError(`The range ${part} of --mines runs backwards. Write ${last}..${first}.`);
    if (counts.size + (last - first) / step >= MOST_MINE_COUNTS) {
      throw new InputError(
        `A sweep takes at most ${MOST_MINE_COUNTS} mine counts. Add a step, as in 0..5000:50.`,
      );
    }
    for (let i = 0; i <= (last - first) / step; i++) counts.add(first + i * step);
  }
  return [...counts];
});

/** Sentences on what a sweep reads otherwise than `simulate` would. `typed` has the flags' own text. */
export function sweepSlips(
  { board, mines }: { board?: Size & Partial<Board>; mines?: readonly number[] },
  typed: { mines?: string; bombs?: string },
): string[] {
  if (board?.mines !== undefined && mines === undefined) {
    return [
      `A sweep plays a range of mine counts, and not just the ${board.mines} of ${boardName(board as Board)}. Choose them with --mines.`,
    ];
  }
  const asOne = wholeNumber(0, board ? board.width * board.height : 0).safeParse(
    typed.mines ?? typed.bombs,
  ).data;
  if (asOne === undefined || mines === undefined || mines[0] === asOne) return [];
  return [`Read --mines as the list ${mines.join(" and ")}. For ${withCommas(asOne)} mines, write ${asOne}.`];
}
