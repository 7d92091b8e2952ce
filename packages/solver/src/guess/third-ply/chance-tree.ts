// Follows what a guess would clear, as a tree of chance nodes: each number that the guess could show, then each number
// on a square that this clears, and so on. No further guess is made in it.
//
//     . 1 a c e
//     . . b d f
//
// On this top edge, `a` and `b` hold one mine. So if the guess `c` shows a 1, that clears `d`, `e` and `f`. The tree
// goes on to open one of those, and branches on its number. A *leaf* is where it stops: because nothing is left to
// open, because so much is left that play is all but sure to go on, or because the path there has become unlikely.
import { firstOf, withoutFirst } from "@sweeplab/core";
import type { Reasoner } from "@sweeplab/inference";
import type { Forecaster } from "../lookahead/forecaster.js";

// These three bound the size of the tree. Each node costs a what-if.
/** A path is followed only while it is this likely, or a multiple of that where several squares wait. */
const UNLIKELY = 0.04;
const MOST_WAITING = 5;
const MOST_OPENED = 8;

/** The cleared squares that are yet to be opened, and could tell something. */
export class Waiting {
  count = 0;
  /** The sum of their neighbours in the interior. */
  interiorNeighbours = 0;
  /** The one to open next. It has the fewest uncertain neighbours, so it is likeliest to clear more. */
  square = -1;
  /** How many it has, with those of the interior counted twice. */
  neighbours = 0;
}

/** Hears of a leaf, while the reasoner still supposes the path to it and the what-if has its branch selected. */
export type OnLeaf = (chance: number, waiting: Waiting) => void;

/** A branch that goes on: the mines around the square that was just opened, the square to open next, and the chance. */
interface Continuation {
  readonly mines: number;
  readonly square: number;
  readonly chance: number;
}

export class ChanceTree {
  constructor(
    private readonly reasoner: Reasoner,
    private readonly forecaster: Forecaster,
    private readonly onLeaf: OnLeaf,
  ) {}

  /** Says whether every what-if fitted its budget. If so, the chances of the leaves add up to `chance`. */
  explore(square: number, chance = 1): boolean {
    const fitted =
      this.forecaster.supposeOpen(square) &&
      this.visitBranches(chance).every((next) => {
        this.reasoner.supposeClue(next.mines);
        return this.explore(next.square, next.chance);
      });
    this.reasoner.undo();
    return fitted;
  }

  /**
   * Reports the branches that are leaves, and returns the others.
   * Those must wait, since the next what-if overwrites this one.
   */
  private visitBranches(chance: number): Continuation[] {
    const { forecaster, reasoner } = this;
    const { whatIf } = forecaster;
    const continuations: Continuation[] = [];
    for (let branch = 0; branch < whatIf.branchCount; branch++) {
      if (forecaster.isRare(branch)) continue;
      const itsChance = forecaster.partOf(chance, branch);
      whatIf.select(branch);
      const waiting = this.findWaiting();
      const mayGoOn =
        waiting.square >= 0 && waiting.count <= MOST_WAITING && reasoner.opened.length < MOST_OPENED;
      if (mayGoOn && itsChance >= UNLIKELY * Math.max(1, waiting.count - 1)) {
        continuations.push({ mines: branch, square: waiting.square, chance: itsChance });
      } else {
        reasoner.supposeClue(branch);
        this.onLeaf(itsChance, waiting);
      }
    }
    return continuations;
  }

  private findWaiting(): Waiting {
    const { whatIf } = this.forecaster;
    const { frontier, risks } = whatIf;
    const waiting = new Waiting();
    for (let group = 0; group < frontier.groupCount; group++) {
      if (risks[group] !== 0) continue;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++)
        this.addIfTelling(frontier.squares[i], waiting);
    }
    if (whatIf.interiorRisk === 0) waiting.count += whatIf.interior;
    return waiting;
  }

  private addIfTelling(square: number, waiting: Waiting): void {
    const { frontier, risks } = this.forecaster.whatIf;
    const { undecided, offsets } = frontier.knowledge;
    let inInterior = 0;
    let uncertain = 0;
    for (let rest = undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
      const group = frontier.groupOf(square + offsets[firstOf(rest)]);
      if (group < 0) inInterior++;
      else if (risks[group] !== 0 && risks[group] !== 1) uncertain++;
    }
    const neighbours = uncertain + 2 * inInterior;
    if (neighbours === 0 || this.forecaster.isDead(square)) return;
    waiting.count++;
    waiting.interiorNeighbours += inInterior;
    if (waiting.square >= 0 && neighbours >= waiting.neighbours) return;
    waiting.square = square;
    waiting.neighbours = neighbours;
  }
}
