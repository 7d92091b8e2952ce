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
// One diagram serves every branch. The new clue's groups come first, and the diagram has a root for each number up to 7.
// Once that clue is finished, the branches share their nodes: see branch-paths.ts. An 8 has no branch: it is rare, and
// would prove nothing safe beside it.
//
// It recounts only the components that the square touches. The rest of the board matters only through the mine total,
// since each mine that a path lays is one that the interior need not hold. An interior of 400 squares has C(400, 80) ways
// to hold 80 mines. It has 80/321 = 0.249 times as many for 79 mines, and 79/322 = 0.245 times as many again for 78. Both
// are close to its odds on a mine, 80/320. So each mine simply multiplies a path's weight by those odds, and the nodes need
// not record the mines laid. This is *weighted model counting*, and here it is close, but not exact. Once the interior is
// expected to hold under 3 mines or under 3 safe squares, as above, the mine total ties everything together. Then the
// whole frontier is recounted exactly.

import { firstOf, offHeap, withoutFirst } from "@sweeplab/core";
import { assert } from "@sweeplab/core/assert";
import { sizeOf } from "../deduce/directions.js";
import { OPEN } from "../deduce/knowledge.js";
import { LANES, WHAT_IF_BUDGET } from "./branch-paths.js";
import { MAX_NEED } from "./clue-slots.js";
import type { Counter } from "./counter.js";
import { type Component, Diagram } from "./diagram.js";
import { Frontier } from "./frontier.js";

const MOST_BRANCHES: number = MAX_NEED + 1;

/** A risk above this is 1, but for rounding. That is close enough, since a what-if only scores guesses. */
const ALL_BUT_ONE: number = 1 - 1e-12;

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
  /**
   * A branch is named by the mines among the square's undecided neighbours. These are how many branches there are, and each
   * one's chance, given that the square is safe. A chance may be 0.
   */
  branchCount = 0;
  readonly chances: Float64Array = offHeap(new Float64Array(MOST_BRANCHES));
  private readonly diagram = new Diagram(
    this.frontier,
    this.counter.workspace.edges,
    this.counter.workspace.forWhatIfs,
  );
  private readonly paths = this.counter.workspace.branchPaths;
  /**
   * For each branch that can be selected: the weight of its paths, the mines that it expects in the interior if the what-if
   * is exact, and where its part of `groupMines` begins.
   */
  private readonly weights = offHeap(new Float64Array(MOST_BRANCHES));
  private readonly interiorMines = offHeap(new Float64Array(MOST_BRANCHES));
  private readonly starts = offHeap(new Int32Array(MOST_BRANCHES));
  /** What the forward passes found: see `BranchPaths.countForward`. */
  private readonly groupMines = new Float64Array(
    MOST_BRANCHES * Math.min(this.frontier.squares.length, WHAT_IF_BUDGET),
  );
  /** Whether the interior is low. */
  private isExact = false;
  /** In the selected branch, the risks of `frontier`'s groups, with room for one more, and of the interior. */
  readonly risks: Float64Array = new Float64Array(this.frontier.squares.length + 1);
  interiorRisk = 0;
  /** The mines that the recounted groups and the interior hold together. Unless the what-if is exact, it is a mean. */
  private mines = 0;

  constructor(private readonly counter: Counter) {}

  /**
   * Finds the branches of the last of `opened`, which are the squares supposed open since the counter's count. The
   * earlier ones must have been given their numbers. Says whether that fitted the budget, and the square can be safe.
   * Only a branch with a chance of at least `leastChance` can then be selected.
   */
  readonly count = (opened: readonly number[], leastChance: number = Number.MIN_VALUE): boolean => {
    const { counter, diagram } = this;
    const { knowledge, workspace } = counter;
    const square = opened[opened.length - 1];
    assert(() => knowledge.state[square] === OPEN, "a what-if needs a square that is supposed open");
    const interiorMines = counter.interior * counter.total.interiorRisk;
    const interiorSafe = counter.interior - interiorMines;
    this.isExact = Math.min(interiorMines, interiorSafe) < LOW_INTERIOR;
    this.branchCount = 0;
    this.findGroups(opened);
    diagram.clear();
    // All the recounted groups are built as if they were one component.
    const component = workspace.builder.build(diagram, 0, square, this.isExact);
    if (component === null || component.endCount === 0) return false;
    this.shareMines(opened, interiorMines);
    this.weighEnds(component);
    this.paths.countBackward(diagram, component, this.isExact ? 1 : interiorMines / interiorSafe);
    if (!this.findChances(Math.min(sizeOf(knowledge.undecided[square]) + 1, MOST_BRANCHES))) return false;
    this.countBranches(component, leastChance);
    return true;
  };

  /** Sets `risks` and `interiorRisk` to those of a branch. */
  readonly select = (branch: number): void => {
    assert(
      () => branch < this.branchCount && this.starts[branch] >= 0,
      "only a branch that the last what-if counted can be read",
    );
    const { frontier, groupMines, risks } = this;
    const perWeight = 1 / this.weights[branch];
    let inGroups = 0;
    for (let group = 0, at = this.starts[branch]; group < frontier.groupCount; group++, at += LANES) {
      const mines = groupMines[at] * perWeight;
      const risk = mines / frontier.sizeOf(group);
      risks[group] = risk > ALL_BUT_ONE ? 1 : risk;
      inGroups += mines;
    }
    const interiorMines = this.isExact
      ? this.interiorMines[branch]
      : Math.max(this.mines - inGroups, LEAST_INTERIOR_MINES);
    const risk = interiorMines / Math.max(this.interior, 1);
    this.interiorRisk = risk === 0 ? 0 : Math.min(Math.max(risk, LEAST_INTERIOR_RISK), 1);
  };

  private findGroups(opened: readonly number[]): void {
    const { counter, frontier } = this;
    const { knowledge } = counter;
    const { search } = counter.workspace;
    search.begin(frontier);
    search.addOwnSquares(frontier, opened[opened.length - 1]);
    for (let i = opened.length - 1; i >= 0; i--) {
      const square = opened[i];
      search.addComponent(frontier, square);
      // The square may have been all that linked the clues around it, so each of those is searched from too.
      for (let rest = knowledge.cluesAround(square); rest !== 0; rest = withoutFirst(rest)) {
        const clue = square + knowledge.offsets[firstOf(rest)];
        if (!search.hasFound(clue)) search.addComponent(frontier, clue);
      }
    }
    if (!this.isExact) return;
    for (let c = 0; c < counter.clueCount; c++) search.addComponent(frontier, counter.clues[c]);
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

  /** An end weighs the ways to lay the other mines in the interior, in any fixed unit. */
  private weighEnds({ firstEnd, endCount, fewestMines }: Component): void {
    const { interior, isExact } = this;
    for (let end = 0, ways = 1; end < endCount; end++) {
      const left = this.mines - fewestMines - end;
      const fits = !isExact || (left >= 0 && left <= interior);
      this.paths.backward[firstEnd + end] = fits ? ways : 0;
      // This takes C(interior, left) to C(interior, left - 1).
      if (fits) ways *= left / (interior - left + 1);
    }
  }

  /** A branch's chance is its root's share of the weight of all the roots. */
  private findChances(branches: number): boolean {
    const { weights, chances } = this;
    let total = 0;
    for (let branch = 0; branch < branches; branch++) {
      weights[branch] = this.paths.backward[branch];
      total += weights[branch];
    }
    for (let branch = 0; branch < branches; branch++) chances[branch] = weights[branch] / total;
    if (total > 0 && total < Number.POSITIVE_INFINITY) this.branchCount = branches;
    return this.branchCount > 0;
  }

  /** All what-ifs build in the same place, so all that `select` will need is worked out now. */
  private countBranches(component: Component, leastChance: number): void {
    let firstInPass = -LANES;
    let start = -LANES * component.endGroup;
    for (let branch = 0; branch < this.branchCount; branch++) {
      this.starts[branch] = -1;
      if (this.chances[branch] < leastChance) continue;
      if (branch >= firstInPass + LANES) {
        firstInPass = branch;
        start += LANES * component.endGroup;
        this.paths.countForward(this.diagram, component, branch, this.groupMines, start);
      }
      this.starts[branch] = start + branch - firstInPass;
      if (this.isExact)
        this.interiorMines[branch] =
          this.interiorMinesIn(component, branch - firstInPass) / this.weights[branch];
    }
  }

  /** This goes by the ends, so that it is 0 just where no path of the lane leaves the interior a mine. */
  private interiorMinesIn({ firstEnd, endCount, fewestMines }: Component, lane: number): number {
    const { forward, backward } = this.paths;
    let mines = 0;
    for (let end = firstEnd, left = this.mines - fewestMines; end < firstEnd + endCount; end++, left--)
      mines += forward[LANES * end + lane] * backward[end] * left;
    return mines;
  }
}
