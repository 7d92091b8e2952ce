// Reads the options in a solver's name, as in `deep:endgame=500,third=off`.
import { InputError, messageOf } from "@sweeplab/core";
import type { Model } from "./model/model.js";
import { EXACT, missingFor, type OptionName, type SolverOptions } from "./options.js";

/** This package reads no file, so the caller brings the model at a path. */
export type LoadModel = (path: string) => Model;

const NAMES: readonly string[] = Object.keys(EXACT);

/** Matches one `name=value`. A model's path may hold commas and `=` too, so only another option's name ends it. */
const ONE_OPTION = new RegExp(`\\s*model\\s*=.*?(?=,\\s*(?:${NAMES.join("|")})\\s*=|$)|[^,]+`, "gi");

const RANGES: Partial<Record<OptionName, readonly [min: number, max: number]>> = {
  endgame: [0, 100_000],
  narrow: [0, 1_000_000],
  work: [0, 2_000_000_000],
  candidates: [1, 1000],
  margin: [0, 1],
  third: [0, 1000],
};

function invalid(option: string, fault: string): InputError {
  return new InputError("invalid-solver-option", { option }, `The solver option ${option} ${fault}.`);
}

function readValue(name: OptionName, text: string): number | boolean {
  const range = RANGES[name];
  if (range === undefined) {
    if (["on", "true", "1"].includes(text)) return true;
    if (["off", "false", "0"].includes(text)) return false;
    throw invalid(name, `must be on or off, not "${text}"`);
  }
  const [min, max] = range;
  const value = text === "off" ? 0 : Number(text);
  const isWhole = name !== "margin";
  if (text !== "" && value >= min && value <= max && (!isWhole || Number.isInteger(value))) return value;
  const kind = isWhole ? "whole number" : "number";
  throw invalid(name, `must be a ${kind} from ${min} to ${max}, not "${text}"`);
}

function load(path: string, loadModel: LoadModel): Model {
  try {
    return loadModel(path);
  } catch (error) {
    const text = `The model ${JSON.stringify(path)} cannot be loaded: ${messageOf(error)}`;
    throw new InputError("unusable-model", { path }, text);
  }
}

/** Each option's name, with the text of its value. */
function split(text: string): Map<OptionName, string> {
  const given = new Map<OptionName, string>();
  for (const option of text.match(ONE_OPTION) ?? [text]) {
    const [key, ...value] = option.split("=");
    const name = key.trim().toLowerCase() as OptionName;
    if (!NAMES.includes(name)) {
      const cause = `There is no solver option ${JSON.stringify(name)}.`;
      const remedy = `The options are ${NAMES.join(", ")}, each written as name=value.`;
      throw new InputError("unknown-solver-option", { option: name }, cause, remedy);
    }
    if (given.has(name)) throw invalid(name, "is given twice");
    given.set(name, value.join("=").trim());
  }
  return given;
}

/** Whether an option only turns something off, or repeats a value that the preset uses. Either is always honoured. */
function asksForNothing(name: OptionName, options: SolverOptions, preset: SolverOptions): boolean {
  const value = options[name];
  if (value === false || (value === 0 && name !== "margin")) return true;
  // These two stages need 2 to do anything, so where the preset runs them, 1 turns them off.
  const isTooFew = value === 1 && (name === "endgame" || name === "third");
  return (isTooFew || value === preset[name]) && missingFor(name, preset) === null;
}

/** The preset with the options of a text. One that asks for something which would not be done is refused. */
export function withOptions(preset: SolverOptions, text: string, loadModel: LoadModel): SolverOptions {
  const given = split(text);
  const changes = [...given].map(([name, value]) => [
    name,
    name === "model" ? load(value, loadModel) : readValue(name, value.toLowerCase()),
  ]);
  const options: SolverOptions = { ...preset, ...Object.fromEntries(changes) };
  for (const [name, value] of given) {
    const missing = missingFor(name, options);
    if (missing === null || asksForNothing(name, options, preset)) continue;
    const cause = `The solver option ${name}=${value} would never be used: it needs ${missing}.`;
    throw new InputError(
      "unused-solver-option",
      { option: name },
      cause,
      "Leave it out, or set the options that way.",
    );
  }
  return options;
}
