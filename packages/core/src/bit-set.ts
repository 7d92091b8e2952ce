// A set of up to 32 things as the bits of one integer. This is the usual loop over one:
//
//     for (let rest = set; rest !== 0; rest = withoutFirst(rest)) visit(firstOf(rest));

/** The lowest member of a set that is not empty. */
export function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/**
 * The highest member of a set that is not empty. For any positive number, that is its base-2 logarithm, rounded down.
 */
export function lastOf(set: number): number {
  return 31 - Math.clz32(set);
}

export function withoutFirst(set: number): number {
  return set & (set - 1);
}
