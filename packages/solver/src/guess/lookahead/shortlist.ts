import type { Counter } from "@sweeplab/inference";
import { firstOf, UNDECIDED, withoutFirst } from "@sweeplab/inference";
import type { Model } from "../../model/model.js";
import type { FiftyFifties } from "../fifty-fifties.js";
import type { Forecaster } from "./forecaster.js";
import type { Outlook } from "./outlook.js";
import { QuickScore } from "./quick-score.js";

export interface Candidate {
  readonly square: number;
  readonly risk: number;
  /** The parts of its risk that a 50/50 would take anyway: see `FiftyFifties`. */
  readonly asMember: number;
  readonly asWall: number;
  /** How many of its neighbours are interior squares, and a first guess at its score: see `QuickScore`. */
  readonly fresh: number;
  readonly quickScore: number;
  outlook: Outlook | null;
  score: number;
}

/** What being dead costs a square's quick score: more than the margins in use, so it is listed only for want of others. */
const FOR_DEAD = 0.25;

/**
 * Picks the squares that are worth a what-if.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Shortlist {
  private readonly counter: Counter;
  private readonly fiftyFifties: FiftyFifties;
  private readonly forecaster: Forecaster;
  private readonly scorer: QuickScore;
  /** 1 for an interior square beside the frontier. All zero between calls. */
  private readonly isBehind: Uint8Array;
  private list: Candidate[] = [];
  private length = 0;
  private margin = 0;

  constructor(counter: Counter, fiftyFifties: FiftyFifties, forecaster: Forecaster, model: Model) {
    this.counter = counter;
    this.fiftyFifties = fiftyFifties;
    this.forecaster = forecaster;
    this.scorer = new QuickScore(counter, model);
    this.isBehind = new Uint8Array(counter.knowledge.state.length);
  }

  /** At most `length` squares, most promising first, and none more than `margin` behind the first. */
  readonly make = (length: number, margin: number): Candidate[] => {
    const { isBehind } = this;
    const { frontier, knowledge } = this.counter;
    const { undecided, offsets } = knowledge;
    this.begin(length, margin);
    const behind: number[] = [];
    for (let i = 0; i < frontier.squareCount; i++) {
      const square = frontier.squares[i];
      for (let rest = undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
        const neighbour = square + offsets[firstOf(rest)];
        if (frontier.groupOf(neighbour) >= 0 || isBehind[neighbour] === 1) continue;
        isBehind[neighbour] = 1;
        behind.push(neighbour);
      }
      this.offer(square);
    }
    for (const square of behind) this.offer(square);
    if (this.counter.interior > behind.length) this.offerFarSquare();
    for (const square of behind) isBehind[square] = 0;
    const floor = this.list[0].quickScore - margin;
    return this.list.filter(({ quickScore }) => quickScore >= floor);
  };

  everySquare(): Candidate[] {
    const { counter } = this;
    this.begin(counter.knowledge.undecidedCount, Number.POSITIVE_INFINITY);
    counter.knowledge.state.forEach((state, square) => {
      if (state === UNDECIDED && counter.riskAt(square) < 1) this.offer(square);
    });
    return this.list;
  }

  private begin(length: number, margin: number): void {
    this.list = [];
    this.length = length;
    this.margin = margin;
  }

  /** Squares away from the frontier differ only in how many neighbours they have, so one stands for all. */
  private readonly offerFarSquare = (): void => {
    const { counter } = this;
    if (!this.hasRoomFor(this.scorer.ceiling(counter.total.interiorRisk, 0))) return;
    const best = counter.loneliestInterior(9, this.isFar);
    if (best !== null) this.offer(best);
    else if (this.list.length === 0) this.offer(counter.interiorSquares(1)[0]);
  };

  private readonly isFar = (square: number): boolean =>
    this.isBehind[square] === 0 && this.counter.knowledge.undecided[square] !== 0;

  private hasRoomFor(quickScore: number): boolean {
    const { list, length } = this;
    if (list.length === length && quickScore <= list[length - 1].quickScore) return false;
    return list.length === 0 || quickScore >= list[0].quickScore - this.margin;
  }

  private readonly offer = (square: number): void => {
    const { list, fiftyFifties, scorer } = this;
    const risk = this.counter.riskAt(square);
    const asMember = fiftyFifties.asMember[square];
    const asWall = fiftyFifties.asWall[square];
    const refund = Math.min(risk, asMember + asWall);
    if (!this.hasRoomFor(this.scorer.ceiling(risk, refund))) return;
    let quickScore = scorer.at(square, risk, refund);
    if (!this.hasRoomFor(quickScore)) return;
    if (this.forecaster.isDead(square)) quickScore -= FOR_DEAD;
    let at = list.length;
    for (; at > 0 && list[at - 1].quickScore < quickScore; at--) list[at] = list[at - 1];
    list[at] = { square, risk, asMember, asWall, fresh: scorer.fresh, quickScore, outlook: null, score: 0 };
    if (list.length > this.length) list.pop();
  };
}
