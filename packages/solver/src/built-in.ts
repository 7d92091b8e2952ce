import { InputError } from "@sweeplab/core";
import { BUILT_IN_MODEL, digestOf, type Model } from "./model/model.js";
import { hasStages } from "./options.js";
import { type BuiltIn, presetOf, SOLVER_NAMES, STAGES_REVISION } from "./presets.js";
import { type LoadModel, withOptions } from "./read-options.js";

/** A model file that holds the built-in weights plays the same games, and so has the same revision. */
function revisionWith(model: Model): string {
  if (model === BUILT_IN_MODEL) return STAGES_REVISION;
  const digest = digestOf(model);
  return digest === digestOf(BUILT_IN_MODEL) ? STAGES_REVISION : `${STAGES_REVISION}+${digest}`;
}

/** The solver of a name such as `exact` or `deep:endgame=500,model=next.json`. */
export function builtInSolver(name: string, loadModel: LoadModel): BuiltIn {
  const preset = presetOf(name);
  if (preset === undefined) {
    const remedy = `Choose from ${SOLVER_NAMES.join(", ")}.`;
    throw new InputError("not-built-in", { name }, `${JSON.stringify(name)} is no built-in solver.`, remedy);
  }
  const colon = name.indexOf(":");
  if (colon < 0) return preset;
  const text = name.slice(colon + 1);
  if (preset.options === null) {
    const cause = `The solver ${name.slice(0, colon)} has no options.`;
    throw new InputError("unknown-solver-option", { option: text.split("=")[0] }, cause, "Name it alone.");
  }
  const options = withOptions(preset.options, text, loadModel);
  if (!hasStages(options)) return { ...preset, options, deduction: "count", revision: STAGES_REVISION };
  return { ...preset, options, deduction: "recount", revision: revisionWith(options.model) };
}
