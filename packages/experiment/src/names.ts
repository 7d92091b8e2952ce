import { countOf, InputError } from "@sweeplab/core";

/** Refuses labels that are not one for each solver, or that a reader could not tell apart. */
export function checkNames(names: readonly string[], solvers: readonly string[]): void {
  if (names.length !== solvers.length) {
    throw new InputError(
      "uncoded",
      {},
      `--names has ${countOf(names.length, "name")} for ${countOf(solvers.length, "solver")}. Give one for each of ${solvers.join(", ")}, with commas between.`,
    );
  }
  if (names.includes(""))
    throw new InputError("uncoded", {}, "--names has an empty name. Give each solver one.");
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice !== undefined)
    throw new InputError("uncoded", {}, `--names has ${twice} twice. Give each solver its own.`);
}
