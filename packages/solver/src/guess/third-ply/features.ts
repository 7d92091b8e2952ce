import type { Reasoner } from "@sweeplab/inference";
import {
  END_FEATURES,
  END_KINDS,
  LOOKAHEAD_FEATURES,
  POSITION_FEATURES,
  placesOf,
  THIRD_PLY_FEATURES,
} from "../../model/feature-names.js";
import { squash } from "../../model/network.js";
import type { SolverOptions } from "../../options.js";
import { type Lookahead, twoMoveScore } from "../lookahead/lookahead.js";
import type { Candidate } from "../lookahead/shortlist.js";
import { NextGuess } from "./next-guess.js";
import { PlayOut, type Waiting } from "./play-out.js";

const POSITION = placesOf(POSITION_FEATURES);
const END = placesOf(END_FEATURES);
const PER_END = END_FEATURES.length;
const KINDS = END_KINDS.length;

// Where each part of the features begins.
const CORRECTION = THIRD_PLY_FEATURES.indexOf("guess.correction");
const NEXT_GUESS = CORRECTION + 1;
const ENDS = NEXT_GUESS + LOOKAHEAD_FEATURES.length;
const BY_TRAITS = ENDS + KINDS * PER_END;

/** A line that ends with nothing to open gets a look-ahead of its own if it is at least this likely. */
const WORTH_A_LOOK = 0.03;

/** A next guess that leads its rival by more than this is simply the only good one. */
const CLEAR_LEAD = 0.1;

/** What the third ply reads: a guess's play-out, as a mean over its ends. */
export class ThirdPlyFeatures {
  readonly values: Float64Array = new Float64Array(THIRD_PLY_FEATURES.length);
  private readonly end = new Float64Array(PER_END);
  private readonly reasoner: Reasoner;
  private readonly lookahead: Lookahead;
  private readonly playOut: PlayOut;
  private readonly nextGuess: NextGuess;

  constructor(reasoner: Reasoner, lookahead: Lookahead, options: SolverOptions) {
    this.reasoner = reasoner;
    this.lookahead = lookahead;
    this.nextGuess = new NextGuess(reasoner, options);
    this.playOut = new PlayOut(reasoner, lookahead.forecaster, (...end) => this.addEnd(...end));
  }

  /** The look-ahead must have just scored the candidate. Says whether the play-out fitted its budget. */
  describe(candidate: Candidate): boolean {
    const { values } = this;
    const { features } = this.lookahead;
    if (candidate.outlook === null) return false;
    features.describeGuess(candidate, candidate.outlook);
    values.fill(0).set(features.values.subarray(POSITION_FEATURES.length));
    values[CORRECTION] = 10 * (candidate.score - twoMoveScore(candidate, candidate.outlook));
    if (!this.playOut.open(candidate.square)) return false;
    this.weighByTraits(features.values, candidate.risk);
    return true;
  }

  private weighByTraits(position: Float64Array, risk: number): void {
    const { values } = this;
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
      for (let i = ENDS; i < ENDS + PER_END; i++)
        values[at++] = trait * (values[i] + values[i + PER_END] + values[i + 2 * PER_END]);
    }
  }

  private addEnd(chance: number, waiting: Waiting): void {
    const { end, values } = this;
    const { counter, opened } = this.reasoner;
    const { forecaster } = this.lookahead;
    const { whatIf } = forecaster;
    const branch = forecaster.branch(false);
    end.fill(0);
    end[END.noneWaits] = waiting.count === 0 ? 1 : 0;
    end[END.oneWaits] = waiting.count === 1 ? 1 : 0;
    end[END.waiting] = squash(waiting.count, 3);
    end[END.waitingFresh] = squash(waiting.fresh, 5);
    end[END.waitingNeighbours] = waiting.neighbours / 8;
    end[END.length] = squash(opened.length - 1, 2);
    end[END.nextRisk] = 4 * branch.nextRisk;
    end[END.secondRisk] = 4 * branch.secondRisk;
    end[END.localRisk] = 4 * Math.min(branch.localRisk, 0.35);
    end[END.idleCleared] = squash(branch.cleared + branch.deadCleared - waiting.count, 2);
    end[END.minesProved] = squash(branch.minesProved, 3);
    end[END.evenSquares] = squash(branch.evenSquares - forecaster.evenBefore, 3);
    end[END.doubtChange] = squash(branch.doubt - forecaster.doubtBefore, 1.5);
    end[END.doubt] = squash(branch.doubt, 2);
    end[END.isSettled] = branch.doubt === 0 ? 1 : 0;
    end[END.recounted] = squash(whatIf.frontier.squareCount, 15);
    end[END.interiorUsed] = squash(counter.interior - whatIf.interior, 6);
    end[END.interiorMinesChange] = squash(
      whatIf.interior * (whatIf.interiorRisk - counter.total.interiorRisk),
      2,
    );
    if (waiting.count === 0 && chance >= WORTH_A_LOOK) this.addNextGuess(chance);
    const first = ENDS + Math.min(waiting.count, KINDS - 1) * PER_END;
    for (let i = 0; i < PER_END; i++) values[first + i] += chance * end[i];
  }

  private addNextGuess(chance: number): void {
    const { end, values, nextGuess } = this;
    const [best, second = best] = nextGuess.rank();
    if (!best?.outlook) return;
    const plain = twoMoveScore(best, best.outlook);
    const score = best.outlook.numbers > 1 ? best.score : plain;
    const { features } = nextGuess.lookahead;
    for (let i = 0; i < LOOKAHEAD_FEATURES.length; i++) values[NEXT_GUESS + i] += chance * features.values[i];
    end[END.hasNextGuess] = 1;
    end[END.nextLoss] = 10 * (1 - plain);
    end[END.nextCorrection] = 10 * (score - plain);
    end[END.nextLead] = 20 * Math.min(best.score - second.score, CLEAR_LEAD);
    end[END.nextGuessRisk] = 10 * best.risk;
    end[END.nextLossSquared] = 20 * (1 - score) * (1 - score);
  }
}
