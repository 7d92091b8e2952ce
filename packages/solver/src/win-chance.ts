// Estimates the chance to win from a position that is too large to search, by a small network on features of the whole
// board. The constants among the features only scale each to about -1 to 1, and models rely on them.
import { type Knowledge, type Reasoner, UNDECIDED } from "@sweeplab/inference";
import { isHalf } from "./guess/fifty-fifties.js";
import { looksDead } from "./guess/lookahead/dead.js";
import { densityOf } from "./guess/lookahead/features.js";
import { placesOf, WIN_CHANCE_FEATURES } from "./model/feature-names.js";
import type { Model } from "./model/model.js";
import { Network, squash } from "./model/network.js";

const AT = placesOf(WIN_CHANCE_FEATURES);

/** Training seldom meets more trouble than this. A board with more counts as several parts, which must all be won. */
const MOST_TROUBLE = 2;

// The network is trusted only within these limits. They were chosen by playing `lookahead` out from 5,000 positions of
// many shapes and densities, and on whole boards of up to 400x400. Past each, errors of 10 points or more are common.
/** On a narrow or a long board, a few mines can wall off the rest, which no feature shows. */
const SHORTEST_SIDE = 6;
const MOST_ASPECT = 3;
const MOST_SQUARES = 150 * 150;
/** The network sees the frontier only in sum, so that must be a small share of the undecided squares. */
const MOST_FRONTIER = 0.15;
/** It sees still less of what safe squares will tell when they are opened. */
const MOST_FRONTIER_BESIDE_SAFE = 0.05;

function hasTrustedShape({ width, height }: Knowledge): boolean {
  const shorter = Math.min(width, height);
  const longer = Math.max(width, height);
  return shorter >= SHORTEST_SIDE && longer <= MOST_ASPECT * shorter && width * height <= MOST_SQUARES;
}

function hasTrustedFrontier({ counter, knowledge }: Reasoner, features: Float64Array): boolean {
  const share = counter.frontier.squareCount / knowledge.undecidedCount;
  if (features[AT.waiting] === 0) return share <= MOST_FRONTIER;
  // What looks like a 50/50 may be settled by a safe square that is yet to be opened.
  return share <= MOST_FRONTIER_BESIDE_SAFE && features[AT.fiftyFifties] === 0;
}

/** The chance that the network's output stands for. No move depends on it, so it may use `exp`. */
export function chanceOf(output: number): number {
  return 1 / (1 + Math.exp(-10 * output));
}

/** What the frontier already shows of the guesses to come. */
function describeFrontier({ counter, knowledge }: Reasoner, values: Float64Array): void {
  const { frontier, components } = counter;
  let variance = 0;
  let even = 0;
  let dead = 0;
  let lowest = 0.5;
  for (const square of frontier.squaresOf(0, frontier.groupCount)) {
    const risk = counter.riskAt(square);
    variance += risk * (1 - risk);
    if (Math.abs(risk - 0.5) < 0.05) even++;
    if (looksDead(knowledge, square)) dead++;
    else lowest = Math.min(lowest, risk);
  }
  // A component that touches no interior, and whose every square has a risk of a half, is taken to be a 50/50.
  const isInFifty = (square: number): boolean =>
    isHalf(counter.riskAt(square)) && frontier.interiorNeighbours(square) === 0;
  const fifties = components.filter(({ firstGroup, endGroup }) =>
    frontier.squaresOf(firstGroup, endGroup).every(isInFifty),
  );
  values[AT.frontier] = squash(frontier.squareCount, 20);
  values[AT.components] = squash(components.length, 3);
  values[AT.doubt] = squash(variance, 4);
  values[AT.evenSquares] = squash(even, 5);
  values[AT.deadSquares] = squash(dead, 4);
  values[AT.frontierRisk] = 4 * lowest;
  values[AT.fiftyFifties] = Math.sqrt(fifties.length);
}

/**
 * What is yet to be reached. A 50/50 forms where a few mines fall together, and fewer are needed at an edge:
 * that is its *trouble*.
 */
function describeInterior({ counter, knowledge }: Reasoner, values: Float64Array, parts: number): void {
  const { state } = knowledge;
  const { interior, frontier } = counter;
  const density = densityOf(counter);
  // How many of its squares lie on no edge, on one, and in a corner.
  const byEdges = [0, 0, 0];
  for (let square = 0; square < state.length; square++) {
    if (state[square] === UNDECIDED && frontier.groupOf(square) < 0)
      byEdges[knowledge.edgesNear(square, 1)]++;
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

/**
 * The features of a settled position that still has an undecided square,
 * with the trouble of one of so many equal parts.
 */
export function winChanceFeatures(reasoner: Reasoner, parts = 1): Float64Array {
  const { counter, knowledge, deducer } = reasoner;
  const values = new Float64Array(WIN_CHANCE_FEATURES.length);
  // The safe squares that wait to be opened and could tell something.
  let waiting = 0;
  let interiorNeighbours = 0;
  for (let nth = 0; nth < deducer.safeCount; nth++) {
    const square = deducer.safeSquares[nth];
    if (knowledge.undecided[square] !== 0) waiting++;
    interiorNeighbours += counter.frontier.interiorNeighbours(square);
  }
  values[AT.undecided] = squash(knowledge.undecidedCount, 150);
  values[AT.fewUndecided] = squash(knowledge.undecidedCount, 10);
  values[AT.decided] = squash(knowledge.width * knowledge.height - knowledge.undecidedCount, 10);
  values[AT.perLayout] = Math.sqrt(Math.sqrt(1 / counter.total.layouts));
  values[AT.lowestRisk] = waiting > 0 ? 0 : 4 * counter.lowestRisk();
  values[AT.waiting] = squash(waiting, 2);
  values[AT.waitingFresh] = squash(interiorNeighbours, 5);
  describeFrontier(reasoner, values);
  describeInterior(reasoner, values, parts);
  return values;
}

/** The model's estimate of the chance that a strong solver wins from such a position. Null where it cannot be trusted. */
export function estimateWinChance(reasoner: Reasoner, model: Model): number | null {
  if (reasoner.counter.verdict !== "exact" || !hasTrustedShape(reasoner.knowledge)) return null;
  const whole = winChanceFeatures(reasoner);
  if (!hasTrustedFrontier(reasoner, whole)) return null;
  const network = new Network(WIN_CHANCE_FEATURES.length, model.winChance);
  const trouble = Math.max(whole[AT.troubleWithin], whole[AT.troubleAtEdges]);
  // Trouble grows as the square root of the area.
  const parts = Math.max(1, (trouble / MOST_TROUBLE) ** 2);
  const chance = chanceOf(network.evaluate(parts > 1 ? winChanceFeatures(reasoner, parts) : whole)) ** parts;
  // No player outlives the next guess more often than its safest square is safe.
  return reasoner.deducer.safeCount > 0 ? chance : Math.min(chance, 1 - reasoner.counter.lowestRisk());
}
