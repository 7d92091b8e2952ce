import { InputError } from "@sweeplab/core";
import { BUILT_IN_MODEL, type Model } from "./model/model.js";

/** The stages of guessing, and their budgets. A stage is off at `false` or 0. */
export interface SolverOptions {
  /** Play 50/50s that nothing can settle before other guesses. */
  readonly fifty: boolean;
  /** Search walled-in regions alone. */
  readonly regions: boolean;
  /** The most layouts that an endgame or a region may have. */
  readonly endgame: number;
  /** The most layouts for a narrowed search to choose among the look-ahead's candidates. It needs the endgame on. */
  readonly narrow: number;
  /** The most table entries that one search may read. */
  readonly work: number;
  /** Score guesses by what they lead to. Without this, the guess is a safest square. */
  readonly lookahead: boolean;
  /** The most squares to score, and how far behind the most promising one they may be. */
  readonly candidates: number;
  readonly margin: number;
  /** Leave squares that can show only one number for last, and count on none as a next move. */
  readonly dead: boolean;
  /** Give back the risk that a likely 50/50 would take anyway. */
  readonly threats: boolean;
  /** Correct each score with the learned network. */
  readonly learned: boolean;
  /** The most guesses of a close call to follow one move further. It needs the learned score. */
  readonly third: number;
  readonly model: Model;
}

export const EXACT: SolverOptions = {
  fifty: false,
  regions: false,
  endgame: 0,
  narrow: 0,
  work: 200_000,
  lookahead: false,
  candidates: 4,
  margin: 0.08,
  dead: true,
  threats: true,
  learned: false,
  third: 0,
  model: BUILT_IN_MODEL,
};

// Chosen by paired games on tuning seeds, as the least work that kept nearly all the wins.
export const LOOKAHEAD: SolverOptions = {
  ...EXACT,
  fifty: true,
  endgame: 150,
  lookahead: true,
  learned: true,
};
export const DEEP: SolverOptions = {
  ...LOOKAHEAD,
  endgame: 800,
  narrow: 12_000,
  work: 6_000_000,
  candidates: 18,
  third: 5,
  margin: 0.14,
};

const RANGES: Readonly<Record<string, readonly [min: number, max: number]>> = {
  endgame: [0, 100_000],
  narrow: [0, 1_000_000],
  work: [0, 2_000_000_000],
  candidates: [1, 1000],
  margin: [0, 1],
  third: [0, 1000],
};

const SWITCHES: ReadonlyMap<string, boolean> = new Map([
  ...["on", "true", "1"].map((word): [string, boolean] => [word, true]),
  ...["off", "false", "0"].map((word): [string, boolean] => [word, false]),
]);

function parseValue(name: string, text: string): number | boolean {
  if (!Object.hasOwn(RANGES, name)) {
    const isOn = SWITCHES.get(text);
    if (isOn === undefined)
      throw new InputError("uncoded", {}, `The solver option ${name} must be on or off, not "${text}".`);
    return isOn;
  }
  const [min, max] = RANGES[name];
  const value = text === "off" ? 0 : text === "" ? Number.NaN : Number(text);
  if (value >= min && value <= max && (name === "margin" || Number.isInteger(value))) return value;
  const kind = name === "margin" ? "number" : "whole number";
  throw new InputError(
    "uncoded",
    {},
    `The solver option ${name} must be a ${kind} from ${min} to ${max}, not "${text}".`,
  );
}

/** Whether any stage comes before the plain safest square. */
export function hasStages({ fifty, endgame, lookahead }: SolverOptions): boolean {
  return fifty || endgame > 0 || lookahead;
}

/** Splits `name=value,name=value`. A model's path may hold commas and `=` too: only an option's name ends it. */
export function readOptions(text: string): (readonly [name: keyof SolverOptions, value: string])[] {
  const names = Object.keys(EXACT);
  const each = new RegExp(`\\s*model\\s*=.*?(?=,\\s*(?:${names.join("|")})\\s*=|$)|[^,]+`, "gi");
  return (text.match(each) ?? [text]).map((option) => {
    const [key, ...rest] = option.split("=");
    const name = key.trim().toLowerCase();
    if (names.includes(name)) return [name as keyof SolverOptions, rest.join("=").trim()];
    throw new InputError(
      "uncoded",
      {},
      `${JSON.stringify(option)} is no solver option. Write name=value, with one of: ${names.join(", ")}.`,
    );
  });
}

export function withOptions(
  preset: SolverOptions,
  text: string,
  loadModel: (path: string) => Model,
): SolverOptions {
  const changes = readOptions(text).map(([name, value]) => [
    name,
    name === "model" ? loadModel(value) : parseValue(name, value.toLowerCase()),
  ]);
  return { ...preset, ...Object.fromEntries(changes) };
}
