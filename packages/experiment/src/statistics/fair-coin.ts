// If two solvers are equally strong, a game that only one of them wins is the toss of a fair coin.
// A run may toss it billions of times, where a library's binomial distribution loses its digits, so it is summed here.

/** From here on, three terms of Stirling's series are good to 1e-13. */
const SERIES_FROM = 25;

/** ln n! less Stirling's approximation of it, n ln n - n + ln √(2πn). */
function stirlingError(n: number): number {
  if (n >= SERIES_FROM) return 1 / (12 * n) - 1 / (360 * n ** 3) + 1 / (1260 * n ** 5);
  let factorial = 1;
  for (let factor = 2; factor <= n; factor++) factorial *= factor;
  return Math.log(factorial) - (n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2);
}

/**
 * The logarithm of the chance of exactly these counts, C(heads + tails, heads) / 2^(heads + tails), in the
 * saddle-point form of Loader (2000). Subtracting log factorials would lose 11 digits at 10^10 tosses.
 */
export function logChance(heads: number, tails: number): number {
  const tosses = heads + tails;
  if (heads === 0 || tails === 0) return -tosses * Math.LN2;
  const lean = (heads - tails) / tosses;
  const deviance = heads * Math.log1p(lean) + tails * Math.log1p(-lean);
  const correction = stirlingError(tosses) - stirlingError(heads) - stirlingError(tails);
  return correction - deviance + Math.log(tosses / (2 * Math.PI * heads * tails)) / 2;
}

/**
 * The chance of a split at least this uneven, either way: twice the binomial tail. The terms shrink so fast
 * that the sum is complete after a few times √tosses of them.
 */
export function twoSidedTail(heads: number, tails: number): number {
  if (Math.abs(heads - tails) <= 1) return 1;
  const tosses = heads + tails;
  let sum = 0;
  let term = 1;
  for (let fewer = Math.min(heads, tails); sum + term > sum; fewer--) {
    sum += term;
    term *= fewer / (tosses - fewer + 1);
  }
  return Math.min(1, Math.exp(logChance(heads, tails) + Math.log(2 * sum)));
}
