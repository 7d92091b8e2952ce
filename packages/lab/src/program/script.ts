// Which dialogues are played, and in what order.
//
// A program plants its own bombs, so a blind click soon hits one. But most programs seed their generator by the clock or
// not at all, and so plant the same layout twice running. So dialogues come in pairs: the first clicks blindly, and the
// second aims at the layout of the first one's final map. Where every run has a new layout, both are blind.
import { type MineMap, Random, type Square, squareOf } from "@sweeplab/core";
import { chooseSquares } from "../choose-squares.js";
import { type Dialogue, dialogueOf, LAB_SIZE, LAB_SQUARES, leavingAt } from "./dialogue.js";

/** Makes a dialogue from the hidden map of the one before it, where that could be read. */
export type Plan = (lastMap: MineMap | null) => Dialogue;

/** Any seed would do. It is fixed so that every student gets the same check. */
const SEED = 2;
/** Enough to open every opening of most layouts. */
const MOST_CLICKS = 12;
/** A program that is seeded by the clock shows one new order of planting in each of these. */
const LATER_ROUNDS = 4;
/** So many pairs try each sparse board about twice over all the rounds. A C program plays a round in well under a second. */
const PAIRS_A_ROUND = 15;
/** With more bombs than this there is seldom an empty square to spread from. */
const MOST_WITH_OPENINGS = 30;

/** It opens all 100 squares and then none, which shows where the program puts its count. */
export const COUNTING: Dialogue = dialogueOf(0, [
  [4, 5],
  [4, 5],
]);

/** So many bombs all but surely show a fault in the planting or the numbering, on any layout. */
export const CROWDED: Dialogue = dialogueOf(30);

/**
 * A fault may show only with a bomb on one square and none on a square beside it. About half of such layouts have that, so
 * with the rest of the first round these miss it about once in a thousand checks.
 */
const HALF_FULL: readonly Dialogue[] = [60, 45, 50, 55, 65, 70, 75].map((bombs) => dialogueOf(bombs));

/** It clicks on every square, so it is as long as any game. A program that pauses at each click never gets this far. */
const LONGEST: Dialogue = dialogueOf(
  0,
  Array.from({ length: LAB_SQUARES }, (_, at) => squareOf(LAB_SIZE, at)),
);

/** Each bound is missed by one with the other coordinate on the board, and then by more. */
const EXITS: readonly Square[] = [
  [-1, -1],
  [-1, 0],
  [5, -1],
  [10, 0],
  [0, 10],
  [-3, 25],
  [4, 11],
  [12, 4],
];

const CORNERS: readonly Square[] = [
  [9, 9],
  [0, 0],
  [0, 9],
  [9, 0],
];

function blindPlan(bombs: number, random: Random): Plan {
  const anySquare = (): Square => squareOf(LAB_SIZE, random.below(LAB_SQUARES));
  return () => dialogueOf(bombs, Array.from({ length: MOST_CLICKS }, anySquare));
}

function pairOf(bombs: number, random: Random): Plan[] {
  const blind = blindPlan(bombs, random);
  const aimed: Plan = (lastMap) =>
    lastMap ? dialogueOf(bombs, chooseSquares(lastMap, MOST_CLICKS, random)) : blind(null);
  return [blind, aimed];
}

/** Dialogues that show a fault on any layout come first, since their input shows it again. Those that may hang come last. */
function firstRound(random: Random): Plan[] {
  const fixed =
    (dialogue: Dialogue): Plan =>
    () =>
      dialogue;
  return [
    ...[...EXITS.map(leavingAt), CROWDED, ...HALF_FULL, COUNTING, dialogueOf(0, CORNERS)].map(fixed),
    ...[10, 6, 15, 12, 20, 8, 3, 1, 80].flatMap((bombs) => pairOf(bombs, random)),
    ...[dialogueOf(LAB_SQUARES - 1), dialogueOf(LAB_SQUARES), dialogueOf(LAB_SQUARES, CORNERS)].map(fixed),
  ];
}

/**
 * Sparse boards try the spreading, and crowded ones the high numbers. Between them the rounds have every number of bombs,
 * so they see all the layouts of a program that never seeds its generator.
 */
function laterRound(round: number, random: Random): Plan[] {
  const plans: Plan[] = round === 0 ? [() => LONGEST] : [];
  for (let pair = 0; pair < PAIRS_A_ROUND; pair++)
    plans.push(...pairOf(1 + ((2 * pair + round) % MOST_WITH_OPENINGS), random));
  for (let bombs = MOST_WITH_OPENINGS + 1 + round; bombs < LAB_SQUARES; bombs += LATER_ROUNDS)
    plans.push(blindPlan(bombs, random));
  return plans;
}

/** The first round tries every part of the lab. The others look for faults that show only on some layouts. */
export function planRounds(): Plan[][] {
  const random = new Random(SEED);
  return [
    firstRound(random),
    ...Array.from({ length: LATER_ROUNDS }, (_, round) => laterRound(round, random)),
  ];
}
