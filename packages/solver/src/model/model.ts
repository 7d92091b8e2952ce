import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { LOOKAHEAD_FEATURES, QUICK_FEATURES, THIRD_PLY_FEATURES } from "./feature-names.js";
import builtIn from "./self-play-1.json" with { type: "json" };

/** The weights of the three learned scores, in the order of their features. A `Network` says how the look-ahead's lie. */
export interface Weights {
  readonly quickScore: Float64Array;
  readonly lookahead: Float64Array;
  readonly thirdPly: Float64Array;
}

/** All that a solver has learned, as plain data. */
export interface Model extends Weights {
  readonly name: string;
  /** Of the weights alone: two models with one digest play the same games. */
  readonly digest: string;
}

/** A model as its file holds it. Each list of the look-ahead has one weight for each hidden unit. */
export interface ModelFile {
  readonly name: string;
  readonly quickScore: Readonly<Record<string, number>>;
  readonly lookahead: Readonly<Record<string, readonly number[]>>;
  readonly thirdPly: Readonly<Record<string, number>>;
}

export const UNIT_PARTS: readonly string[] = [...LOOKAHEAD_FEATURES, "bias", "output"];

export function modelOf({ name, quickScore, lookahead, thirdPly }: ModelFile): Model {
  const lists = [
    QUICK_FEATURES.map((feature) => quickScore[feature]),
    lookahead.bias.flatMap((_, unit) => UNIT_PARTS.map((part) => lookahead[part][unit])),
    THIRD_PLY_FEATURES.map((feature) => thirdPly[feature]),
  ];
  const digest = bytesToHex(sha256(utf8ToBytes(JSON.stringify(lists)))).slice(0, 12);
  const [quick, network, third] = lists.map((list) => Float64Array.from(list));
  return { name, digest, quickScore: quick, lookahead: network, thirdPly: third };
}

export const BUILT_IN_MODEL: Model = modelOf(builtIn);
