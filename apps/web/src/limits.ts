import { InputError, type Size } from "@sweeplab/core";

/** A position then still fits an address, and its odds come within a moment. */
export const LONGEST_SIDE = 200;

export function checkFits({ width, height }: Size): void {
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new InputError(
      "uncoded",
      {},
      `This board is ${width}x${height}, and the largest here is ${LONGEST_SIDE}x${LONGEST_SIDE}. The sweeplab command takes larger ones.`,
    );
}
