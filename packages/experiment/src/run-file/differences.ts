import { boardName } from "@sweeplab/core";
import { distinct } from "../plan/deals.js";
import type { RunSpec } from "../plan/spec.js";

/** All in which two runs can differ, each by its name and in words. */
const SETTINGS: Readonly<Record<string, (spec: RunSpec) => string>> = {
  command: ({ kind }) => kind,
  "set of layouts": ({ layouts }) => (layouts ? `${layouts.count} with digest ${layouts.digest}` : "seeded"),
  board: ({ deals }) => distinct(deals, ({ board }) => boardName(board)).join(", "),
  "kind of layout": ({ deals }) => (deals[0].noGuess ? "no-guess" : "ordinary"),
  "first-click rule": ({ deals }) => deals[0].firstClick,
  start: ({ deals, everyStart }) =>
    everyStart ? "all" : distinct(deals, ({ start }) => String(start)).join(" and "),
  "number of boards and starts": ({ deals }) => String(deals.length),
  seed: ({ deals }) => String(deals[0].seed),
  solver: ({ solvers }) => solvers.map(({ name }) => name).join(" and "),
  "solver revision": ({ solvers }) => solvers.map(({ revision }) => revision).join(" and "),
  "time-out": ({ solvers }) => solvers.flatMap(({ timeoutSeconds }) => timeoutSeconds ?? []).join(" and "),
  audit: ({ audit }) => (audit ? "on" : "off"),
  "sequential test": ({ untilSignificant }) => (untilSignificant ? "on" : "off"),
};

/** The first way in which one spec differs from another, in words, or null if they are the same run. */
export function differenceBetween(found: RunSpec, wanted: RunSpec): string | null {
  for (const [name, describe] of Object.entries(SETTINGS)) {
    if (describe(found) !== describe(wanted))
      return `its ${name} is ${describe(found)}, not ${describe(wanted)}`;
  }
  return null;
}

/** Audits whose grades have different meanings must not be added up. */
export function gradingDifference(found: number, wanted: number): string | null {
  if (found === wanted) return null;
  return `its audit is of revision ${found}, not ${wanted}, and revisions differ in which guesses they call needless`;
}
