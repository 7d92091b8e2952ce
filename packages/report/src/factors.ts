// A factor is something that may differ between the results of a report, beside their solvers: the board or the seed,
// for example. A factor that differs gets a column, and one that does not is said once, in the heading.
import { boardName, countOf } from "@sweeplab/core";
import { type Entry, groupsOf } from "./report.js";

export interface Factor {
  readonly heading: string;
  /** What goes before a value in a sentence. */
  readonly prefix: string;
  readonly of: (entry: Entry) => string;
}

export const BOARD: Factor = {
  heading: "Board",
  prefix: "",
  of: ({ run: { layouts, layoutSource }, result }) =>
    layouts ? `${countOf(layouts.count, "layout")} from ${layoutSource}` : boardName(result.board),
};
export const SIZE: Factor = {
  heading: "Size",
  prefix: "",
  of: ({ result: { board } }) => `${board.width}x${board.height}`,
};
export const RULE: Factor = {
  heading: "First click",
  prefix: "first click ",
  of: ({ result }) => result.firstClick,
};
export const START: Factor = { heading: "Start", prefix: "start ", of: ({ result }) => String(result.start) };
export const SEED: Factor = { heading: "Seed", prefix: "seed ", of: ({ result }) => String(result.seed) };
export const REVISION: Factor = {
  heading: "Revision",
  prefix: "revision ",
  of: ({ result }) => result.revision,
};

export const SETTING: readonly Factor[] = [BOARD, RULE, START, SEED];

/** Those of some factors in which the entries differ. Revisions count only among solvers of one name. */
export function differing(factors: readonly Factor[], entries: readonly Entry[]): Factor[] {
  return factors.filter((factor) =>
    (factor === REVISION ? groupsOf(entries, ({ result }) => result.solver) : [entries]).some(
      (group) => new Set(group.map(factor.of)).size > 1,
    ),
  );
}

export function describe(factors: readonly Factor[], entry: Entry): string {
  return factors.map(({ prefix, of }) => prefix + of(entry)).join(", ");
}
