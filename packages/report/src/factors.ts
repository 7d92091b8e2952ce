// A factor is something that may differ between the results of a report, beside their solvers: the board or the seed,
// for example. A factor that differs gets a column, and one that does not is said once, in the heading.
import { boardName, countOf, type Deal, groupsOf } from "@sweeplab/core";
import type { Entry } from "./report.js";

/** A factor's name is also the heading of its column. */
export type Factor = "Board" | "Size" | "First click" | "Start" | "Seed" | "Revision" | "Run";

function withKind(board: string, { noGuess }: Deal): string {
  return noGuess ? `no-guess ${board}` : board;
}

/** Each factor's value for a result, as text. */
export const FACTORS: Readonly<Record<Factor, (entry: Entry) => string>> = {
  Board: ({ run: { layouts, layoutSource }, result }) =>
    layouts
      ? `${countOf(layouts.count, "layout")} from ${layoutSource}`
      : withKind(boardName(result.board), result),
  Size: ({ result }) => withKind(`${result.board.width}x${result.board.height}`, result),
  "First click": ({ result }) => result.firstClick,
  Start: ({ result }) => String(result.start),
  Seed: ({ result }) => String(result.seed),
  Revision: ({ result }) => result.revision,
  Run: ({ runNumber }) => String(runNumber),
};

/** The factors that say which layouts were played, and from where. */
export const SETTING: readonly Factor[] = ["Board", "First click", "Start", "Seed"];

/** Whether the entries differ in a factor. Revisions count only among solvers of one name. */
export function differs(factor: Factor, entries: readonly Entry[]): boolean {
  const groups = factor === "Revision" ? groupsOf(entries, ({ result }) => result.solver) : [entries];
  return groups.some((group) => new Set(group.map(FACTORS[factor])).size > 1);
}

function differing(factors: readonly Factor[], entries: readonly Entry[]): Factor[] {
  return factors.filter((factor) => differs(factor, entries));
}

/**
 * Those of the factors that the entries differ in, and whatever else it takes to tell their runs apart. Two runs may be
 * alike in all but their solver's revision, or even in that, where only a file that the solver imports has changed.
 */
export function distinguishing(factors: readonly Factor[], entries: readonly Entry[]): Factor[] {
  const apart = differing([...factors, "Revision"], entries);
  const alike = groupsOf(entries, (entry) => `${entry.result.solver} ${describe(apart, entry)}`);
  return alike.some((group) => differs("Run", group)) ? [...apart, "Run"] : apart;
}

/** Such as "9x9/10, first click safe, seed 1". A board or a size needs no name before it. */
export function describe(factors: readonly Factor[], entry: Entry): string {
  const prefixOf = (factor: Factor): string =>
    factor === "Board" || factor === "Size" ? "" : `${factor.toLowerCase()} `;
  return factors.map((factor) => prefixOf(factor) + FACTORS[factor](entry)).join(", ");
}
