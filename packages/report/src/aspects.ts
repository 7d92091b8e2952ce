// What tells the results of a report apart, beside their solvers. What they share is said once, in the heading.
import { boardName, countOf } from "@sweeplab/core";
import { type Entry, groupsOf } from "./report.js";

export interface Aspect {
  readonly heading: string;
  /** What goes before a value in a sentence. */
  readonly prefix: string;
  readonly of: (entry: Entry) => string;
}

export const BOARD: Aspect = {
  heading: "Board",
  prefix: "",
  of: ({ run: { layouts, layoutSource }, result }) =>
    layouts ? `${countOf(layouts.count, "layout")} from ${layoutSource}` : boardName(result.board),
};
export const SIZE: Aspect = {
  heading: "Size",
  prefix: "",
  of: ({ result: { board } }) => `${board.width}x${board.height}`,
};
export const RULE: Aspect = {
  heading: "First click",
  prefix: "first click ",
  of: ({ result }) => result.firstClick,
};
export const START: Aspect = { heading: "Start", prefix: "start ", of: ({ result }) => String(result.start) };
export const SEED: Aspect = { heading: "Seed", prefix: "seed ", of: ({ result }) => String(result.seed) };
export const REVISION: Aspect = {
  heading: "Revision",
  prefix: "revision ",
  of: ({ result }) => result.revision,
};

export const SETTING: readonly Aspect[] = [BOARD, RULE, START, SEED];

/** Those of some aspects in which the entries differ. Revisions count only among solvers of one name. */
export function differing(aspects: readonly Aspect[], entries: readonly Entry[]): Aspect[] {
  return aspects.filter((aspect) =>
    (aspect === REVISION ? groupsOf(entries, ({ result }) => result.solver) : [entries]).some(
      (group) => new Set(group.map(aspect.of)).size > 1,
    ),
  );
}

export function describe(aspects: readonly Aspect[], entry: Entry): string {
  return aspects.map(({ prefix, of }) => prefix + of(entry)).join(", ");
}
