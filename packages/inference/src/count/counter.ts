import { type Deducer, NO_CLUE } from "../deduce/deducer.js";
import { sizeOf } from "../deduce/directions.js";
import { type Knowledge, UNDECIDED } from "../deduce/knowledge.js";
import { Beliefs } from "./beliefs.js";
import { Frontier } from "./frontier.js";
import { type Component, Graph } from "./graph.js";
import { MineTotal, type Verdict } from "./mine-total.js";
import { Paths, share } from "./paths.js";

/** A count's budget in graph nodes during play. An Expert position usually takes about a hundred. */
function playingBudget({ width, height }: Knowledge): number {
  return 2 ** 15 + Math.min(width * height, 2 ** 18);
}

/**
 * A full count of the layouts that fit a position, and each undecided square's share of them.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Counter {
  readonly knowledge: Knowledge;
  readonly frontier: Frontier;
  readonly graph: Graph;
  readonly paths: Paths;
  readonly total: MineTotal;
  /** Those that were counted, which is all of them unless the verdict is an estimate. */
  components: Component[] = [];
  /** The groups of the others. */
  uncountedGroups: number[] = [];
  /** How many undecided squares touch no clue. */
  interior = 0;
  /** In an estimate too, a risk of 0 or 1 is proved. But some that could be proved may be missing. */
  verdict: Verdict = "exact";
  /** Whether an impossible position is so by its clues alone, whatever the mine total. */
  cluesConflict = false;
  private beliefs: Beliefs | null = null;

  constructor(knowledge: Knowledge, budget: number = playingBudget(knowledge)) {
    this.knowledge = knowledge;
    this.frontier = new Frontier(knowledge);
    this.graph = new Graph(knowledge, this.frontier, budget);
    this.paths = new Paths(this.graph, this.frontier);
    this.total = new MineTotal(this.graph, this.paths);
  }

  /** Records that the clues alone cannot be met. */
  refute(): void {
    this.verdict = "impossible";
    this.cluesConflict = true;
  }

  /** The list must hold every clue that has an undecided neighbour, and none may need more than 7 mines. */
  readonly count = (clues: Int32Array, length: number): void => {
    const { knowledge, frontier, graph, paths } = this;
    frontier.clear();
    graph.clear();
    paths.clear();
    this.components = [];
    this.refute();
    const uncountedClues: number[] = [];
    const uncountedGroups: number[] = [];
    this.uncountedGroups = uncountedGroups;
    for (let i = 0; i < length; i++) {
      const { groupCount, clueCount } = frontier;
      if (!frontier.gatherFromEnd(clues[i])) continue;
      const component = graph.build(groupCount, frontier.groupCount);
      if (component !== null && component.lastLayer === component.endNode) return;
      if (component !== null && paths.countForward(component)) {
        this.components.push(component);
        continue;
      }
      for (let c = clueCount; c < frontier.clueCount; c++) uncountedClues.push(frontier.clues[c]);
      for (let group = groupCount; group < frontier.groupCount; group++) uncountedGroups.push(group);
    }
    this.cluesConflict = false;
    this.interior = knowledge.undecidedCount - frontier.squareCount;
    if (knowledge.minesLeft < 0 || knowledge.minesLeft > knowledge.undecidedCount) return;
    this.verdict =
      uncountedClues.length > 0
        ? "estimate"
        : this.total.join(this.components, this.interior, knowledge.minesLeft);
    if (this.verdict === "impossible") return;
    if (this.verdict === "estimate") {
      const believed = this.believe(uncountedClues, uncountedGroups);
      this.total.estimate(this.components, this.interior, knowledge.minesLeft - believed);
    }
    for (const component of this.components) paths.countBackward(component);
  };

  /** The mine probability of a square that was undecided at the count. */
  riskAt(square: number): number {
    const group = this.frontier.groupOf(square);
    return group < 0 ? this.total.interiorRisk : this.paths.risks[group];
  }

  /** Hands every square that the count has proved to the deducer. Says whether there was one. */
  readonly handOver = (deducer: Deducer): boolean => {
    const { knowledge, frontier } = this;
    const before = knowledge.undecidedCount;
    for (let group = 0; group < frontier.groupCount; group++) {
      const risk = this.paths.risks[group];
      if (risk !== 0 && risk !== 1) continue;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++) {
        this.decide(deducer, frontier.squares[i], risk);
      }
    }
    const risk = this.total.interiorRisk;
    if (this.interior > 0 && (risk === 0 || risk === 1)) {
      for (const square of this.interiorSquares()) this.decide(deducer, square, risk);
    }
    return knowledge.undecidedCount < before;
  };

  lowestRisk(): number {
    const { frontier, paths } = this;
    let lowest = this.interior > 0 ? this.total.interiorRisk : 1;
    for (let group = 0; group < frontier.groupCount; group++) lowest = Math.min(lowest, paths.risks[group]);
    return lowest;
  }

  /** By rows: all of them, or the first so many. */
  interiorSquares(most: number = this.interior): number[] {
    const state = this.knowledge.state;
    const squares: number[] = [];
    for (let square = 0; square < state.length && squares.length < most; square++) {
      if (state[square] === UNDECIDED && this.frontier.groupOf(square) < 0) squares.push(square);
    }
    return squares;
  }

  /** The first by rows of the interior squares with the fewest undecided neighbours, if those are fewer than `limit`. */
  loneliestInterior(limit: number, isWanted?: (square: number) => boolean): number | null {
    const { knowledge, frontier } = this;
    let best: number | null = null;
    let fewest = limit;
    for (
      let square = knowledge.nextLonely(0, fewest);
      square >= 0;
      square = knowledge.nextLonely(square + 1, fewest)
    ) {
      if (frontier.groupOf(square) >= 0 || isWanted?.(square) === false) continue;
      best = square;
      fewest = sizeOf(knowledge.undecided[square]);
    }
    return best;
  }

  private decide(deducer: Deducer, square: number, risk: number): void {
    if (risk === 0) deducer.proveSafe(square, NO_CLUE, NO_CLUE);
    else this.knowledge.markMine(square);
  }

  /** Estimates the risks of the groups that could not be counted, and returns the mines expected in them. */
  private believe(clues: readonly number[], groups: readonly number[]): number {
    if (groups.length === 0) return 0;
    const { knowledge, frontier, paths } = this;
    this.beliefs ??= new Beliefs(knowledge);
    this.beliefs.settle(clues, knowledge.minesLeft / knowledge.undecidedCount);
    let mines = 0;
    for (const group of groups) {
      paths.risks[group] = share(this.beliefs.odds[frontier.firstSquareOf(group)], 1);
      mines += paths.risks[group] * frontier.sizeOf(group);
    }
    return mines;
  }
}
