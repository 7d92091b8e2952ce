// What an audit found, in words and as a table.
import { countOf, withCommas } from "@sweeplab/core";
import type { AuditResult, RunResult, SolverResult } from "@sweeplab/experiment";
import { isBroken, percent, percentRange, perGame } from "./figures.js";

export type Audited = SolverResult & { readonly audit: AuditResult };

/** The fatal clicks, from the least blame to the most. */
export const LOSSES: Readonly<Record<keyof AuditResult["losses"], string>> = {
  start: "on the start square",
  forced: "on a forced guess",
  needless: "on a needless guess",
  doomed: "on a proved mine",
};

export function auditedIn({ results }: RunResult): Audited[] {
  return results.filter((result): result is Audited => result.audit !== undefined);
}

export function shareOfLosses({ audit, losses }: Audited, grade: keyof typeof LOSSES): number {
  return losses && audit.losses[grade] / losses;
}

/** A solver's findings: each is a sentence, and the commands that show it. */
export function auditFindings(
  run: RunResult,
  result: Audited,
): { sentence: string; commands: readonly string[] }[] {
  const { audit, losses, games, solver } = result;
  if (games === 0 || isBroken(run, result)) return [];
  const shares = (Object.keys(LOSSES) as (keyof typeof LOSSES)[])
    .filter((grade) => audit.losses[grade] > 0)
    .map((grade) => `${percent(shareOfLosses(result, grade))} ${LOSSES[grade]}`);
  const excess = perGame(audit.excessRisk, result);
  const sentences = [
    losses === 0
      ? `${solver} lost no game.`
      : `${solver} lost ${countOf(losses, "game")}: ${shares.join(", ")}.`,
    audit.excessRisk === 0
      ? "It always took a safest square."
      : `Beyond the least risk on offer it took ${(100 * excess).toFixed(1)} points a game${audit.clicks.needless + audit.clicks.doomed === 0 ? ", all in forced guesses, where the safest is not always the best" : ""}.`,
    ...(audit.estimated > 0 ? [`Clicks graded by an estimate: ${withCommas(audit.estimated)}.`] : []),
  ];
  const habits = {
    needless: "Lost on a guess while a square was proved safe:",
    doomed: "Lost on a square that was proved a mine:",
  };
  return [
    ...sentences.map((sentence) => ({ sentence, commands: [] })),
    ...(["needless", "doomed"] as const)
      .filter((grade) => audit.replays[grade].length > 0)
      .map((grade) => ({ sentence: habits[grade], commands: audit.replays[grade] })),
  ];
}

/** Each column's heading and cell. The first two are left out where there is no luck-adjusted rate. */
export const AUDIT_COLUMNS: readonly (readonly [string, (result: Audited) => string])[] = [
  ["Luck-adjusted", ({ audit, games }) => percent(audit.winRate ?? 0, games)],
  ["95% interval", ({ audit, games }) => percentRange(audit.interval ?? [0, 1], games)],
  ["No guess", (result) => percent(perGame(result.audit.noGuessWins, result))],
  ["Forced", (result) => perGame(result.audit.clicks.forced, result).toFixed(2)],
  ["Needless", (result) => perGame(result.audit.clicks.needless, result).toFixed(2)],
  ["Doomed", (result) => perGame(result.audit.clicks.doomed, result).toFixed(2)],
  ["Excess risk", (result) => percent(perGame(result.audit.excessRisk, result))],
];
