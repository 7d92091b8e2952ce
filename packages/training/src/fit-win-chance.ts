// Fits the chance to win from a position to how self-play went on from it.
//
// A position's target is 1 if the game was won and 0 if not, less the luck of the guesses that followed. A guess's luck
// is 1 if it survived or else 0, less its chance of surviving. That has a mean of zero, so it is a control variate:
// taking it off removes noise from the target and adds no bias.
import { Random } from "@sweeplab/core";
import type { Knowledge } from "@sweeplab/inference";
import type { Model } from "@sweeplab/solver";
import { winChanceFeatures } from "@sweeplab/solver/stages";
import { FOR_ANALYSIS } from "./boards.js";
import type { Example, Sample } from "./examples.js";
import { crossEntropy, fitNetwork, networkFrom } from "./fit-network.js";
import { LEARNED } from "./rollouts.js";
import { gamesOf, type SelfPlayer } from "./self-play.js";

/**
 * Every position before a guess gives a sample, and so does this share of the other turns, which are many and alike.
 */
const OTHER_TURNS = 0.2;
const HIDDEN_UNITS = 24;

/** What surviving a guess is worth. Any value that is fixed before the click adds no bias, so a rough one will do. */
function roughWinChance({ minesLeft, undecidedCount }: Knowledge): number {
  return 1 / (1 + 30 * Math.sqrt(undecidedCount) * (minesLeft / undecidedCount) ** 4);
}

/** Plays a begun game to its end, and returns samples of its positions. */
function samplesOfGame(player: SelfPlayer, random: Random): Sample[] {
  const { reasoner, counter, field } = player;
  const samples: Sample[] = [];
  const addSample = (): void => {
    samples.push({ values: Float32Array.from(winChanceFeatures(reasoner)), target: 0 });
  };
  const sometimesAddSample = (): void => {
    if (random.fraction() >= OTHER_TURNS) return;
    reasoner.settle();
    if (reasoner.deducer.safeCount > 0 && reasoner.knowledge.undecidedCount > 0) addSample();
  };
  while (player.playProved(sometimesAddSample)) {
    addSample();
    const { square } = player.guess();
    const worth = roughWinChance(reasoner.knowledge);
    const safety = 1 - counter.riskAt(square);
    player.open(square);
    const luck = counter.verdict === "exact" ? Number(field.status !== "lost") - safety : 0;
    for (const sample of samples) sample.target -= worth * luck;
  }
  for (const sample of samples) sample.target += Number(field.status === "won");
  return samples;
}

export function fitWinChance(model: Model, seed: number, games: number): Float64Array {
  const random = new Random(seed, 2 ** 41);
  const examples: Example[] = [];
  for (const player of gamesOf(seed, games, { ...LEARNED, model }, FOR_ANALYSIS)) {
    for (const sample of samplesOfGame(player, random)) examples.push({ samples: [sample], weight: 1 });
  }
  const network = networkFrom("winChance", model.winChance, HIDDEN_UNITS);
  fitNetwork(network, examples, { loss: crossEntropy, epochs: 15, rate: 0.02, decay: 0 });
  return network.weights;
}
