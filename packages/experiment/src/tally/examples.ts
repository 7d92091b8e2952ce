/** Enough examples to show a pattern, and few enough to read. */
export const MAX_EXAMPLES = 3;

export function earliestGames(a: readonly number[], b: readonly number[]): number[] {
  return [...a, ...b].sort((x, y) => x - y).slice(0, MAX_EXAMPLES);
}
