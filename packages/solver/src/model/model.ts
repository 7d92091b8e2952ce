import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import builtIn from "./built-in.json" with { type: "json" };
import { NETWORKS, type NetworkName, QUICK_FEATURES, THIRD_PLY_FEATURES } from "./feature-names.js";

/**
 * The weights of each learned part, in the order of its features. `Network` says how a network's weights are laid out.
 */
export type Weights = Readonly<Record<NetworkName | "quickScore" | "thirdPly", Float64Array>>;

/** All that a solver has learned, as plain data. */
export interface Model extends Weights {
  readonly name: string;
  /** The steps of its training, the oldest first. */
  readonly madeBy: readonly string[];
}

/** A model as its file holds it. Each list of a network has one weight for each hidden unit. */
export interface ModelFile
  extends Readonly<Record<NetworkName, Readonly<Record<string, readonly number[]>>>> {
  readonly name: string;
  readonly madeBy: readonly string[];
  readonly quickScore: Readonly<Record<string, number>>;
  readonly thirdPly: Readonly<Record<string, number>>;
}

/** The names of a hidden unit's weights. */
export function unitParts(network: NetworkName): string[] {
  return [...NETWORKS[network], "bias", "output"];
}

export function modelOf(file: ModelFile): Model {
  const weightsOf = (network: NetworkName): number[] =>
    file[network].bias.flatMap((_, unit) => unitParts(network).map((part) => file[network][part][unit]));
  return {
    name: file.name,
    madeBy: file.madeBy,
    quickScore: Float64Array.from(QUICK_FEATURES, (feature) => file.quickScore[feature]),
    lookahead: Float64Array.from(weightsOf("lookahead")),
    thirdPly: Float64Array.from(THIRD_PLY_FEATURES, (feature) => file.thirdPly[feature]),
    winChance: Float64Array.from(weightsOf("winChance")),
  };
}

/** Of the weights that choose moves: two models with one digest play the same games. */
export function digestOf({ quickScore, lookahead, thirdPly }: Model): string {
  const text = JSON.stringify([[...quickScore], [...lookahead], [...thirdPly]]);
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 12);
}

export const BUILT_IN_MODEL: Model = modelOf(builtIn);
