// Picks the few squares that are worth a what-if, by their quick scores.
//
// Three kinds of square are offered to the list: the frontier, the interior squares that touch it, and one *far*
// square. Far squares touch no frontier, so they differ only in how many neighbours they have,
// and one stands for them all.
import { firstOf, withoutFirst } from "@sweeplab/core";
import { type Counter, UNDECIDED } from "@sweeplab/inference";
import type { SolverOptions } from "../../options.js";
import { looksDead } from "./dead.js";
import type { Outlook } from "./outlook.js";
import { QuickScore } from "./quick-score.js";
import { Threats } from "./threats.js";

export interface Candidate {
  readonly square: number;
  readonly risk: number;
  /** The part of its risk that 50/50s would take anyway, and its two sources: see threats.ts. */
  readonly sunkRisk: number;
  readonly asMember: number;
  readonly asWall: number;
  readonly quickScore: number;
  /** The look-ahead fills these in. The outlook stays null if the what-if passes its budget. */
  outlook: Outlook | null;
  score: number;
}

/**
 * What being dead costs a square's quick score: more than the margins in use, so it is listed only for want of others.
 */
const DEAD_PENALTY = 0.25;

export type ListLimits = Pick<SolverOptions, "candidates" | "margin">;

/** Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md. */
export class Shortlist {
  private readonly threats = new Threats(this.counter);
  private readonly scorer = new QuickScore(this.counter, this.options.model);
  /** 1 for an interior square that touches the frontier. All are 0 between calls. */
  private readonly isNear = new Uint8Array(this.counter.knowledge.state.length);
  /** The list that is being made, best first, with its limits. */
  private list: Candidate[] = [];
  private mostListed = 0;
  private margin = 0;

  constructor(
    private readonly counter: Counter,
    private readonly options: SolverOptions,
  ) {}

  /** As many squares as the limits allow, most promising first, and none more than their margin behind the first. */
  readonly bestSquares = ({ candidates, margin }: ListLimits): Candidate[] => {
    const { isNear } = this;
    const { frontier, knowledge } = this.counter;
    const { undecided, offsets } = knowledge;
    this.begin(candidates, margin);
    const near: number[] = [];
    for (let i = 0; i < frontier.squareCount; i++) {
      const square = frontier.squares[i];
      for (let rest = undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
        const neighbour = square + offsets[firstOf(rest)];
        if (frontier.groupOf(neighbour) >= 0 || isNear[neighbour] === 1) continue;
        isNear[neighbour] = 1;
        near.push(neighbour);
      }
      this.offer(square);
    }
    for (const square of near) this.offer(square);
    if (this.counter.interior > near.length) this.offerFarSquare();
    for (const square of near) isNear[square] = 0;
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

  private begin(mostListed: number, margin: number): void {
    this.list = [];
    this.mostListed = mostListed;
    this.margin = margin;
    if (this.options.threats) this.threats.weighAll();
  }

  /** The one with the fewest neighbours is likeliest to show a 0. One with none is dead, and is only a last resort. */
  private readonly offerFarSquare = (): void => {
    const { counter } = this;
    if (!this.hasRoomFor(this.scorer.upperBound(counter.total.interiorRisk, 0))) return;
    const best = counter.interiorWithFewestNeighbours(9, this.isFarAndLiving);
    if (best !== null) this.offer(best);
    else if (this.list.length === 0) this.offer(counter.interiorSquares(1)[0]);
  };

  private readonly isFarAndLiving = (square: number): boolean =>
    this.isNear[square] === 0 && this.counter.knowledge.undecided[square] !== 0;

  private hasRoomFor(quickScore: number): boolean {
    const { list, mostListed } = this;
    if (list.length === mostListed && quickScore <= list[mostListed - 1].quickScore) return false;
    return list.length === 0 || quickScore >= list[0].quickScore - this.margin;
  }

  /** Inserts a square at its place in the list, if it is good enough. The cheapest tests come first. */
  private readonly offer = (square: number): void => {
    const { list, threats, scorer, counter } = this;
    const risk = counter.riskAt(square);
    const asMember = threats.asMember[square];
    const asWall = threats.asWall[square];
    const sunkRisk = Math.min(risk, asMember + asWall);
    if (!this.hasRoomFor(scorer.upperBound(risk, sunkRisk))) return;
    let quickScore = scorer.at(square, risk, sunkRisk);
    if (!this.hasRoomFor(quickScore)) return;
    if (this.options.dead && looksDead(counter.knowledge, square)) quickScore -= DEAD_PENALTY;
    let at = list.length;
    for (; at > 0 && list[at - 1].quickScore < quickScore; at--) list[at] = list[at - 1];
    list[at] = { square, risk, sunkRisk, asMember, asWall, quickScore, outlook: null, score: 0 };
    if (list.length > this.mostListed) list.pop();
  };
}
