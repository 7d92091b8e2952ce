// Model counting: how many layouts fit a position, and what share of them has a mine on each square. A *layout* is one
// way to place all the mines, and a square is *undecided* while it is covered and proved neither safe nor a mine.
//
// There are far too many layouts to list, so the count takes the position apart. Take this board, with 2 mines:
//
//     A A B C C x
//     A 1 B 1 C x        (a letter is an undecided square)
//
// 1. The squares that touch a clue are the *frontier*, and the others (x) are the *interior*. Frontier squares that
//    touch the same clues form a *group* (A, B and C), and only the number of mines in a group matters. Groups that
//    clues link together form a *component*. Here there is just one. See frontier-search.ts.
// 2. Each component becomes a *decision diagram*, whose paths are the ways to give each group a number of mines that
//    meets every clue. Here there are two paths: one mine in B, or one in A and one in C. See diagram.ts.
// 3. A forward pass along the paths counts the ways to lay the component's own mines, by how many there are. Here 2
//    ways use one mine, and 3 x 3 = 9 use two. See path-counts.ts.
// 4. The mine total joins the components and the interior. If the component uses one mine, the other has 2 places in
//    the interior. If it uses both, there is 1 way to leave the interior empty. So 2 x 2 + 9 x 1 = 13 layouts fit.
//    See mine-total.ts.
// 5. A backward pass shares those layouts out among the groups. B holds a mine in 4 of the 13, so each of its two
//    squares has a *risk* of 2/13. Each square of A or C has 3/13, and each x has 2/13. See path-counts.ts again.
//
// Where the mine total is unknown, a *density* takes its place in step 4: each square holds a mine with that chance, and
// independently of the others. At a density of 1/5, the odds on a mine are 1/4, so the ways with one mine weigh 2 x 1/4
// and those with two weigh 9 x 1/16. Each x keeps its 1/5. Every way has some weight, so a risk of 0 or 1 is still a proof.
//
// A count has a *budget* of edges. A component that would need more is not counted, and its risks are
// estimated: see belief-propagation.ts.
import { assert } from "@sweeplab/core/assert";
import { NO_CLUE } from "../deduce/deducer.js";
import { sizeOf } from "../deduce/directions.js";
import { type Knowledge, UNDECIDED } from "../deduce/knowledge.js";
import { BeliefPropagation } from "./belief-propagation.js";
import { type Component, Diagram, type Range } from "./diagram.js";
import { Frontier } from "./frontier.js";
import { type CountVerdict, MineTotal } from "./mine-total.js";
import { PathCounts, riskOf } from "./path-counts.js";
import type { Workspace } from "./workspace.js";

/**
 * Counts one position after another in the same arrays. Its fields describe the last count.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Counter {
  readonly knowledge: Knowledge;
  readonly frontier: Frontier;
  readonly diagram: Diagram;
  readonly paths: PathCounts;
  readonly total: MineTotal;
  /** The first `clueCount` of these include every clue that has an undecided neighbour. The caller lists them. */
  readonly clues: Int32Array;
  clueCount = 0;
  /** Even in an estimate, a risk of 0 or 1 is certain, though some certain squares may not be given one. */
  verdict: CountVerdict = "exact";
  /** Whether an impossible position is so by its clues alone, whatever the mine total. */
  cluesConflict = false;
  /** The components that were counted, and the groups and clues of those that were too large. */
  components: Component[] = [];
  uncountedGroups: number[] = [];
  uncountedClues: number[] = [];
  /** How many squares the interior has. */
  interior = 0;
  /** Rises with each count, so that whatever is worked out from one count can tell when it is out of date. */
  serial = 0;
  private beliefs: BeliefPropagation | null = null;

  constructor(
    readonly workspace: Workspace,
    range: Range,
  ) {
    const { knowledge, edges } = workspace;
    this.knowledge = knowledge;
    this.clues = new Int32Array(knowledge.width * knowledge.height);
    this.frontier = new Frontier(knowledge);
    this.diagram = new Diagram(this.frontier, edges, range);
    this.paths = new PathCounts(this.diagram);
    this.total = new MineTotal(this.paths);
  }

  /** Whether the last count was exact, and no square has been decided since. Guessing and searching rely on both. */
  get isExactAndCurrent(): boolean {
    const counted = this.frontier.squareCount + this.interior;
    return this.verdict === "exact" && counted === this.knowledge.undecidedCount;
  }

  /** Counts the position, with its components in the order of their first clues. */
  readonly count = (clueCount: number): void => {
    this.clueCount = clueCount;
    this.serial++;
    this.cluesConflict = !this.countComponents();
    this.verdict = this.cluesConflict ? "impossible" : this.applyMineTotal();
    if (this.verdict === "impossible") return;
    for (const component of this.components) this.paths.countBackward(component);
  };

  /** Takes the place of a count where the clues are already known to conflict. */
  recordConflict(): void {
    this.verdict = "impossible";
    this.cluesConflict = true;
  }

  /** The risk of a square that was undecided at the count. */
  riskAt(square: number): number {
    const group = this.frontier.groupOf(square);
    return group < 0 ? this.total.interiorRisk : this.paths.risks[group];
  }

  lowestRisk(): number {
    const { frontier, paths } = this;
    let lowest = this.interior > 0 ? this.total.interiorRisk : 1;
    for (let group = 0; group < frontier.groupCount; group++) lowest = Math.min(lowest, paths.risks[group]);
    return lowest;
  }

  /** Whether the count proves any square safe, or a mine. */
  hasCertainSquare(): boolean {
    const { frontier, paths, total } = this;
    for (let group = 0; group < frontier.groupCount; group++)
      if (paths.risks[group] === 0 || paths.risks[group] === 1) return true;
    return this.interior > 0 && (total.interiorRisk === 0 || total.interiorRisk === 1);
  }

  /** The squares that the count proves safe, or those that it proves mines. */
  squaresWithRisk(risk: 0 | 1): number[] {
    assert(() => this.verdict !== "impossible", "an impossible position has no risks");
    const { frontier, paths } = this;
    const squares = this.interior > 0 && this.total.interiorRisk === risk ? this.interiorSquares() : [];
    for (let group = 0; group < frontier.groupCount; group++) {
      if (paths.risks[group] !== risk) continue;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++)
        squares.push(frontier.squares[i]);
    }
    return squares;
  }

  /** The interior's squares by rows: all of them, or the first so many. */
  interiorSquares(most: number = this.interior): number[] {
    const state = this.knowledge.state;
    const squares: number[] = [];
    for (let square = 0; square < state.length && squares.length < most; square++) {
      if (state[square] === UNDECIDED && this.frontier.groupOf(square) < 0) squares.push(square);
    }
    return squares;
  }

  /**
   * The first by rows of the interior squares with the fewest undecided neighbours, if those are fewer than `limit`.
   */
  interiorWithFewestNeighbours(limit: number, isWanted?: (square: number) => boolean): number | null {
    const { knowledge, frontier } = this;
    let best: number | null = null;
    let fewest = limit;
    let square = knowledge.nextWithFewerNeighbours(0, fewest);
    for (; square >= 0; square = knowledge.nextWithFewerNeighbours(square + 1, fewest)) {
      if (frontier.groupOf(square) >= 0 || isWanted?.(square) === false) continue;
      best = square;
      fewest = sizeOf(knowledge.undecided[square]);
    }
    return best;
  }

  /**
   * Steps 1 to 3, for one component after another. Says whether the clues can be met. If not, it stops at the
   * component that has no layout, whose clues are then the last that the search found.
   */
  private readonly countComponents = (): boolean => {
    const { frontier, diagram, paths, clues } = this;
    const { search, builder } = this.workspace;
    search.begin(frontier);
    diagram.clear();
    this.components = [];
    this.uncountedGroups = [];
    this.uncountedClues = [];
    for (let i = 0; i < this.clueCount; i++) {
      if (search.hasFound(clues[i])) continue;
      const firstGroup = frontier.groupCount;
      search.addComponentFromEnd(frontier, clues[i]);
      if (frontier.groupCount === firstGroup) continue;
      const component = builder.build(diagram, firstGroup, NO_CLUE, true);
      if (component?.endCount === 0) return false;
      if (component !== null && paths.countForward(component)) this.components.push(component);
      else this.leaveUncounted(firstGroup);
    }
    return true;
  };

  /** Lists the last component's groups and clues. */
  private leaveUncounted(firstGroup: number): void {
    const { clues, clueCount } = this.workspace.search;
    for (let c = 0; c < clueCount; c++) this.uncountedClues.push(clues[c]);
    for (let group = firstGroup; group < this.frontier.groupCount; group++) this.uncountedGroups.push(group);
  }

  /** Step 4: exactly if every component was counted and the weights stay in range, and otherwise as an estimate. */
  private readonly applyMineTotal = (): CountVerdict => {
    const { components, total } = this;
    const { minesLeft, undecidedCount, density } = this.knowledge;
    this.interior = undecidedCount - this.frontier.squareCount;
    if (density !== null) return this.applyDensity(density);
    if (minesLeft < 0 || minesLeft > undecidedCount) return "impossible";
    const isComplete = this.uncountedGroups.length === 0;
    const verdict = isComplete ? total.join(components, this.interior, minesLeft) : "estimate";
    if (verdict !== "estimate") return verdict;
    total.estimate(components, this.interior, isComplete ? minesLeft : minesLeft - this.estimateUncounted());
    return "estimate";
  };

  /** Step 4 with no mine total. Nothing joins the components, so each that was counted gets its exact risks. */
  private applyDensity(density: number): CountVerdict {
    this.total.weighApart(this.components, density);
    if (this.uncountedGroups.length === 0) return "exact";
    this.estimateUncounted();
    return "estimate";
  }

  /** Estimates the risks of the groups that could not be counted, and returns the mines expected in them. */
  private estimateUncounted(): number {
    const { knowledge, frontier, paths } = this;
    this.beliefs ??= new BeliefPropagation(knowledge);
    this.beliefs.run(
      this.uncountedClues,
      knowledge.density ?? knowledge.minesLeft / knowledge.undecidedCount,
    );
    let mines = 0;
    for (const group of this.uncountedGroups) {
      paths.risks[group] = riskOf(this.beliefs.odds[frontier.firstSquareOf(group)], 1);
      mines += paths.risks[group] * frontier.sizeOf(group);
    }
    return mines;
  }
}
