// From an audit's tallies to its figures.
import { AuditCounter, RISK_UNIT } from "./audit-tally.js";
import type { AuditResult } from "./result.js";
import type { RunSpec } from "./spec.js";
import { adjustedMean, bounded, normalPValue, sequentialPValue } from "./statistics/adjusted.js";
import { type PairedDifference, wilsonInterval } from "./statistics/index.js";
import { gamesIn, type PairTally, type Tally } from "./tally.js";

/** With fewer games of either outcome, a fit and a normal interval are not to be trusted, and the plain figures stand. */
const LEAST_OF_EACH = 50;

export function auditResult(
  tally: Tally,
  { layouts }: RunSpec,
  replayOf: (game: number) => string,
): AuditResult {
  const { moments, excessRisk, ...counts } = tally.audit ?? new AuditCounter(0, 0).finish();
  const [wins, games] = [tally.wins, gamesIn(tally)];
  const [winRate, interval] = layouts
    ? [null, null]
    : Math.min(wins, games - wins) < LEAST_OF_EACH
      ? [games && wins / games, wilsonInterval(wins, games)]
      : bounded(adjustedMean(moments), 0);
  const { needless, doomed } = counts.examples;
  const replays = { needless: needless.map(replayOf), doomed: doomed.map(replayOf) };
  return { ...counts, excessRisk: Number(excessRisk) / RISK_UNIT, replays, winRate, interval };
}

/** A pair's luck-adjusted figures, or null where it has none yet. */
export function adjustedPair({ onlyA, onlyB, moments }: PairTally, spec: RunSpec): PairedDifference | null {
  if (!moments || spec.layouts || onlyA + onlyB < 2 * LEAST_OF_EACH) return null;
  const estimate = adjustedMean(moments);
  const [difference, interval] = bounded(estimate, -1);
  return {
    difference,
    interval,
    pValue: (spec.untilSignificant ? sequentialPValue : normalPValue)(estimate),
  };
}
