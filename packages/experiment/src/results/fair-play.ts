// Which solvers of a run have had more luck than is possible. statistics/impossible-luck.ts has the test.

import { isOwn } from "@sweeplab/arena/players";
import type { RunSpec } from "../plan/spec.js";
import { luckEvidence } from "../statistics/impossible-luck.js";
import { addRisks, RISK_SUM_UNIT, type Totals } from "../tally/tally.js";
import type { SolverResult } from "./result.js";

/** An honest solver reaches this evidence in fewer than one run in 10^9. */
const IMPOSSIBLE = 1e9;

/** It reaches this in at most one run in 50, and mostly far fewer, so a verdict seldom has to wait for nothing. */
const SUSPICIOUS = 50;

export type FairPlay = Pick<SolverResult, "impossibleLuck" | "suspiciousLuck">;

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

/** For each solver. */
export function fairPlayOf(spec: RunSpec, totals: readonly Totals[]): FairPlay[] {
  return spec.solvers.map((record, solver) => {
    if (!isOwn(record)) return { impossibleLuck: false };
    // It may have shown only in games of its own run that were not paired.
    if (record.stored?.impossibleLuck) return { impossibleLuck: true, suspiciousLuck: true };
    const evidence = evidenceAgainst(solver, totals);
    if (evidence === null) return { impossibleLuck: null };
    return { impossibleLuck: evidence > IMPOSSIBLE, ...(evidence > SUSPICIOUS && { suspiciousLuck: true }) };
  });
}
