import { assert } from "@sweeplab/core/assert";
import { type Counter, sizeOf } from "@sweeplab/inference";
import { LOOKAHEAD_FEATURES, placesOf } from "../../model/feature-names.js";
import { squash } from "../../model/network.js";
import type { Outlook } from "./outlook.js";
import type { Candidate } from "./shortlist.js";

const AT = placesOf(LOOKAHEAD_FEATURES);

/** The share of mines in the interior, or with no interior, in all the undecided squares. */
export function densityOf({ interior, total, knowledge }: Counter): number {
  return interior > 0 ? total.interiorRisk : knowledge.minesLeft / knowledge.undecidedCount;
}

/**
 * What the look-ahead's network reads.
 * The constants here only scale each feature to about -1 to 1, and models rely on them.
 */
export class LookaheadFeatures {
  readonly values: Float64Array = new Float64Array(LOOKAHEAD_FEATURES.length);
  /** The `serial` of the count that was last described, and its lowest risk. */
  private serial = -1;
  private lowestRisk = 0;

  constructor(private readonly counter: Counter) {}

  /** The features that all candidates of a position share. */
  describePosition(): void {
    const { values } = this;
    const { knowledge, frontier, paths, interior, total } = this.counter;
    let variance = interior * total.interiorRisk * (1 - total.interiorRisk);
    for (let group = 0; group < frontier.groupCount; group++) {
      variance += frontier.sizeOf(group) * paths.risks[group] * (1 - paths.risks[group]);
    }
    this.serial = this.counter.serial;
    this.lowestRisk = this.counter.lowestRisk();
    values[AT.undecided] = squash(knowledge.undecidedCount, 150);
    values[AT.interior] = squash(interior, 12);
    values[AT.frontier] = squash(frontier.squareCount, 20);
    values[AT.doubt] = squash(variance, 8);
    values[AT.density] = 4 * (densityOf(this.counter) - 0.2);
    values[AT.lowestRisk] = 4 * this.lowestRisk;
    values[AT.interiorMines] = squash(interior * total.interiorRisk, 3);
    values[AT.decided] = squash(knowledge.width * knowledge.height - knowledge.undecidedCount, 10);
    values[AT.fewLayouts] = 2 / Math.sqrt(Math.sqrt(Math.sqrt(total.layouts)));
  }

  describeGuess({ square, risk, asMember, asWall }: Candidate, outlook: Outlook): void {
    const { values } = this;
    const { knowledge, frontier } = this.counter;
    assert(() => this.serial === this.counter.serial, "a guess is described after its own position");
    const inInterior = frontier.interiorNeighbours(square);
    const neighbours = sizeOf(knowledge.undecided[square]);
    values[AT.extraRisk] = 10 * (risk - this.lowestRisk);
    values[AT.asMember] = 2 * squash(asMember, 0.1);
    values[AT.asWall] = 2 * squash(asWall, 0.1);
    values[AT.neighbours] = neighbours / 4 - 1;
    values[AT.fresh] = inInterior / 4;
    values[AT.isInterior] = frontier.groupOf(square) < 0 ? 1 : 0;
    values[AT.onEdge] = knowledge.edgesNear(square, 1);
    values[AT.nearEdge] = knowledge.edgesNear(square, 2);
    values[AT.isAllFresh] = inInterior === neighbours ? 1 : 0;
    values[AT.isDead] = outlook.numbers === 1 ? 1 : 0;
    values[AT.sameness] = 2 * outlook.sameness - 1;
    values[AT.clearsNone] = 2 * outlook.clearsNone - 1;
    values[AT.clearsOne] = 2 * outlook.clearsOne;
    values[AT.clearsTwo] = 2 * outlook.clearsTwo;
    values[AT.clearsFiveOrMore] = 2 * outlook.clearsFiveOrMore;
    values[AT.nextRisk] = 10 * outlook.nextRisk;
    values[AT.secondRisk] = 10 * outlook.secondRisk;
    values[AT.riskAfterOne] = 10 * outlook.riskAfterOne;
    values[AT.riskAfterMore] = 10 * outlook.riskAfterMore;
    values[AT.clearsOn] = 3 * outlook.clearsOn;
    values[AT.deadCleared] = squash(outlook.deadCleared, 1);
    values[AT.minesProved] = 2 * squash(outlook.minesProved, 2);
    values[AT.evenSquares] = 2 * squash(outlook.evenChange, 3);
    values[AT.doubtChange] = 2 * squash(outlook.varianceChange, 1);
    values[AT.recounted] = 2 * squash(outlook.recounted, 15) - 1;
    values[AT.deadSquares] = squash(outlook.deadSquares, 2);
    values[AT.alwaysCleared] = 2 * squash(outlook.alwaysCleared, 2);
    values[AT.saferWayIn] = 2 * squash(outlook.saferWayIn, 0.05);
    values[AT.farRisk] = squash(outlook.farRisk, 0.05);
    values[AT.enclosed] = outlook.enclosed;
    values[AT.localRisk] = 10 * outlook.localRisk;
    values[AT.settles] = 2 * outlook.settles;
  }
}
