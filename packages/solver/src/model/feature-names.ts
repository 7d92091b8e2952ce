// What a model reads, by name. A model's file gives its weights under these names, and the stages fill in the values.
// A feature that comes to mean something else needs a new name, so that older models are refused and not misread.
//
// These names are part of the file format, so a few differ from the code's words:
//
//     doubt     variance: the sum of risk times safety over some squares
//     fresh     neighbours in the interior
//     refund    sunk risk: the part that a 50/50 would take anyway
//     end       a leaf of the third ply's chance tree
//     trouble   a rough measure of the 50/50s that the interior hides

/** Where each feature lies among the values. */
export type Places<Names extends readonly string[]> = Readonly<Record<Names[number], number>>;

export function placesOf<const Names extends readonly string[]>(names: Names): Places<Names> {
  return Object.fromEntries(names.map((name, place) => [name, place])) as Places<Names>;
}

// biome-ignore format: a list to skim
export const QUICK_FEATURES = [
  "risk", "refund", "fresh", "doubt", "clues", "isAllFresh", "riskSquared", "tightness",
] as const;

// biome-ignore format: a list to skim
export const POSITION_FEATURES = [
  "undecided", "interior", "frontier", "doubt", "density", "lowestRisk", "interiorMines", "decided", "fewLayouts",
] as const;

// biome-ignore format: a list to skim
export const GUESS_FEATURES = [
  "extraRisk", "asMember", "asWall", "neighbours", "fresh", "isInterior", "onEdge", "nearEdge", "isAllFresh",
  "isDead", "sameness", "clearsNone", "clearsOne", "clearsTwo", "clearsFiveOrMore", "nextRisk", "secondRisk",
  "riskAfterOne", "riskAfterMore", "clearsOn", "deadCleared", "minesProved", "evenSquares", "doubtChange",
  "recounted", "deadSquares", "alwaysCleared", "saferWayIn", "farRisk", "enclosed", "localRisk", "settles",
] as const;

export const LOOKAHEAD_FEATURES: readonly [...typeof POSITION_FEATURES, ...typeof GUESS_FEATURES] = [
  ...POSITION_FEATURES,
  ...GUESS_FEATURES,
];

// biome-ignore format: a list to skim
export const LEAF_FEATURES = [
  "noneWaits", "oneWaits", "waiting", "waitingFresh", "waitingNeighbours", "length", "nextRisk", "secondRisk",
  "localRisk", "idleCleared", "minesProved", "evenSquares", "doubtChange", "doubt", "isSettled", "recounted",
  "interiorUsed", "interiorMinesChange", "hasNextGuess", "nextLoss", "nextCorrection", "nextLead",
  "nextGuessRisk", "nextLossSquared",
] as const;

export const LEAF_KINDS = ["ifNoneWaits", "ifOneWaits", "ifMoreWait"] as const;
export const TRAITS = ["byUndecided", "byInterior", "byDecided", "byDensity", "byLayouts", "byRisk"] as const;

/** The look-ahead's features of a guess, and how far its network moved the score. */
const SCORED = [...GUESS_FEATURES, "correction"];

function named(parts: readonly string[], names: readonly string[]): string[] {
  return parts.flatMap((part) => names.map((name) => `${part}.${name}`));
}

/**
 * The guess, the next guess, and the leaves of each kind. Then the guess and all the leaves count once more times each
 * trait of the position, so that one set of weights suits every board and stage.
 */
export const THIRD_PLY_FEATURES: readonly string[] = [
  ...named(["guess"], SCORED),
  ...named(["next"], LOOKAHEAD_FEATURES),
  ...named(LEAF_KINDS, LEAF_FEATURES),
  ...named(TRAITS, [...named(["guess"], SCORED), ...named(["end"], LEAF_FEATURES)]),
];
