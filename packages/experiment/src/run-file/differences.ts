import { boardName } from "@sweeplab/core";
import { distinct } from "../plan/deals.js";
import type { RunSpec } from "../plan/spec.js";

/** Things in which two runs can differ, each by its name and in words. */
type Settings<Spec> = Readonly<Record<string, (spec: Spec) => string>>;

type Boards = Pick<RunSpec, "layouts" | "deals" | "everyStart">;

export function kindOfLayout(noGuess?: boolean): string {
  return noGuess ? "no-guess" : "ordinary";
}

const BOARD_SETTINGS: Settings<Boards> = {
  "set of layouts": ({ layouts }) => (layouts ? `${layouts.count} with digest ${layouts.digest}` : "seeded"),
  board: ({ deals }) => distinct(deals, ({ board }) => boardName(board)).join(", "),
  "kind of layout": ({ deals }) => kindOfLayout(deals[0].noGuess),
  "first-click rule": ({ deals }) => deals[0].firstClick,
  start: ({ deals, everyStart }) =>
    everyStart ? "all" : distinct(deals, ({ start }) => String(start)).join(" and "),
  "number of boards and starts": ({ deals }) => String(deals.length),
  seed: ({ deals }) => String(deals[0].seed),
};

const SETTINGS: Settings<RunSpec> = {
  command: ({ kind }) => kind,
  ...BOARD_SETTINGS,
  solver: ({ solvers }) => solvers.map(({ name }) => name).join(" and "),
  "solver revision": ({ solvers }) => solvers.map(({ revision }) => revision).join(" and "),
  "source of games": ({ solvers }) =>
    solvers.map(({ stored }) => (stored ? "a run file" : "play")).join(" and "),
  "time-out": ({ solvers }) => solvers.flatMap(({ timeoutSeconds }) => timeoutSeconds ?? []).join(" and "),
  audit: ({ audit }) => (audit ? "on" : "off"),
  "sequential test": ({ untilSignificant }) => (untilSignificant ? "on" : "off"),
};

function firstDifference<Spec>(settings: Settings<Spec>, found: Spec, wanted: Spec): string | null {
  for (const [name, describe] of Object.entries(settings)) {
    if (describe(found) !== describe(wanted))
      return `its ${name} is ${describe(found)}, not ${describe(wanted)}`;
  }
  return null;
}

/** The first way in which one spec differs from another, in words, or null if they are the same run. */
export function differenceBetween(found: RunSpec, wanted: RunSpec): string | null {
  return firstDifference(SETTINGS, found, wanted);
}

/** The same, of their boards alone. */
export function boardsDifference(found: Boards, wanted: Boards): string | null {
  return firstDifference(BOARD_SETTINGS, found, wanted);
}

/** Audits whose grades have different meanings must not be added up. */
export function gradingDifference(found: number, wanted: number): string | null {
  if (found === wanted) return null;
  return `its audit is of revision ${found}, not ${wanted}, and revisions differ in which guesses they call needless`;
}
