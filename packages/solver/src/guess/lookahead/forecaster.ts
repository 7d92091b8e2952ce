import type { Counter, Reasoner, WhatIf } from "@sweeplab/inference";
import { firstOf, OPEN, UNDECIDED, withoutFirst } from "@sweeplab/inference";
import { looksDead } from "./dead.js";
import { Branch, Outlook } from "./outlook.js";

/** A number rarer than this moves no score by enough to pay for its count. */
export const RARE = 0.02;

/** Where no living square is left, the rest is a bet. It is scored as an even one. */
const NO_GUESS_LEFT = 0.5;

/** A few cleared squares are enough to judge whether clearing will go on. */
const MOST_FOLLOWED = 4;

function isEven(risk: number): boolean {
  return risk > 0.45 && risk < 0.55;
}

/**
 * Sums up the what-ifs of a guess in an `Outlook`.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Forecaster {
  readonly whatIf: WhatIf;
  /** The summed chance of the what-if's numbers that are not rare. */
  counted = 0;
  /** Of the recounted squares as they really are: how many are even bets, their sum of p(1 - p), and how many are dead. */
  evenBefore = 0;
  doubtBefore = 0;
  private deadSquares = 0;
  private readonly reasoner: Reasoner;
  private readonly counter: Counter;
  private readonly lastBranch: Branch = new Branch();
  private readonly spotsDeadSquares: boolean;
  /** For each group of the what-if: how many of its squares are not dead, and whether every number cleared it. */
  private readonly living: Uint8Array;
  private readonly alwaysCleared: Uint8Array;
  /** The counter's squares that are not dead, safest first. */
  private fallbacks: number[] = [];
  /** The two lowest risks among those that the what-if leaves alone. */
  private riskElsewhere = 0;
  private secondRiskElsewhere = 0;

  constructor(reasoner: Reasoner, spotsDeadSquares: boolean) {
    this.reasoner = reasoner;
    this.counter = reasoner.counter;
    this.whatIf = reasoner.whatIf;
    this.spotsDeadSquares = spotsDeadSquares;
    this.living = new Uint8Array(this.whatIf.risks.length);
    this.alwaysCleared = new Uint8Array(this.whatIf.risks.length);
  }

  /** Call once for each position. */
  readonly prepare = (): void => {
    const { counter } = this;
    const { frontier, paths, total } = counter;
    const fallbacks: number[] = [];
    for (let group = 0; group < frontier.groupCount; group++) {
      const risk = paths.risks[group];
      if (risk === 0 || (counter.interior > 12 && risk > total.interiorRisk)) continue;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++) {
        const square = frontier.squares[i];
        if (this.isDead(square)) continue;
        let at = fallbacks.length;
        for (; at > 0 && counter.riskAt(fallbacks[at - 1]) > risk; at--) fallbacks[at] = fallbacks[at - 1];
        fallbacks[at] = square;
      }
    }
    this.fallbacks = fallbacks;
  };

  /** Null where the what-if is past its budget. The details are `clearsOn` and `enclosed`, which are costly. */
  forecast(square: number, inDetail: boolean): Outlook | null {
    const outlook = this.open(square) ? this.sumUp(square, inDetail) : null;
    this.reasoner.undo();
    return outlook;
  }

  isDead(square: number): boolean {
    const { knowledge } = this.counter;
    return this.spotsDeadSquares && looksDead(knowledge, square, knowledge.cluesAround(square));
  }

  /** Supposes a square open, until the reasoner's `undo`. Says whether its what-if fitted, and is ready for `branch`. */
  open(square: number): boolean {
    const { reasoner, whatIf } = this;
    reasoner.suppose(square, OPEN);
    if (!whatIf.count(reasoner.opened)) return false;
    this.noteBefore();
    this.findFallbacks();
    this.counted = 0;
    for (let number = 0; number < whatIf.numbers; number++)
      if (whatIf.chances[number] >= RARE) this.counted += whatIf.chances[number];
    return true;
  }

  /** What the what-if's chosen number leads to. The next call overwrites it. */
  readonly branch = (inDetail: boolean): Branch => {
    const { frontier, risks, interior, interiorRisk } = this.whatIf;
    let best = this.riskElsewhere;
    let second = this.secondRiskElsewhere;
    let local = NO_GUESS_LEFT;
    let cleared = 0;
    let deadCleared = 0;
    let mines = 0;
    let even = 0;
    let doubt = 0;
    let stops = 1;
    // The interior takes its turn as one more group.
    for (let group = 0; group <= frontier.groupCount; group++) {
      const isInterior = group === frontier.groupCount;
      const risk = isInterior ? interiorRisk : risks[group];
      const living = isInterior ? interior : this.living[group];
      const size = isInterior ? 0 : frontier.sizeOf(group);
      if (risk === 0) {
        if (inDetail && size > 0 && cleared < MOST_FOLLOWED) stops *= this.chanceOfStopping(group);
        cleared += living;
        if (size > 0) deadCleared += size - living;
        continue;
      }
      this.alwaysCleared[group] = 0;
      doubt += size * risk * (1 - risk);
      if (risk === 1) mines += size;
      if (isEven(risk)) even += size;
      if (living === 0) continue;
      if (!isInterior) local = Math.min(local, risk);
      if (risk >= second) continue;
      second = risk < best && living === 1 ? best : risk;
      best = Math.min(best, risk);
    }
    const branch = this.lastBranch;
    branch.cleared = cleared;
    branch.deadCleared = deadCleared;
    branch.minesProved = mines;
    branch.nextRisk = best;
    branch.secondRisk = second;
    branch.localRisk = local;
    branch.clearsOn = 1 - stops;
    branch.evenSquares = even;
    branch.doubt = doubt;
    return branch;
  };

  private readonly sumUp = (square: number, inDetail: boolean): Outlook => {
    const { whatIf } = this;
    const outlook = new Outlook();
    outlook.doubt -= this.doubtBefore;
    outlook.evenSquares -= this.evenBefore;
    outlook.squares = whatIf.frontier.squareCount;
    outlook.deadSquares = this.deadSquares;
    for (let number = 0; number < whatIf.numbers; number++) {
      const chance = whatIf.chances[number];
      if (chance > 0) outlook.numbers++;
      outlook.sameness += chance * chance;
      if (chance < RARE) continue;
      whatIf.choose(number);
      outlook.add(this.branch(inDetail), chance / this.counted);
    }
    this.noteAlwaysCleared(outlook, square);
    outlook.farRisk = this.riskElsewhere - this.counter.riskAt(square);
    if (inDetail) outlook.enclosed = this.shareEnclosed();
    return outlook;
  };

  private readonly noteBefore = (): void => {
    const { counter } = this;
    const { frontier } = this.whatIf;
    let doubt = 0;
    let even = 0;
    let dead = 0;
    for (let group = 0; group < frontier.groupCount; group++) {
      const deadSoFar = dead;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++) {
        const risk = counter.riskAt(frontier.squares[i]);
        doubt += risk * (1 - risk);
        if (isEven(risk)) even++;
        if (this.isDead(frontier.squares[i])) dead++;
      }
      this.living[group] = frontier.sizeOf(group) - (dead - deadSoFar);
      this.alwaysCleared[group] = 1;
    }
    this.doubtBefore = doubt;
    this.evenBefore = even;
    this.deadSquares = dead;
  };

  private findFallbacks(): void {
    const { state } = this.counter.knowledge;
    this.riskElsewhere = NO_GUESS_LEFT;
    this.secondRiskElsewhere = NO_GUESS_LEFT;
    for (let i = 0, found = 0; i < this.fallbacks.length && found < 2; i++) {
      const other = this.fallbacks[i];
      if (state[other] !== UNDECIDED || this.whatIf.frontier.groupOf(other) >= 0) continue;
      const risk = Math.min(this.counter.riskAt(other), NO_GUESS_LEFT);
      if (found++ === 0) this.riskElsewhere = risk;
      else this.secondRiskElsewhere = risk;
    }
  }

  private readonly shareEnclosed = (): number => {
    const { frontier } = this.whatIf;
    const { undecided, offsets } = this.counter.knowledge;
    let enclosed = 0;
    for (let i = 0; i < frontier.squareCount; i++) {
      const square = frontier.squares[i];
      let rest = undecided[square];
      while (rest !== 0 && frontier.groupOf(square + offsets[firstOf(rest)]) >= 0) rest = withoutFirst(rest);
      if (rest === 0) enclosed++;
    }
    return (enclosed + 1) / (frontier.squareCount + 1);
  };

  /** The chance that no square of a cleared group finds all of its doubtful neighbours safe. */
  private readonly chanceOfStopping = (group: number): number => {
    const { counter, whatIf } = this;
    const { frontier, risks } = whatIf;
    const { undecided, offsets } = counter.knowledge;
    let stops = 1;
    for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++) {
      const square = frontier.squares[i];
      let allSafe = 1;
      for (let rest = undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
        const neighbour = square + offsets[firstOf(rest)];
        const itsGroup = frontier.groupOf(neighbour);
        const risk = itsGroup >= 0 ? risks[itsGroup] : counter.riskAt(neighbour);
        if (risk < 1) allSafe *= 1 - risk;
      }
      if (allSafe < 1) stops *= 1 - allSafe;
    }
    return stops;
  };

  /** A square that is safe whenever the guess is can only be safer, and opens no less: it is the better way in. */
  private noteAlwaysCleared(outlook: Outlook, square: number): void {
    const { counter } = this;
    const { frontier } = this.whatIf;
    for (let group = 0; group < frontier.groupCount; group++) {
      if (this.alwaysCleared[group] === 0 || this.living[group] === 0) continue;
      outlook.alwaysCleared += this.living[group];
      const margin = counter.riskAt(square) - counter.riskAt(frontier.firstSquareOf(group));
      outlook.saferWayIn = Math.max(outlook.saferWayIn, margin);
    }
  }
}
