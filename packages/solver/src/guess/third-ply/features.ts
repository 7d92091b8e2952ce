import type { Reasoner } from "@sweeplab/inference";
import {
  LEAF_FEATURES,
  LEAF_KINDS,
  LOOKAHEAD_FEATURES,
  POSITION_FEATURES,
  placesOf,
  THIRD_PLY_FEATURES,
} from "../../model/feature-names.js";
import { squash } from "../../model/network.js";
import { type Lookahead, twoMoveScore } from "../lookahead/lookahead.js";
import type { Candidate } from "../lookahead/shortlist.js";
import { ChanceTree, type Waiting } from "./chance-tree.js";
import { type Leaf, leafAtHand, rankNextGuesses } from "./next-guess.js";

const POSITION = placesOf(POSITION_FEATURES);
const LEAF = placesOf(LEAF_FEATURES);
const PER_LEAF = LEAF_FEATURES.length;
const KINDS = LEAF_KINDS.length;

// Where each part of the features begins.
const CORRECTION = THIRD_PLY_FEATURES.indexOf("guess.correction");
const NEXT_GUESS = CORRECTION + 1;
const LEAVES = NEXT_GUESS + LOOKAHEAD_FEATURES.length;
const BY_TRAITS = LEAVES + KINDS * PER_LEAF;

/** A leaf with nothing to open gets a look-ahead of its own if it is at least this likely. */
const WORTH_A_LOOK = 0.06;

/** A next guess that leads the second-best by more than this is simply the only good one. */
const CLEAR_LEAD = 0.1;

/**
 * What the third ply reads: the look-ahead's features of a guess, and the mean features of the leaves of its chance
 * tree. feature-names.ts has their order.
 * The constants here only scale each feature to about -1 to 1, and models rely on them.
 */
export class ThirdPlyFeatures {
  private readonly tree: ChanceTree;
  /** The features of the guess at hand, and of its leaf at hand. */
  private values = new Float64Array(0);
  private readonly leaf = new Float64Array(PER_LEAF);
  /** The leaves that get a look-ahead of their own. Each takes over the count, so they wait until every tree is explored. */
  private waitingLeaves: { readonly leaf: Leaf; readonly chance: number; readonly values: Float64Array }[] =
    [];

  constructor(
    private readonly reasoner: Reasoner,
    private readonly lookahead: Lookahead,
  ) {
    this.tree = new ChanceTree(reasoner, lookahead.forecaster, (chance, waiting) =>
      this.addLeaf(chance, waiting),
    );
  }

  /** The features of some candidates that the look-ahead has just scored, with null where a tree passed its budget. */
  describe(candidates: readonly Candidate[]): (Float64Array | null)[] {
    const { reasoner, lookahead } = this;
    const position = lookahead.features.values.slice(0, POSITION_FEATURES.length);
    this.waitingLeaves = [];
    const described = candidates.map((candidate) => this.explore(candidate));
    for (const { leaf, chance, values } of this.waitingLeaves) this.addNextGuess(values, leaf, chance);
    if (this.waitingLeaves.length > 0) {
      reasoner.recount();
      lookahead.features.describePosition();
    }
    described.forEach((values, at) => {
      if (values !== null) this.weighByTraits(values, position, candidates[at].risk);
    });
    return described;
  }

  private explore(candidate: Candidate): Float64Array | null {
    const { features } = this.lookahead;
    if (candidate.outlook === null) return null;
    features.describeGuess(candidate, candidate.outlook);
    this.values = new Float64Array(THIRD_PLY_FEATURES.length);
    this.values.set(features.values.subarray(POSITION_FEATURES.length));
    this.values[CORRECTION] = 10 * (candidate.score - twoMoveScore(candidate, candidate.outlook));
    return this.tree.explore(candidate.square) ? this.values : null;
  }

  /** Interaction terms: the guess's features, and the sum of the leaves', each times every trait of the position. */
  private weighByTraits(values: Float64Array, position: Float64Array, risk: number): void {
    // In the order of `TRAITS`, each less its usual size.
    const traits = [
      position[POSITION.undecided] - 0.5,
      position[POSITION.interior] - 0.8,
      position[POSITION.decided] - 0.7,
      position[POSITION.density],
      position[POSITION.fewLayouts] - 0.1,
      4 * risk - 0.6,
    ];
    let at = BY_TRAITS;
    for (const trait of traits) {
      for (let i = 0; i <= CORRECTION; i++) values[at++] = trait * values[i];
      for (let i = LEAVES; i < LEAVES + PER_LEAF; i++)
        values[at++] = trait * (values[i] + values[i + PER_LEAF] + values[i + 2 * PER_LEAF]);
    }
  }

  private addLeaf(chance: number, waiting: Waiting): void {
    const { leaf, values } = this;
    const { counter, opened } = this.reasoner;
    const { forecaster } = this.lookahead;
    const { whatIf } = forecaster;
    const branch = forecaster.describeBranch(false);
    leaf.fill(0);
    leaf[LEAF.noneWaits] = waiting.count === 0 ? 1 : 0;
    leaf[LEAF.oneWaits] = waiting.count === 1 ? 1 : 0;
    leaf[LEAF.waiting] = squash(waiting.count, 3);
    leaf[LEAF.waitingFresh] = squash(waiting.interiorNeighbours, 5);
    leaf[LEAF.waitingNeighbours] = waiting.neighbours / 8;
    leaf[LEAF.length] = squash(opened.length - 1, 2);
    leaf[LEAF.nextRisk] = 4 * branch.nextRisk;
    leaf[LEAF.secondRisk] = 4 * branch.secondRisk;
    leaf[LEAF.localRisk] = 4 * Math.min(branch.localRisk, 0.35);
    leaf[LEAF.idleCleared] = squash(branch.cleared + branch.deadCleared - waiting.count, 2);
    leaf[LEAF.minesProved] = squash(branch.minesProved, 3);
    leaf[LEAF.evenSquares] = squash(branch.evenSquares - forecaster.evenBefore, 3);
    leaf[LEAF.doubtChange] = squash(branch.variance - forecaster.varianceBefore, 1.5);
    leaf[LEAF.doubt] = squash(branch.variance, 2);
    leaf[LEAF.isSettled] = branch.variance === 0 ? 1 : 0;
    leaf[LEAF.recounted] = squash(whatIf.frontier.squareCount, 15);
    leaf[LEAF.interiorUsed] = squash(counter.interior - whatIf.interior, 6);
    const interiorRiskChange = whatIf.interiorRisk - counter.total.interiorRisk;
    leaf[LEAF.interiorMinesChange] = squash(whatIf.interior * interiorRiskChange, 2);
    if (waiting.count === 0 && chance >= WORTH_A_LOOK)
      this.waitingLeaves.push({ leaf: leafAtHand(this.reasoner), chance, values });
    const first = LEAVES + Math.min(waiting.count, KINDS - 1) * PER_LEAF;
    for (let i = 0; i < PER_LEAF; i++) values[first + i] += chance * leaf[i];
  }

  /** Nothing waits at such a leaf, so it is of the first kind. */
  private addNextGuess(values: Float64Array, leaf: Leaf, chance: number): void {
    const { features } = this.lookahead;
    const [best, second = best] = rankNextGuesses(this.reasoner, this.lookahead, leaf);
    if (!best?.outlook) return;
    const twoMove = twoMoveScore(best, best.outlook);
    // A dead square's score holds a penalty that is only there to rank it last.
    const score = best.outlook.numbers > 1 ? best.score : twoMove;
    for (let i = 0; i < LOOKAHEAD_FEATURES.length; i++) values[NEXT_GUESS + i] += chance * features.values[i];
    values[LEAVES + LEAF.hasNextGuess] += chance;
    values[LEAVES + LEAF.nextLoss] += chance * 10 * (1 - twoMove);
    values[LEAVES + LEAF.nextCorrection] += chance * 10 * (score - twoMove);
    values[LEAVES + LEAF.nextLead] += chance * 20 * Math.min(best.score - second.score, CLEAR_LEAD);
    values[LEAVES + LEAF.nextGuessRisk] += chance * 10 * best.risk;
    values[LEAVES + LEAF.nextLossSquared] += chance * 20 * (1 - score) * (1 - score);
  }
}
