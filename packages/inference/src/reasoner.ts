import { gameMarkOf, type Size, type View } from "@sweeplab/core";
import { assert } from "@sweeplab/core/assert";
import { Counter } from "./count/counter.js";
import { risksByRows } from "./count/risks-by-rows.js";
import { WhatIf } from "./count/what-if.js";
import { Deducer } from "./deduce/deducer.js";
import { sizeOf } from "./deduce/directions.js";
import { Knowledge, MINE, OPEN, SAFE, UNDECIDED } from "./deduce/knowledge.js";
import { copyStart } from "./deduce/pending-clues.js";
import { Endgame } from "./endgame/endgame.js";

/** A proof would outlast the supposition that it rested on. */
const NO_PROOFS = "nothing may be proved while a supposition stands";

/**
 * How far to go for a safe square. Each includes those before it. A count that proves only mines leaves the risks
 * right but the groups out of date. The stages of guessing read the groups, so for them `recount` counts again.
 */
export type Deduction = "none" | "one-clue" | "two-clue" | "count" | "recount";

/**
 * All that a position implies. One reasoner follows game after game on boards of one size.
 * It can also *suppose* something of a square and undo that again, as a chess engine makes and unmakes a move.
 */
export class Reasoner {
  readonly knowledge: Knowledge;
  /** It lists the covered squares that are proved safe. */
  readonly deducer: Deducer;
  /** The squares that are supposed open, oldest first. */
  readonly opened: number[] = [];
  /** A stack of the suppositions: each one's square, and what `Knowledge.need` held there before. */
  private readonly trail: { readonly square: number; readonly need: number }[] = [];
  private readonly budget: number | undefined;
  private view: View | null = null;
  /** Tells whether the view has moved on to another game: see `gameMarkOf`. */
  private gameMark: number | undefined = undefined;
  // These take far more memory than the rest, so each is made at first need.
  private madeCounter: Counter | null = null;
  private madeWhatIf: WhatIf | null = null;
  private madeEndgame: Endgame | null = null;
  private madeSupposed: Reasoner | null = null;
  private supposedClues: Int32Array | null = null;

  /** `budget` is a count's, in diagram nodes. Made from another reasoner, it shares all but that one's count. */
  constructor(source: Size | Reasoner, budget?: number) {
    this.knowledge = source instanceof Reasoner ? source.knowledge : new Knowledge(source);
    this.deducer = source instanceof Reasoner ? source.deducer : new Deducer(this.knowledge);
    this.budget = budget;
  }

  /** The last count of the layouts. */
  get counter(): Counter {
    this.madeCounter ??= new Counter(this.knowledge, this.budget);
    return this.madeCounter;
  }

  /** The quick count of what the last of `opened` could show. */
  get whatIf(): WhatIf {
    this.madeWhatIf ??= new WhatIf(this.counter);
    return this.madeWhatIf;
  }

  /** Perfect play from the last count. */
  get endgame(): Endgame {
    this.madeEndgame ??= new Endgame(this.counter);
    return this.madeEndgame;
  }

  /** The reasoner that holds the count of `countSupposed`. */
  get supposed(): Reasoner {
    this.madeSupposed ??= new Reasoner(this, this.budget);
    return this.madeSupposed;
  }

  /** How many suppositions stand. */
  get depth(): number {
    return this.trail.length;
  }

  fits({ width, height }: Size): boolean {
    return width === this.knowledge.width && height === this.knowledge.height;
  }

  /** Makes the next update start afresh. */
  forget(): void {
    this.view = null;
  }

  /** Takes over the game of another reasoner of the same size, with all that is proved there, but not its count. */
  copy(other: Reasoner): void {
    assert(() => this.depth === 0 && other.depth === 0, "suppositions cannot be copied, or copied over");
    this.knowledge.copy(other.knowledge);
    this.deducer.copy(other.deducer);
    this.view = other.view;
    this.gameMark = other.gameMark;
  }

  /** Whether the last update was surely from the game that a view shows now. All that is proved then holds there. */
  follows(view: View): boolean {
    return view === this.view && this.gameMark !== undefined && this.gameMark === gameMarkOf(view);
  }

  /** Takes in what has opened since the last update, whoever opened it. Shown another game, it starts afresh. */
  update(view: View): void {
    const { knowledge, deducer } = this;
    // Only a guess that was cut short by an exception leaves any suppositions.
    this.undo(0);
    if (!this.follows(view) && (this.view === null || !knowledge.holdsFor(view))) {
      knowledge.reset(view.mines);
      deducer.reset();
    }
    this.view = view;
    this.gameMark = gameMarkOf(view);
    knowledge.read(view);
    deducer.dropOpenedSquares();
  }

  /** Tries the cheapest deduction first, and stops as soon as a safe square waits. Says whether one does. */
  findSafe(deduction: Deduction): boolean {
    const { deducer } = this;
    assert(() => this.depth === 0, NO_PROOFS);
    if (deduction === "none") return false;
    deducer.applyOneClueRule();
    if (deduction !== "one-clue") deducer.applyTwoClueRule(1);
    let mayCount = deduction === "count" || deduction === "recount";
    while (mayCount && deducer.safeCount === 0 && this.count()) {
      deducer.applyOneClueRule();
      mayCount = deduction === "recount";
    }
    return deducer.safeCount > 0;
  }

  /** Proves all that follows from one clue or two. */
  deduce(): void {
    assert(() => this.depth === 0, NO_PROOFS);
    this.deducer.applyOneClueRule();
    this.deducer.applyTwoClueRule(this.knowledge.state.length);
  }

  /** Counts the layouts once, after some deduction, and says whether that proved a square. */
  count(): boolean {
    const { counter, deducer } = this;
    assert(() => this.depth === 0, NO_PROOFS);
    assert(() => this.knowledge.pending.isEmpty, "the one-clue rule lists the clues, so it must run first");
    if (this.knowledge.contradicted) counter.recordConflict();
    else counter.count(deducer.unfinished, deducer.dropFinishedClues());
    return counter.verdict !== "impossible" && counter.markCertainSquares(deducer);
  }

  /** Proves all that can be proved, and counts the rest. */
  settle(): void {
    do this.deduce();
    while (this.count());
  }

  /** A square's chance of a mine: 0 or 1 if it is proved, NaN if it is open, and otherwise by the last count. */
  riskAt(square: number): number {
    const state = this.knowledge.state[square];
    if (state === UNDECIDED) return this.counter.riskAt(square);
    if (state === MINE) return 1;
    return state === SAFE ? 0 : Number.NaN;
  }

  /** Every square's `riskAt`, by rows. */
  probabilities(): Float64Array {
    return risksByRows(this.counter);
  }

  /**
   * Takes an undecided square to be open, safe or a mine, until `undo`. Meanwhile nothing may be proved: `whatIf` and
   * `countSupposed` tell what would follow.
   */
  suppose(square: number, state: typeof OPEN | typeof SAFE | typeof MINE): void {
    assert(() => this.knowledge.state[square] === UNDECIDED, "only an undecided square can be supposed");
    this.trail.push({ square, need: this.knowledge.need[square] });
    this.knowledge.toggle(square, state);
    if (state === OPEN) this.opened.push(square);
  }

  /** Gives the last of `opened` its number, as the mines among its undecided neighbours. */
  supposeClue(mines: number): void {
    assert(() => this.opened.length > 0, "only a square that is supposed open can be given a number");
    this.knowledge.need[this.opened[this.opened.length - 1]] = mines;
  }

  /** Takes back the last supposition, or all that are past a depth. */
  undo(depth: number = this.depth - 1): void {
    const { knowledge, trail } = this;
    assert(() => depth >= 0 && depth <= trail.length, "only a supposition that stands can be undone");
    assert(() => !this.madeSupposed?.depth, "later suppositions must be undone first");
    while (trail.length > depth) {
      const { square, need } = trail[trail.length - 1];
      trail.pop();
      if (knowledge.state[square] === OPEN) this.opened.pop();
      knowledge.toggle(square, knowledge.state[square]);
      knowledge.need[square] = need;
    }
  }

  /** Counts the whole position as it is supposed to be. This reasoner's own count stays as it was. */
  countSupposed(): Reasoner {
    const { need, undecided } = this.knowledge;
    const { frontier } = this.counter;
    this.supposedClues ??= new Int32Array(frontier.clues.length);
    const clues = this.supposedClues;
    let length = copyStart(frontier.clues, clues, frontier.clueCount);
    for (const square of this.opened) clues[length++] = square;
    let canBeMet = true;
    for (let i = 0; i < length; i++)
      canBeMet &&= need[clues[i]] >= 0 && need[clues[i]] <= sizeOf(undecided[clues[i]]);
    if (canBeMet) this.supposed.counter.count(clues, length);
    else this.supposed.counter.recordConflict();
    return this.supposed;
  }
}
