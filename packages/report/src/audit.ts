// What an audit found, in words and as a table.
import { type Column, countOf, type Table, tableOf, withCommas } from "@sweeplab/core";
import type { AuditResult } from "@sweeplab/experiment";
import { describe, distinguishing, SETTING } from "./factors.js";
import { percent, percentRange, perGame } from "./figures.js";
import { type Entry, playedEntries, type Report } from "./report.js";
import { errorColumns, leadingColumns } from "./tables.js";
import { hasOldGrades } from "./warnings.js";
import { isBroken, rateCell } from "./win-rate.js";

export type Audited = Entry & { readonly audit: AuditResult };
type Fatal = keyof AuditResult["losses"];

/** The fatal clicks, from the least blame to the most. */
export const LOSSES: readonly (readonly [Fatal, string])[] = [
  ["start", "the start square"],
  ["forced", "a forced guess"],
  ["needless", "a needless guess"],
  ["doomed", "a proved mine"],
];

const HABITS = [
  ["needless", "Lost on a needless guess:"],
  ["doomed", "Lost on a square that was proved a mine:"],
] as const;

export const AUDIT_KEY =
  "Forced, needless and doomed are the referee's grades, as clicks a game. Excess risk is what a game took beyond the least on offer, forced early guesses aside.";

/** One solver's story, and the commands that replay examples of each of its bad habits. */
export interface AuditStory {
  readonly story: readonly string[];
  readonly habits: readonly { readonly heading: string; readonly commands: readonly string[] }[];
}

export function auditedIn(report: Report): Audited[] {
  return playedEntries(report).flatMap((entry) =>
    entry.result.audit ? { ...entry, audit: entry.result.audit } : [],
  );
}

export function shareOfLosses({ audit, result }: Audited, grade: Fatal): number {
  return result.losses && audit.losses[grade] / result.losses;
}

function storyOf(entry: Audited, detail: string): string[] {
  const { audit, result } = entry;
  const shares = LOSSES.filter(([grade]) => audit.losses[grade] > 0).map(
    ([grade, words]) => `${(100 * shareOfLosses(entry, grade)).toFixed(1)}% on ${words}`,
  );
  const excess = `In a game it took ${(100 * perGame(audit.excessRisk, result)).toFixed(1)} points of risk beyond the least on offer`;
  const isDeliberate = audit.clicks.needless + audit.clicks.doomed === 0;
  return [
    `${result.solver}${detail && ` (${detail})`} lost ${countOf(result.losses, "game")}${shares.length > 0 ? `: ${shares.join(", ")}` : ""}.`,
    audit.excessRisk === 0
      ? "It took no excess risk."
      : `${excess}${isDeliberate ? ", all in forced guesses" : ""}.`,
    ...(audit.estimated > 0 ? [`An estimate graded ${withCommas(audit.estimated)} of its clicks.`] : []),
  ];
}

/** A sweep has too many results for a story each, and leaves them to its table. */
export function auditStories(report: Report): AuditStory[] {
  const entries = auditedIn(report);
  const factors = distinguishing(SETTING, entries);
  return entries
    .filter(({ run, result }) => run.kind !== "sweep" && result.games > 0 && !isBroken(run, result))
    .map((entry) => ({
      story: storyOf(entry, describe(factors, entry)),
      habits: HABITS.map(([grade, heading]) => ({ heading, commands: entry.audit.replays[grade] })).filter(
        ({ commands }) => commands.length > 0,
      ),
    }));
}

/** Null where nothing was audited. */
export function auditTable(report: Report): Table | null {
  const entries = auditedIn(report);
  if (entries.length === 0) return null;
  const clicks = (heading: string, grade: keyof AuditResult["clicks"]): Column<Audited> => [
    heading,
    ({ audit, result }) => perGame(audit.clicks[grade], result).toFixed(2),
  ];
  const winRate = ({ audit, run, result }: Audited): string =>
    audit.winRate === null ? "none" : rateCell(run, result, percent(audit.winRate, result.games));
  const interval = ({ audit, run, result }: Audited): string =>
    audit.interval ? rateCell(run, result, percentRange(audit.interval, result.games)) : "";
  const columns: Column<Audited>[] = leadingColumns(report, entries);
  if (entries.some(({ audit }) => audit.interval))
    columns.push(["Luck-adjusted", winRate], ["95% interval", interval]);
  columns.push(
    ["No guess", ({ audit, result }) => percent(perGame(audit.noGuessWins, result))],
    clicks("Forced", "forced"),
    clicks("Needless", "needless"),
    clicks("Doomed", "doomed"),
    ["Excess risk", ({ audit, result }) => percent(perGame(audit.excessRisk, result))],
    ...errorColumns(entries),
  );
  if (entries.some(({ run }) => hasOldGrades(run)))
    columns.push(["Grades", ({ result }) => `revision ${result.audit?.gradingRevision}`, true]);
  return tableOf(columns, entries);
}
