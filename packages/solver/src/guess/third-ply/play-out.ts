import type { Reasoner } from "@sweeplab/inference";
import { firstOf, withoutFirst } from "@sweeplab/inference";
import { type Forecaster, RARE } from "../lookahead/forecaster.js";

/** A line of play ends once its chance is below this, or so many squares wait that it is all but sure to go on. */
const UNLIKELY = 0.02;
const MOST_WAITING = 5;
const LONGEST = 8;

/** The cleared squares that are yet to be opened, and could tell something. */
export class Waiting {
  count = 0;
  /** How many interior squares they touch. */
  fresh = 0;
  /** The one that is likeliest to clear more, and its doubtful neighbours, with those of the interior counted twice. */
  square = -1;
  neighbours = 0;
}

/** Hears of a line's end, while the forecaster and the reasoner still suppose it. */
export type OnEnd = (chance: number, waiting: Waiting) => void;

/** Plays a guess out: each number that it could show, then each square that this clears, and so on, as a tree. */
export class PlayOut {
  private readonly reasoner: Reasoner;
  private readonly forecaster: Forecaster;
  private readonly onEnd: OnEnd;

  constructor(reasoner: Reasoner, forecaster: Forecaster, onEnd: OnEnd) {
    this.reasoner = reasoner;
    this.forecaster = forecaster;
    this.onEnd = onEnd;
  }

  /** Says whether every what-if fitted its budget. If so, the chances of the ends add up to `chance`. */
  open(square: number, chance = 1): boolean {
    const fitted =
      this.forecaster.open(square) &&
      this.branch(chance).every((line) => {
        this.reasoner.supposeClue(line.mines);
        return this.open(line.square, line.chance);
      });
    this.reasoner.undo();
    return fitted;
  }

  /** Ends some lines, and returns those that go on. They wait until now, since the next what-if overwrites this one. */
  private branch(chance: number): { mines: number; square: number; chance: number }[] {
    const { forecaster, reasoner } = this;
    const { whatIf } = forecaster;
    const lines = [];
    for (let number = 0; number < whatIf.numbers; number++) {
      if (whatIf.chances[number] < RARE) continue;
      const itsChance = (chance * whatIf.chances[number]) / forecaster.counted;
      const mines = whatIf.minesFor(number);
      whatIf.choose(number);
      const waiting = this.findWaiting();
      const isOpenQuestion =
        waiting.square >= 0 && waiting.count <= MOST_WAITING && reasoner.opened.length < LONGEST;
      if (isOpenQuestion && itsChance >= UNLIKELY * Math.max(1, waiting.count - 1)) {
        lines.push({ mines, square: waiting.square, chance: itsChance });
      } else {
        reasoner.supposeClue(mines);
        this.onEnd(itsChance, waiting);
      }
    }
    return lines;
  }

  private findWaiting(): Waiting {
    const { whatIf } = this.forecaster;
    const { frontier, risks } = whatIf;
    const waiting = new Waiting();
    for (let group = 0; group < frontier.groupCount; group++) {
      if (risks[group] !== 0) continue;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++)
        this.consider(frontier.squares[i], waiting);
    }
    if (whatIf.interiorRisk === 0) waiting.count += whatIf.interior;
    return waiting;
  }

  private consider(square: number, waiting: Waiting): void {
    const { frontier, risks } = this.forecaster.whatIf;
    const { undecided, offsets } = this.reasoner.knowledge;
    let fresh = 0;
    let doubtful = 0;
    for (let rest = undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
      const group = frontier.groupOf(square + offsets[firstOf(rest)]);
      if (group < 0) fresh++;
      else if (risks[group] !== 0 && risks[group] !== 1) doubtful++;
    }
    const neighbours = doubtful + 2 * fresh;
    if (neighbours === 0 || this.forecaster.isDead(square)) return;
    waiting.count++;
    waiting.fresh += fresh;
    if (waiting.square >= 0 && neighbours >= waiting.neighbours) return;
    waiting.square = square;
    waiting.neighbours = neighbours;
  }
}
