import { countOf, InputError } from "@sweeplab/core";

/** Refuses labels that are not one for each solver, or that a reader could not tell apart. */
export function checkLabels(labels: readonly string[], solvers: readonly string[]): void {
  const refuse = (text: string): never => {
    const remedy = `Give a different name to each of ${solvers.join(", ")}.`;
    throw new InputError("invalid-labels", { solvers }, text, remedy);
  };
  if (labels.length !== solvers.length)
    refuse(
      `The list of names has ${countOf(labels.length, "name")} for ${countOf(solvers.length, "solver")}.`,
    );
  if (labels.includes("")) refuse("The list of names has an empty name.");
  const twice = labels.find((label, at) => labels.indexOf(label) < at);
  if (twice !== undefined) refuse(`The list of names has ${twice} twice.`);
}
