import { InputError } from "@sweeplab/core";
import { MOST_MINE_COUNTS } from "@sweeplab/experiment/limits";
import { type Flag, flag } from "../../request.js";

/** Reads `1..40`, `5..40:5` and `10,20,30`, and any mix of them. */
export const mineCounts: Flag<number[]> = flag("mine counts such as 1..40, 5..40:5 or 10,20,30", (text) => {
  const counts = new Set<number>();
  for (const part of text.split(/\s*,\s*/)) {
    if (!/^\d+(\.\.\d+(:0*[1-9]\d*)?)?$/.test(part)) return null;
    const [first, last = first, step = 1] = part.split(/\.\.|:/).map(Number);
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
