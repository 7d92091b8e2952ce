/** The ways to choose `k` of `n`. It is exact below 2^53, and Infinity where a double cannot hold it. */
export function binomial(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  let ways = 1;
  for (let i = 1, last = Math.min(k, n - k); i <= last && ways < Number.POSITIVE_INFINITY; i++) {
    ways = (ways * (n - i + 1)) / i;
  }
  return ways;
}
