// Fits the chance to win from a position to how self-play went on from it.
import { Random } from "@sweeplab/core";
import type { Model } from "@sweeplab/solver";
import { winChanceFeatures } from "@sweeplab/solver/stages";
import { FOR_ANALYSIS } from "./boards.js";
import { fitNetwork, networkFrom, ofChances } from "./fit-network.js";
import type { Lesson, Rival } from "./lessons.js";
import { gamesOf, type Player } from "./player.js";
import { LEARNED } from "./rollouts.js";

/** Every position before a guess is studied, and this share of the other turns. */
const OTHER_TURNS = 0.2;
const UNITS = 24;

/** Plays a begun game. `study` may note each position, and its note is given the chance that the game went on to show. */
export function playNoting<Note extends { target: number }>(
  player: Player,
  random: Random,
  study: () => Note,
): Note[] {
  const { reasoner, counter, field } = player;
  const notes: Note[] = [];
  const sometimes = (): void => {
    if (random.fraction() >= OTHER_TURNS) return;
    reasoner.settle();
    if (reasoner.deducer.safeCount > 0 && reasoner.knowledge.undecidedCount > 0) notes.push(study());
  };
  while (player.playProved(sometimes)) {
    notes.push(study());
    const { square } = player.guess();
    // Roughly the chance to win after surviving. Any value that is fixed before the click leaves the targets unbiased.
    const { minesLeft, undecidedCount } = reasoner.knowledge;
    const worth = 1 / (1 + 30 * Math.sqrt(undecidedCount) * (minesLeft / undecidedCount) ** 4);
    const safety = 1 - counter.riskAt(square);
    player.open(square);
    const luck = counter.verdict === "exact" ? Number(field.status !== "lost") - safety : 0;
    for (const note of notes) note.target -= worth * luck;
  }
  for (const note of notes) note.target += Number(field.status === "won");
  return notes;
}

export function fitWinChance(model: Model, seed: number, games: number): Float64Array {
  const random = new Random(seed, 2 ** 41);
  const lessons: Lesson[] = [];
  for (const player of gamesOf(seed, games, { ...LEARNED, model }, FOR_ANALYSIS)) {
    const study = (): Rival => ({ values: Float32Array.from(winChanceFeatures(player.reasoner)), target: 0 });
    for (const note of playNoting(player, random, study)) lessons.push({ rivals: [note], weight: 1 });
  }
  const network = networkFrom("winChance", model.winChance, UNITS);
  fitNetwork(network, lessons, { loss: ofChances, epochs: 15, rate: 0.02, decay: 0 });
  return network.weights;
}
