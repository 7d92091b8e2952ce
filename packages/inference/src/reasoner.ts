import { gameMarkOf, type Size, type View } from "@sweeplab/core";
import { assert } from "@sweeplab/core/assert";
import { Counter } from "./count/counter.js";
import { risksByRows } from "./count/risks-by-rows.js";
import { WhatIf } from "./count/what-if.js";
import { Workspace } from "./count/workspace.js";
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
  /** The squares that have been supposed open since the counter's count, oldest first. */
  readonly opened: number[] = [];
  /** A stack of the suppositions: each one's square, and what `Knowledge.need` held there before. */
  private readonly trail: { readonly square: number; readonly need: number }[] = [];
  /** The mines that `findSafe` has proved by counting, which the next update forgets. */
  private countedMines: number[] = [];
  /** How many of the counter's clues are really open. Any after them are supposed. */
  private realClueCount = 0;
  private readonly budget: number | undefined;
  private view: View | null = null;
  /** Tells whether the view has moved on to another game: see `gameMarkOf`. */
  private gameMark: number | undefined = undefined;
  // These take far more memory than the rest, so each is made at first need.
  private madeCounter: Counter | null = null;
  private madeWhatIf: WhatIf | null = null;
  private madeEndgame: Endgame | null = null;
  private madeSupposed: Reasoner | null = null;

  /** `budget` is a count's, in edges. Made from another reasoner, it shares all but that one's count. */
  constructor(source: Size | Reasoner, budget?: number) {
    this.knowledge = source instanceof Reasoner ? source.knowledge : new Knowledge(source);
    this.deducer = source instanceof Reasoner ? source.deducer : new Deducer(this.knowledge);
    this.budget = budget;
  }

  /** The last count of the layouts. */
  get counter(): Counter {
    if (this.madeCounter === null) {
      const workspace = new Workspace(this.knowledge, this.budget);
      this.madeCounter = new Counter(workspace, workspace.forCount);
    }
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
    if (this.madeSupposed === null) {
      const { workspace } = this.counter;
      this.madeSupposed = new Reasoner(this);
      this.madeSupposed.madeCounter = new Counter(workspace, workspace.forSupposedCount);
    }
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
    this.countedMines = other.countedMines.slice();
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
    if (this.depth > 0) this.undo(0);
    while (this.countedMines.length > 0) knowledge.toggle(this.countedMines.pop() as number, MINE);
    if (!this.follows(view)) this.turnTo(view);
    knowledge.read(view);
    deducer.dropOpenedSquares();
  }

  /**
   * Tries the cheapest deduction first, and stops as soon as a safe square waits. Says whether one does. If none does, what
   * is then known depends on the position alone, and not on how it came about.
   */
  findSafe(deduction: Deduction): boolean {
    const { deducer } = this;
    assert(() => this.depth === 0, NO_PROOFS);
    if (deduction === "none") return false;
    deducer.applyOneClueRule();
    if (deducer.safeCount === 0 && deduction !== "one-clue") deducer.applyTwoClueRule(1);
    if (deducer.safeCount > 0) return true;
    return (
      (deduction === "count" || deduction === "recount") && this.findSafeByCounting(deduction === "recount")
    );
  }

  /** Proves all that follows from one clue or two. */
  deduce(): void {
    assert(() => this.depth === 0, NO_PROOFS);
    this.deducer.applyOneClueRule();
    this.deducer.applyTwoClueRule(this.knowledge.state.length);
  }

  /** Counts the layouts once, after `deduce`, and says whether that proved a square. */
  count(): boolean {
    if (!this.countLayouts()) return false;
    const { counter, knowledge } = this;
    const before = knowledge.undecidedCount;
    const mines = counter.squaresWithRisk(1);
    for (const square of counter.squaresWithRisk(0)) this.deducer.prove(square, SAFE);
    for (const square of mines) this.deducer.prove(square, MINE);
    return knowledge.undecidedCount < before;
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
      if (this.opened[this.opened.length - 1] === square) this.opened.pop();
      knowledge.toggle(square, knowledge.state[square]);
      knowledge.need[square] = need;
    }
  }

  /** Counts the whole position as it is supposed to be. This reasoner's own count stays as it was. */
  countSupposed(): Reasoner {
    this.countAsSupposed(this.supposed.counter);
    return this.supposed;
  }

  /**
   * The same, but in place of this reasoner's own count, so that what-ifs go on from there. Once the suppositions are undone,
   * another call brings back the real count.
   */
  recount(): void {
    this.countAsSupposed(this.counter);
    this.opened.length = 0;
  }

  private countAsSupposed(counter: Counter): void {
    const { state, need, undecided } = this.knowledge;
    const { clues } = counter;
    let length = copyStart(this.counter.clues, clues, this.realClueCount);
    for (const { square } of this.trail) if (state[square] === OPEN) clues[length++] = square;
    let canBeMet = true;
    for (let i = 0; i < length; i++)
      canBeMet &&= need[clues[i]] >= 0 && need[clues[i]] <= sizeOf(undecided[clues[i]]);
    if (canBeMet) counter.count(length);
    else counter.recordConflict();
  }

  private turnTo(view: View): void {
    if (this.view === null || !this.knowledge.holdsFor(view)) {
      this.knowledge.reset(view.mines);
      this.deducer.reset();
    }
    this.view = view;
    this.gameMark = gameMarkOf(view);
  }

  /** Says whether some layout may fit. */
  private countLayouts(): boolean {
    const { counter, deducer } = this;
    assert(() => this.depth === 0, NO_PROOFS);
    assert(() => this.knowledge.pending.isEmpty, "the one-clue rule lists the clues, so it must run first");
    if (this.knowledge.contradicted) counter.recordConflict();
    else {
      this.realClueCount = deducer.listUnfinished(counter.clues);
      counter.count(this.realClueCount);
    }
    return counter.verdict !== "impossible";
  }

  /**
   * A mine that a count proves is marked only until the next update. Kept longer, it could let a later count fit its budget
   * where the same position shown afresh would not, and the two would be guessed differently.
   */
  private findSafeByCounting(recounts: boolean): boolean {
    const { counter, deducer } = this;
    while (this.countLayouts() && counter.hasCertainSquare()) {
      for (const square of counter.squaresWithRisk(0)) deducer.prove(square, SAFE);
      if (deducer.safeCount > 0) return true;
      for (const square of counter.squaresWithRisk(1)) {
        this.knowledge.toggle(square, MINE);
        this.countedMines.push(square);
      }
      if (!recounts && counter.verdict === "exact") break;
    }
    return false;
  }
}
