/** A position then still fits an address, and its odds come within a moment. */
export const LONGEST_SIDE = 200;
