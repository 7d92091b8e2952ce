// A what-if answers: "If this square is safe, which numbers could it show, and what would the risks be after each?"
// It is model counting, as in counter.ts, conditioned on one more clue. With 2 mines here, suppose that `?` is opened:
//
//     A A B c d ?
//     A 1 B 1 d e
//
// The new clue splits the group C into `c` and the two `d`, and `e` was in the interior. The square is safe in 11 of the
// 13 layouts. Each number that it could show is a *branch*:
//
//     0, in 3 of the 11: `d` and `e` are safe. The interior is then empty, so the two mines must be on `c` and in A.
//        B is safe, and each square of A has a risk of 1/3.
//     1, in 8 of the 11: `c` is safe. Each square of A has a risk of 1/4, and each of B has 1/8.
//     2, in none: the clues allow it, but it would take a third mine. Such a branch has a chance of 0.
//
// A solver asks this of several squares at each guess, so two things make it cheaper than a count for each number.
//
// One diagram serves every branch. The new clue accepts any number of mines up to 7, and stays active to the end (see
// clue-slots.ts), so the diagram has one end for each number. An 8 has no branch: it is rare, and would prove nothing
// safe beside it. The forward pass is shared, and an end's count gives its branch's chance. A backward pass from that
// end alone gives the branch's risks.
//
// It recounts only the components that the square touches. The rest of the board matters only through the mine total.
// While the interior is large, each mine that a path lays makes the path less likely by nearly the same factor, which is
// risk / (1 - risk) for a square of the interior. So such a what-if is close, but not exact (see weighted-paths.ts).
// Once the interior is expected to hold under 3 mines or under 3 safe squares, as above, the mine total ties everything
// together. Then the whole frontier is recounted exactly.

import { firstOf, withoutFirst } from "@sweeplab/core";
import { assert } from "@sweeplab/core/assert";
import { OPEN } from "../deduce/knowledge.js";
import type { Counter } from "./counter.js";
import { type Component, Diagram } from "./diagram.js";
import { type BuildComponent, builderFor } from "./diagram-builder.js";
import { Frontier } from "./frontier.js";
import { PathCounts } from "./path-counts.js";
import { WeightedPaths } from "./weighted-paths.js";

/** A what-if that needs more diagram nodes than this is given up. Nearly all need under a hundred. */
const BUDGET = 2 ** 12;

/** With fewer mines or safe squares than this expected in the interior, the mine total can prove squares. */
const LOW_INTERIOR = 3;

/** A floor under the interior's mines, so that a what-if that is not exact never seems to prove the interior safe. */
const LEAST_INTERIOR_MINES = 0.05;
/** A floor under the interior's risk in every what-if, unless that risk is 0. */
const LEAST_INTERIOR_RISK = 0.001;

/**
 * `count` finds the branches, and `select` then gives the risks in one of them.
 * The counter's own count stays as it was.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class WhatIf {
  /** The squares that were recounted, in groups of their own. */
  readonly frontier: Frontier = new Frontier(this.counter.knowledge);
  /** How many squares would be left in the interior. */
  interior = 0;
  /** How many branches there are, and each one's chance, given that the square is safe. A chance may be 0. */
  branchCount = 0;
  readonly chances: Float64Array = new Float64Array(8);
  private readonly diagram = new Diagram(this.frontier, BUDGET);
  private readonly build: BuildComponent = builderFor(BUDGET);
  /** All the recounted groups, which are built as if they were one component. */
  private component: Component | null = null;
  /** Whether the interior is low. Then `exactPaths` does the counting, and otherwise `weightedPaths`. */
  private isExact = false;
  private readonly exactPaths = new PathCounts(this.diagram);
  private readonly weightedPaths = new WeightedPaths(this.diagram);
  /** In the selected branch, the risks of `frontier`'s groups and of the interior. */
  readonly risks: Float64Array = this.exactPaths.risks;
  interiorRisk = 0;
  /** The mines that the recounted groups and the interior hold together. Unless the what-if is exact, it is a mean. */
  private mines = 0;
  /** By the mines in the recounted groups, the ways to lay the others in the interior, in any fixed unit. */
  private readonly interiorWays = new Float64Array(this.risks.length + 1);

  constructor(private readonly counter: Counter) {}

  /**
   * Finds the branches of the last of `opened`, which are the squares supposed open since the counter's count. The
   * earlier ones must have been given their numbers. Says whether that fitted the budget, and the square can be safe.
   */
  readonly count = (opened: readonly number[]): boolean => {
    const { counter, frontier, diagram } = this;
    const square = opened[opened.length - 1];
    assert(() => counter.knowledge.state[square] === OPEN, "a what-if needs a square that is supposed open");
    const interiorMines = counter.interior * counter.total.interiorRisk;
    const interiorSafe = counter.interior - interiorMines;
    this.isExact = Math.min(interiorMines, interiorSafe) < LOW_INTERIOR;
    this.branchCount = 0;
    this.findGroups(opened);
    diagram.clear();
    this.component = this.build(diagram, 0, frontier.groupCount, square);
    if (this.component === null) return false;
    this.shareMines(opened, interiorMines);
    if (!this.isExact) this.weightedPaths.countForward(this.component, interiorMines / interiorSafe);
    else if (!this.countForwardExactly(this.component)) return false;
    return this.findChances(this.component);
  };

  /** How many of the square's undecided neighbours, of which it must have some, are mines in a branch. */
  minesIn(branch: number): number {
    return this.diagram.supposedMines[this.endOf(branch)];
  }

  /** Sets `risks` and `interiorRisk` to those of a branch. */
  select(branch: number): void {
    const end = this.endOf(branch);
    const component = this.component as Component;
    const interiorMines = this.isExact
      ? this.countBackwardExactly(component, end)
      : Math.max(this.mines - this.weightedPaths.risksAt(component, end, this.risks), LEAST_INTERIOR_MINES);
    const risk = interiorMines / Math.max(this.interior, 1);
    this.interiorRisk = risk === 0 ? 0 : Math.min(Math.max(risk, LEAST_INTERIOR_RISK), 1);
  }

  private endOf(branch: number): number {
    assert(() => branch < this.branchCount, "only a branch that the last what-if found can be read");
    return (this.component as Component).firstEnd + branch;
  }

  /** The new clue's groups are found first, and so decided last. Until then, all the branches share their nodes. */
  private findGroups(opened: readonly number[]): void {
    const { counter, frontier } = this;
    const { knowledge } = counter;
    frontier.clear();
    for (let i = opened.length - 1; i >= 0; i--) {
      const square = opened[i];
      frontier.addComponent(square);
      // The square may have been all that linked the clues around it, so each of those is searched from too.
      for (let rest = knowledge.cluesAround(square); rest !== 0; rest = withoutFirst(rest)) {
        frontier.addComponent(square + knowledge.offsets[firstOf(rest)]);
      }
    }
    if (!this.isExact) return;
    for (let c = 0; c < counter.frontier.clueCount; c++) frontier.addComponent(counter.frontier.clues[c]);
  }

  /** Works out `interior` and `mines`, from where the opened and recounted squares were in the counter's count. */
  private shareMines(opened: readonly number[], interiorMines: number): void {
    const { counter, frontier } = this;
    this.interior = counter.interior;
    this.mines = interiorMines;
    for (const square of opened) this.takeOver(square);
    for (let i = 0; i < frontier.squareCount; i++) this.takeOver(frontier.squares[i]);
    if (this.isExact) this.mines = counter.knowledge.minesLeft;
  }

  /** Moves a square into the recount. Either the interior shrinks by it, or `mines` gains the square's risk. */
  private takeOver(square: number): void {
    const group = this.counter.frontier.groupOf(square);
    if (group < 0) this.interior--;
    else this.mines += this.counter.paths.risks[group];
  }

  /** A branch's chance is its end's share of the weight of all the ends. */
  private findChances({ firstEnd, endCount }: Component): boolean {
    const { chances } = this;
    let total = 0;
    for (let branch = 0; branch < endCount; branch++) {
      const end = firstEnd + branch;
      chances[branch] = this.isExact ? this.exactWeightOf(end) : this.weightedPaths.forward[end];
      total += chances[branch];
    }
    for (let branch = 0; branch < endCount; branch++) chances[branch] /= total;
    if (total > 0 && total < Number.POSITIVE_INFINITY) this.branchCount = endCount;
    return this.branchCount > 0;
  }

  // The rest serves the exact what-if, which counts paths by their mines as the counter does.

  /** Makes the forward pass, and fills in `interiorWays`. Says whether that fitted the budget. */
  private countForwardExactly(component: Component): boolean {
    const { diagram, exactPaths, interior, mines } = this;
    exactPaths.clear();
    if (!exactPaths.countForward(component)) return false;
    let fewest = this.frontier.squareCount;
    let most = 0;
    for (let end = component.firstEnd; end < component.firstEnd + component.endCount; end++) {
      fewest = Math.min(fewest, diagram.fewestMines[end]);
      most = Math.max(most, diagram.mostMines[end]);
    }
    for (let m = fewest, ways = 1; m <= most; m++) {
      const left = mines - m;
      this.interiorWays[m] = left > interior ? 0 : ways;
      // This takes C(interior, left) to C(interior, left - 1).
      if (left <= interior) ways *= Math.max(left, 0) / (interior - left + 1);
    }
    return true;
  }

  private exactWeightOf(end: number): number {
    const { diagram, exactPaths, interiorWays } = this;
    let weight = 0;
    for (let m = diagram.fewestMines[end]; m <= diagram.mostMines[end]; m++)
      weight += exactPaths.forward[exactPaths.entryOf(end, m)] * interiorWays[m];
    return weight;
  }

  /** Makes the backward pass with weight on one end alone. Returns the mines that are then expected in the interior. */
  private countBackwardExactly(component: Component, selected: number): number {
    const { diagram, exactPaths, interiorWays } = this;
    const { forward, backward } = exactPaths;
    let interiorMines = 0;
    for (let end = component.firstEnd; end < component.firstEnd + component.endCount; end++) {
      for (let m = diagram.fewestMines[end]; m <= diagram.mostMines[end]; m++) {
        const entry = exactPaths.entryOf(end, m);
        backward[entry] = end === selected ? interiorWays[m] : 0;
        interiorMines += forward[entry] * backward[entry] * (this.mines - m);
      }
    }
    exactPaths.countBackward(component);
    return interiorMines / this.exactWeightOf(selected);
  }
}
