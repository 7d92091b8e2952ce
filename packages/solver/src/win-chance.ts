import {
  BORDER,
  firstOf,
  type Knowledge,
  type Reasoner,
  sizeOf,
  UNDECIDED,
  withoutFirst,
} from "@sweeplab/inference";
import { looksDead } from "./guess/lookahead/dead.js";
import { placesOf, WIN_CHANCE_FEATURES } from "./model/feature-names.js";
import type { Model } from "./model/model.js";
import { Network, squash } from "./model/network.js";

const AT = placesOf(WIN_CHANCE_FEATURES);

/** Training seldom meets more trouble than this. A board with more counts as several parts, which must all be won. */
const MOST_TROUBLE = 2;

/** A strip is far harder than its features show, and training has none. */
function isStrip({ width, height }: Knowledge): boolean {
  return Math.min(width, height) < Math.max(4, Math.max(width, height) / 8);
}

/** The chance that the network's output stands for. No move depends on it, so it may use `exp`. */
export function chanceOf(output: number): number {
  return 1 / (1 + Math.exp(-10 * output));
}

/** What the frontier already shows of the guesses to come. */
function describeFrontier({ counter, knowledge }: Reasoner, values: Float64Array): void {
  const { frontier, paths, components } = counter;
  let [doubt, even, dead, lowest] = [0, 0, 0, 0.5];
  for (let at = 0; at < frontier.squareCount; at++) {
    const square = frontier.squares[at];
    const risk = counter.riskAt(square);
    doubt += risk * (1 - risk);
    if (Math.abs(risk - 0.5) < 0.05) even++;
    if (looksDead(knowledge, square, knowledge.cluesAround(square))) dead++;
    else lowest = Math.min(lowest, risk);
  }
  const fifties = components.filter(({ firstGroup, endGroup }) =>
    frontier.squares
      .subarray(frontier.groupStart[firstGroup], frontier.groupStart[endGroup])
      .every((square) => {
        for (let rest = knowledge.undecided[square]; rest !== 0; rest = withoutFirst(rest))
          if (frontier.groupOf(square + knowledge.offsets[firstOf(rest)]) < 0) return false;
        return Math.abs(paths.risks[frontier.groupOf(square)] - 0.5) < 1e-9;
      }),
  );
  values[AT.frontier] = squash(frontier.squareCount, 20);
  values[AT.components] = squash(components.length, 3);
  values[AT.doubt] = squash(doubt, 4);
  values[AT.evenSquares] = squash(even, 5);
  values[AT.deadSquares] = squash(dead, 4);
  values[AT.frontierRisk] = 4 * lowest;
  values[AT.fiftyFifties] = Math.sqrt(fifties.length);
}

/** What is yet to be reached. 50/50s form where a few mines fall together: six in the open, three at an edge. */
function describeInterior({ counter, knowledge }: Reasoner, values: Float64Array, parts: number): void {
  const { state, stride, minesLeft, undecidedCount } = knowledge;
  const { interior, frontier, total } = counter;
  const density = interior > 0 ? total.interiorRisk : minesLeft / undecidedCount;
  const byEdges = [0, 0, 0];
  for (let square = 0; square < state.length; square++) {
    if (state[square] !== UNDECIDED || frontier.groupOf(square) >= 0) continue;
    const onSide = (state[square - 1] | state[square + 1]) & BORDER;
    byEdges[(onSide + ((state[square - stride] | state[square + stride]) & BORDER)) / BORDER]++;
  }
  values[AT.interior] = squash(interior, 12);
  values[AT.interiorMines] = squash(interior * density, 3);
  values[AT.density] = 8 * (Math.min(density, 0.6) - 0.2);
  values[AT.troubleWithin] = Math.sqrt((byEdges[0] / parts) * density ** 6) * 3;
  values[AT.troubleAtEdges] = Math.sqrt((byEdges[1] / parts) * density ** 4) * 2;
  values[AT.troubleInCorners] = byEdges[2] * density;
  values[AT.anyTrouble] =
    2 * (values[AT.troubleWithin] + values[AT.troubleAtEdges] + values[AT.troubleInCorners]) ** 0.25 - 2;
}

/** The features of a settled position that still has a square in doubt, with the trouble of one of so many equal parts. */
export function winChanceFeatures(reasoner: Reasoner, parts = 1): Float64Array {
  const { counter, knowledge, deducer } = reasoner;
  const values = new Float64Array(WIN_CHANCE_FEATURES.length);
  let [waiting, fresh] = [0, 0];
  for (let at = 0; at < deducer.safeCount; at++) {
    const square = deducer.proofs[3 * at];
    if (sizeOf(knowledge.undecided[square]) > 0) waiting++;
    for (let rest = knowledge.undecided[square]; rest !== 0; rest = withoutFirst(rest))
      if (counter.frontier.groupOf(square + knowledge.offsets[firstOf(rest)]) < 0) fresh++;
  }
  values[AT.undecided] = squash(knowledge.undecidedCount, 150);
  values[AT.fewUndecided] = squash(knowledge.undecidedCount, 10);
  values[AT.decided] = squash(knowledge.width * knowledge.height - knowledge.undecidedCount, 10);
  values[AT.perLayout] = Math.sqrt(Math.sqrt(1 / counter.total.layouts));
  values[AT.lowestRisk] = waiting > 0 ? 0 : 4 * counter.lowestRisk();
  values[AT.waiting] = squash(waiting, 2);
  values[AT.waitingFresh] = squash(fresh, 5);
  describeFrontier(reasoner, values);
  describeInterior(reasoner, values, parts);
  return values;
}

/** The model's estimate of the chance that a strong solver wins from such a position. Null on a mere strip. */
export function estimateWinChance(reasoner: Reasoner, model: Model): number | null {
  if (isStrip(reasoner.knowledge)) return null;
  const network = new Network(WIN_CHANCE_FEATURES.length, model.winChance);
  const whole = winChanceFeatures(reasoner);
  const parts = Math.max(
    1,
    (Math.max(whole[AT.troubleWithin], whole[AT.troubleAtEdges]) / MOST_TROUBLE) ** 2,
  );
  const chance = chanceOf(network.evaluate(parts > 1 ? winChanceFeatures(reasoner, parts) : whole)) ** parts;
  // No player outlives the next guess more often than its safest square is safe.
  return reasoner.deducer.safeCount > 0 ? chance : Math.min(chance, 1 - reasoner.counter.lowestRisk());
}
