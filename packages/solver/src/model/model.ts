import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import builtIn from "./built-in.json" with { type: "json" };
import { LOOKAHEAD_FEATURES, QUICK_FEATURES, THIRD_PLY_FEATURES } from "./feature-names.js";

/**
 * The weights of each learned part, in the order of its features. `Network` says how a network's weights are laid out.
 */
export type Weights = Readonly<Record<"lookahead" | "quickScore" | "thirdPly", Float64Array>>;

/** All that a solver has learned, as plain data. */
export interface Model extends Weights {
  readonly name: string;
  /** The steps of its training, the oldest first. */
  readonly madeBy: readonly string[];
}

/** A model as its file holds it. Each list of the network has one weight for each hidden unit. */
export interface ModelFile {
  readonly name: string;
  readonly madeBy: readonly string[];
  readonly quickScore: Readonly<Record<string, number>>;
  readonly lookahead: Readonly<Record<string, readonly number[]>>;
  readonly thirdPly: Readonly<Record<string, number>>;
}

/** The names of a hidden unit's weights. */
export const UNIT_PARTS: readonly string[] = [...LOOKAHEAD_FEATURES, "bias", "output"];

export function modelOf(file: ModelFile): Model {
  const units = file.lookahead.bias.map((_, unit) => UNIT_PARTS.map((part) => file.lookahead[part][unit]));
  return {
    name: file.name,
    madeBy: file.madeBy,
    quickScore: Float64Array.from(QUICK_FEATURES, (feature) => file.quickScore[feature]),
    lookahead: Float64Array.from(units.flat()),
    thirdPly: Float64Array.from(THIRD_PLY_FEATURES, (feature) => file.thirdPly[feature]),
  };
}

/** Of the weights: two models with one digest play the same games. */
export function digestOf({ quickScore, lookahead, thirdPly }: Model): string {
  const text = JSON.stringify([[...quickScore], [...lookahead], [...thirdPly]]);
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 12);
}

export const BUILT_IN_MODEL: Model = modelOf(builtIn);
