// Which solvers of a run have had more luck than is possible. statistics/impossible-luck.ts has the test.
import { isOwn } from "@sweeplab/arena/players";
import type { RunSpec } from "../plan/spec.js";
import { luckEvidence } from "../statistics/impossible-luck.js";
import { addRisks, RISK_SUM_UNIT, type Totals } from "../tally/tally.js";

/** An honest solver reaches this evidence in fewer than one run in 10^9. */
const IMPOSSIBLE = 1e9;

/** It reaches this in at most one run in 20, so a sequential test seldom has to wait for nothing. */
const SUSPICIOUS = 20;

/**
 * The evidence that a solver knows the layouts, or null where no true risks were kept. Its games are tested all together
 * and deal by deal, so the best of those is divided by the number of tests in the run.
 */
function evidenceAgainst(solver: number, totals: readonly Totals[]): number | null {
  const byDeal = totals.flatMap(({ tallies }) => tallies[solver].risks ?? []);
  if (byDeal.length === 0) return null;
  const tested = totals.length > 1 ? [...byDeal, byDeal.reduce(addRisks)] : byDeal;
  const most = Math.max(...tested.map(({ hits, sum }) => luckEvidence(hits, sum / RISK_SUM_UNIT)));
  return most / (tested.length * totals[0].tallies.length);
}

/** For each solver: false if it is built in, and null where it cannot be told. */
export function impossibleLuckOf(spec: RunSpec, totals: readonly Totals[]): (boolean | null)[] {
  return spec.solvers.map((record, solver) => {
    if (!isOwn(record)) return false;
    const evidence = evidenceAgainst(solver, totals);
    return evidence === null ? null : evidence > IMPOSSIBLE;
  });
}

/** Whether some solver has been so lucky that more games must show whether it plays fair. */
export function hasSuspiciousLuck(spec: RunSpec, totals: readonly Totals[]): boolean {
  return spec.solvers.some((_, solver) => (evidenceAgainst(solver, totals) ?? 0) > SUSPICIOUS);
}
