import { InputError, messageOf } from "@sweeplab/core";
import { BUILT_IN_MODEL, type Model } from "./model/model.js";
import { hasStages, withOptions } from "./options.js";
import { type BuiltIn, presetOf, SOLVER_NAMES, STAGES_REVISION } from "./presets.js";

/** Reads a name such as `exact` or `deep:endgame=500,model=next.json`. This package reads no file, so the caller brings a model. */
export function builtInSolver(name: string, loadModel: (path: string) => Model): BuiltIn {
  const preset = presetOf(name);
  if (preset === undefined) {
    throw new InputError(
      "uncoded",
      {},
      `${JSON.stringify(name)} is no built-in solver. Choose from ${SOLVER_NAMES.join(", ")}.`,
    );
  }
  const colon = name.indexOf(":");
  if (colon < 0) return preset;
  if (preset.options === null)
    throw new InputError("uncoded", {}, `The solver ${name.slice(0, colon)} has no options. Name it alone.`);
  const options = withOptions(preset.options, name.slice(colon + 1), (path) => {
    try {
      return loadModel(path);
    } catch (error) {
      throw new InputError(
        "uncoded",
        {},
        `The model ${JSON.stringify(path)} cannot be loaded: ${messageOf(error)}`,
      );
    }
  });
  if (!hasStages(options)) return { ...preset, options, deduction: "count", revision: STAGES_REVISION };
  const { digest } = options.model;
  const revision = digest === BUILT_IN_MODEL.digest ? STAGES_REVISION : `${STAGES_REVISION}+${digest}`;
  return { ...preset, options, deduction: "recount", revision };
}
