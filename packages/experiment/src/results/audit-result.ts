// From an audit's tallies to its figures.

import { GRADING_REVISION } from "@sweeplab/analysis";
import type { RunDescription } from "../plan/plan.js";
import { isUniform, type RunSpec } from "../plan/spec.js";
import {
  adjustedMean,
  bounded,
  normalPValue,
  sequentialPValue,
  sequentialZOf,
} from "../statistics/adjusted.js";
import type { PairedDifference } from "../statistics/index.js";
import type { Moments } from "../statistics/moments.js";
import { AuditCounter, RISK_UNIT } from "../tally/audit-tally.js";
import { gamesIn, type PairTally, type Tally } from "../tally/tally.js";
import type { AuditResult } from "./result.js";

/** With fewer games of either outcome, a fit and a normal interval are not to be trusted. */
const LEAST_OF_EACH = 50;

const UNADJUSTED = { winRate: null, interval: null } as const;

function adjustedWinRate(tally: Tally, moments: Moments): Pick<AuditResult, "winRate" | "interval"> {
  const { wins } = tally;
  const games = gamesIn(tally);
  if (Math.min(wins, games - wins) < LEAST_OF_EACH) return UNADJUSTED;
  const [winRate, interval] = bounded(adjustedMean(moments), 0);
  return { winRate, interval };
}

export function auditResult(
  tally: Tally,
  { spec, gradingRevision = GRADING_REVISION }: RunDescription,
  replayOf: (game: number) => string | null,
): AuditResult {
  const { moments, excessRisk, ...counts } = tally.audit ?? new AuditCounter(0, 0).finish();
  const adjusted = isUniform(spec, spec.deals) ? adjustedWinRate(tally, moments) : UNADJUSTED;
  const { needless, doomed } = counts.examples;
  const commandsOf = (games: readonly number[]): string[] => games.flatMap((game) => replayOf(game) ?? []);
  const replays = { needless: commandsOf(needless), doomed: commandsOf(doomed) };
  return { gradingRevision, ...counts, excessRisk: Number(excessRisk) / RISK_UNIT, replays, ...adjusted };
}

/** A pair's luck-adjusted figures, or null where it has none yet. */
export function adjustedPair({ onlyA, onlyB, moments }: PairTally, spec: RunSpec): PairedDifference | null {
  if (!moments || !isUniform(spec, spec.deals) || onlyA + onlyB < 2 * LEAST_OF_EACH) return null;
  const estimate = adjustedMean(moments);
  const [difference, interval] = bounded(
    estimate,
    -1,
    spec.untilSignificant ? sequentialZOf(estimate) : undefined,
  );
  const pValue = spec.untilSignificant ? sequentialPValue(estimate) : normalPValue(estimate);
  return { difference, interval, pValue };
}
