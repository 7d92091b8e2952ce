import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import builtIn from "./built-in.json" with { type: "json" };
import { NETWORKS, type NetworkName, QUICK_FEATURES, THIRD_PLY_FEATURES } from "./feature-names.js";

/** The weights of each learned part, in the order of its features. A `Network` says how a network's lie. */
export type Weights = Readonly<Record<NetworkName | "quickScore" | "thirdPly", Float64Array>>;

/** All that a solver has learned, as plain data. */
export interface Model extends Weights {
  readonly name: string;
  /** The steps of its training, the oldest first. */
  readonly madeBy: readonly string[];
  /** Of the weights that choose moves: two models with one digest play the same games. */
  readonly digest: string;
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
  const lists = [
    QUICK_FEATURES.map((feature) => file.quickScore[feature]),
    weightsOf("lookahead"),
    THIRD_PLY_FEATURES.map((feature) => file.thirdPly[feature]),
  ];
  const digest = bytesToHex(sha256(utf8ToBytes(JSON.stringify(lists)))).slice(0, 12);
  const [quickScore, lookahead, thirdPly, winChance] = [...lists, weightsOf("winChance")].map((list) =>
    Float64Array.from(list),
  );
  return { name: file.name, madeBy: file.madeBy, digest, quickScore, lookahead, thirdPly, winChance };
}

export const BUILT_IN_MODEL: Model = modelOf(builtIn);
