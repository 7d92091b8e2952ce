// Sums up a guess's what-if in an outlook. The what-if gives each branch's chance and its risks (see inference's
// what-if.ts). This reads off them what the branch clears and how safe the next guess is, and takes the mean.
import { firstOf, withoutFirst } from "@sweeplab/core";
import { type Counter, OPEN, type Reasoner, UNDECIDED, type WhatIf } from "@sweeplab/inference";
import { looksDead } from "./dead.js";
import { type Branch, Outlook } from "./outlook.js";

/** A branch that is rarer than this moves no score by enough to pay for its backward pass. */
const RARE = 0.02;

/** Where no living square is left, the rest is a bet. It is scored as an even one. */
const NO_GUESS_LEFT = 0.5;

/** A few cleared squares are enough to judge whether clearing will go on. */
const MOST_FOLLOWED = 4;

/**
 * No guess and its neighbours use up an interior of more squares than this,
 * so a riskier square is never the next guess.
 */
const LASTING_INTERIOR = 12;

/** 1 for an even square, and 0 for any other. */
function evenness(risk: number): number {
  return +(Math.abs(risk - 0.5) < 0.05);
}

/** Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md. */
export class Forecaster {
  readonly whatIf: WhatIf = this.reasoner.whatIf;
  /** How many of the recounted squares are even before the guess, and their variance then. */
  evenBefore = 0;
  varianceBefore = 0;
  /** How many of them the guess leaves dead. */
  private deadSquares = 0;
  /** The summed chance of the branches that are not rare. */
  private likelyChance = 0;
  private readonly counter: Counter = this.reasoner.counter;
  /**
   * For each group of the what-if: how many squares it has, how many of those are not dead, and whether every branch so far cleared it.
   */
  private readonly sizes = new Uint8Array(this.whatIf.risks.length);
  private readonly living = new Int32Array(this.whatIf.risks.length);
  private readonly alwaysCleared = new Uint8Array(this.whatIf.risks.length);
  /**
   * The frontier's squares that could be the next guess, safest first,
   * and the `serial` of the count that they are from.
   */
  private otherGuesses: number[] = [];
  private otherGuessesSerial = -1;
  /** The two lowest risks among those that the what-if leaves alone. */
  private riskElsewhere = 0;
  private secondRiskElsewhere = 0;

  constructor(
    private readonly reasoner: Reasoner,
    private readonly spotsDeadSquares: boolean,
  ) {}

  /** Null where the what-if is past its budget. The details are `clearsOn` and `enclosed`, which are costly. */
  forecast(square: number, inDetail: boolean): Outlook | null {
    const outlook = this.supposeOpen(square) ? this.sumUp(square, inDetail) : null;
    this.reasoner.undo();
    return outlook;
  }

  isDead(square: number): boolean {
    return this.spotsDeadSquares && looksDead(this.counter.knowledge, square);
  }

  /** Supposes a square open, and says whether its what-if fitted the budget. Either way the caller must `undo` it. */
  supposeOpen(square: number): boolean {
    const { reasoner, whatIf } = this;
    if (this.otherGuessesSerial !== this.counter.serial) this.listOtherGuesses();
    reasoner.suppose(square, OPEN);
    if (!whatIf.count(reasoner.opened, RARE)) return false;
    this.describeRecounted();
    this.findRisksElsewhere();
    this.likelyChance = 0;
    for (let branch = 0; branch < whatIf.branchCount; branch++)
      if (!this.isRare(branch)) this.likelyChance += whatIf.chances[branch];
    return true;
  }

  isRare(branch: number): boolean {
    return this.whatIf.chances[branch] < RARE;
  }

  /** A branch's part of a chance, when the rare branches are left out and the others share theirs. */
  partOf(chance: number, branch: number): number {
    return (chance * this.whatIf.chances[branch]) / this.likelyChance;
  }

  /** What the what-if's selected branch leads to. */
  readonly describeBranch = (inDetail: boolean): Branch => {
    const { frontier, risks, interiorRisk } = this.whatIf;
    let nextRisk = this.riskElsewhere;
    let secondRisk = this.secondRiskElsewhere;
    let localRisk = NO_GUESS_LEFT;
    let cleared = 0;
    let deadCleared = 0;
    let minesProved = 0;
    let evenSquares = 0;
    let variance = 0;
    let stops = 1;
    const { groupCount } = frontier;
    // The interior takes its turn as one more group. It can be cleared or guessed, but adds no recounted squares.
    risks[groupCount] = interiorRisk;
    for (let group = 0; group <= groupCount; group++) {
      const risk = risks[group];
      const size = this.sizes[group];
      const living = this.living[group];
      if (risk === 0) {
        if (inDetail && size > 0 && cleared < MOST_FOLLOWED) stops *= this.chanceOfStopping(group);
        cleared += living;
        if (size > 0) deadCleared += size - living;
        continue;
      }
      this.alwaysCleared[group] = 0;
      variance += size * risk * (1 - risk);
      minesProved += size * +(risk === 1);
      evenSquares += size * evenness(risk);
      if (living === 0) continue;
      if (risk < localRisk && size > 0) localRisk = risk;
      if (risk >= secondRisk) continue;
      // A group with two living squares or more can supply the second-best guess as well as the best.
      secondRisk = risk < nextRisk && living === 1 ? nextRisk : risk;
      if (risk < nextRisk) nextRisk = risk;
    }
    const clearsOn = 1 - stops;
    return {
      cleared,
      deadCleared,
      minesProved,
      nextRisk,
      secondRisk,
      localRisk,
      clearsOn,
      evenSquares,
      variance,
    };
  };

  private readonly sumUp = (square: number, inDetail: boolean): Outlook => {
    const { whatIf } = this;
    const outlook = new Outlook();
    outlook.varianceChange -= this.varianceBefore;
    outlook.evenChange -= this.evenBefore;
    outlook.recounted = whatIf.frontier.squareCount;
    outlook.deadSquares = this.deadSquares;
    for (let branch = 0; branch < whatIf.branchCount; branch++) {
      const chance = whatIf.chances[branch];
      if (chance > 0) outlook.numbers++;
      outlook.sameness += chance * chance;
      if (this.isRare(branch)) continue;
      whatIf.select(branch);
      outlook.add(this.describeBranch(inDetail), this.partOf(1, branch));
    }
    this.addAlwaysCleared(outlook, square);
    outlook.farRisk = this.riskElsewhere - this.counter.riskAt(square);
    if (inDetail) outlook.enclosed = this.shareEnclosed();
    return outlook;
  };

  /** Done once for each position, before its first supposition. */
  private readonly listOtherGuesses = (): void => {
    const { counter } = this;
    const { frontier, paths, total } = counter;
    const guesses: number[] = [];
    for (let group = 0; group < frontier.groupCount; group++) {
      const risk = paths.risks[group];
      if (risk === 0 || (counter.interior > LASTING_INTERIOR && risk > total.interiorRisk)) continue;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++) {
        const square = frontier.squares[i];
        if (this.isDead(square)) continue;
        let at = guesses.length;
        for (; at > 0 && counter.riskAt(guesses[at - 1]) > risk; at--) guesses[at] = guesses[at - 1];
        guesses[at] = square;
      }
    }
    this.otherGuesses = guesses;
    this.otherGuessesSerial = counter.serial;
  };

  /** Works out what all the branches share. */
  private readonly describeRecounted = (): void => {
    const { counter } = this;
    const { frontier } = this.whatIf;
    let variance = 0;
    let even = 0;
    this.deadSquares = 0;
    for (let group = 0; group < frontier.groupCount; group++) {
      let dead = 0;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++) {
        const risk = counter.riskAt(frontier.squares[i]);
        variance += risk * (1 - risk);
        even += evenness(risk);
        if (this.isDead(frontier.squares[i])) dead++;
      }
      this.deadSquares += dead;
      this.sizes[group] = frontier.sizeOf(group);
      this.living[group] = frontier.sizeOf(group) - dead;
      this.alwaysCleared[group] = 1;
    }
    this.sizes[frontier.groupCount] = 0;
    this.living[frontier.groupCount] = this.whatIf.interior;
    this.varianceBefore = variance;
    this.evenBefore = even;
  };

  private findRisksElsewhere(): void {
    const { state } = this.counter.knowledge;
    this.riskElsewhere = NO_GUESS_LEFT;
    this.secondRiskElsewhere = NO_GUESS_LEFT;
    for (let i = 0, found = 0; i < this.otherGuesses.length && found < 2; i++) {
      const other = this.otherGuesses[i];
      if (state[other] !== UNDECIDED || this.whatIf.frontier.groupOf(other) >= 0) continue;
      const risk = Math.min(this.counter.riskAt(other), NO_GUESS_LEFT);
      if (found++ === 0) this.riskElsewhere = risk;
      else this.secondRiskElsewhere = risk;
    }
  }

  /** The share of the recounted squares that touch no interior. The guessed square counts as one of those. */
  private readonly shareEnclosed = (): number => {
    const { frontier } = this.whatIf;
    let enclosed = 0;
    for (let i = 0; i < frontier.squareCount; i++)
      if (frontier.interiorNeighbours(frontier.squares[i], 1) === 0) enclosed++;
    return (enclosed + 1) / (frontier.squareCount + 1);
  };

  /** The chance that no square of a cleared group finds all its uncertain neighbours safe, if those are independent. */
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

  /**
   * A square that is safe whenever the guess is can be no riskier than the guess, so it may be the better one to open.
   */
  private addAlwaysCleared(outlook: Outlook, square: number): void {
    const { counter } = this;
    const { frontier } = this.whatIf;
    for (let group = 0; group < frontier.groupCount; group++) {
      if (this.alwaysCleared[group] === 0 || this.living[group] === 0) continue;
      outlook.alwaysCleared += this.living[group];
      const saferBy = counter.riskAt(square) - counter.riskAt(frontier.firstSquareOf(group));
      outlook.saferWayIn = Math.max(outlook.saferWayIn, saferBy);
    }
  }
}
