// Whether a solver has survived more guesses than chance allows, which it can do only by knowing the layouts.
//
// Add up the true risks of a solver's guesses. Whatever it does, that sum is how many mines it should have hit: 200
// guesses at 50% should hit about 100. Suppose instead that it runs only some share `s` of each risk. Taking the hits as
// Poisson, the likelihood ratio of that against fair play is
//
//     s^hits * exp((1 - s) * sum of risks)
//
// Under fair play this is a supermartingale that starts at 1, and so is its mean over several values of `s`. By Ville's
// inequality it ever reaches some number `k` with a chance of at most 1/k, however long the run and however often we look.

/** From a solver that never hits a mine to one that looks at the layout only now and then. */
const SHARES: readonly number[] = [0, 0.25, 0.5, 0.7, 0.85, 0.95, 0.99];

/** The likelihood ratio against fair play, of guesses whose true risks add up to `expectedHits`. */
export function luckEvidence(hits: number, expectedHits: number): number {
  const ratios = SHARES.map((share) => {
    const logOfHits = hits === 0 ? 0 : hits * Math.log(share);
    return Math.exp(logOfHits + (1 - share) * expectedHits);
  });
  return ratios.reduce((sum, ratio) => sum + ratio) / SHARES.length;
}
