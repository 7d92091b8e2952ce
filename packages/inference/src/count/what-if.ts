import { firstOf, withoutFirst } from "../deduce/directions.js";
import type { Counter } from "./counter.js";
import { Frontier } from "./frontier.js";
import { type Component, Graph } from "./graph.js";
import { OddsPaths } from "./odds-paths.js";
import { Paths } from "./paths.js";

/** A what-if that needs more graph nodes than this is left unscored. Nearly all need under a hundred. */
const BUDGET = 2 ** 12;

/** With fewer mines or safe squares than this expected in the interior, the mine total can prove squares. */
const TIGHT_INTERIOR = 3;

/** Keeps a what-if that rests on an expected number of mines from proving anything by it. */
const LEAST_EXPECTED = 0.05;

/**
 * Counts again as if a square had opened. One graph serves every number that it could show: the new clue is swept
 * last, so only the backward count differs. It covers just the components that the square touches, at the interior's
 * odds, until the interior runs low and the mine total ties them all together. Then it counts everything, exactly.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class WhatIf {
  readonly frontier: Frontier;
  /** The risks of `frontier`'s groups, and of the interior, under the number that was last chosen. */
  readonly risks: Float64Array;
  interiorRisk = 0;
  interior = 0;
  /** How many numbers to choose from, and each one's chance, given that the square is safe. */
  numbers = 0;
  readonly chances: Float64Array = new Float64Array(8);
  private readonly counter: Counter;
  private readonly graph: Graph;
  private readonly paths: Paths;
  private readonly oddsPaths: OddsPaths;
  private isTight = false;
  private component: Component | null = null;
  /** The mines that the recounted groups and the interior share. */
  private mines = 0;
  /** By the mines in those groups, the relative number of ways to lay the others in the interior. */
  private readonly interiorWays: Float64Array;

  constructor(counter: Counter) {
    this.counter = counter;
    this.frontier = new Frontier(counter.knowledge);
    this.graph = new Graph(counter.knowledge, this.frontier, BUDGET);
    this.paths = new Paths(this.graph, this.frontier);
    this.oddsPaths = new OddsPaths(this.graph, this.frontier);
    this.risks = this.paths.risks;
    this.interiorWays = new Float64Array(this.risks.length + 1);
  }

  /**
   * The squares must be supposed open, all but the last with its number.
   * Says whether the count fitted its budget.
   */
  readonly count = (opened: readonly number[]): boolean => {
    const { counter, frontier, graph } = this;
    const interiorMines = counter.interior * counter.total.interiorRisk;
    this.isTight = Math.min(interiorMines, counter.interior - interiorMines) < TIGHT_INTERIOR;
    this.gather(opened);
    graph.clear();
    this.component = graph.build(0, frontier.groupCount, opened[opened.length - 1]);
    if (this.component === null) return false;

    this.interior = counter.interior;
    this.mines = interiorMines;
    for (const square of opened) this.takeIn(square);
    for (let i = 0; i < frontier.squareCount; i++) this.takeIn(frontier.squares[i]);
    if (this.isTight) {
      this.mines = counter.knowledge.minesLeft;
      if (!this.countForward(this.component)) return false;
    } else {
      this.oddsPaths.countForward(this.component, interiorMines / (counter.interior - interiorMines));
    }
    return this.weighNumbers(this.component);
  };

  /** How many of the last square's undecided neighbours, of which it must have some, a number says are mines. */
  minesFor(number: number): number {
    return this.graph.supposedMinesAt((this.component as Component).lastLayer + number);
  }

  /** Sets the risks to those after one of the numbers. */
  choose(number: number): void {
    const component = this.component as Component;
    const last = component.lastLayer + number;
    const left = this.isTight
      ? this.countBackward(component, last)
      : Math.max(this.mines - this.oddsPaths.risksAt(component, last, this.risks), LEAST_EXPECTED);
    this.interiorRisk = left === 0 ? 0 : Math.min(Math.max(left / Math.max(this.interior, 1), 0.001), 1);
  }

  /** Returns the mines that are expected in the interior. */
  private countBackward(component: Component, last: number): number {
    const { graph, paths, interiorWays } = this;
    let weight = 0;
    let interiorMines = 0;
    for (let node = component.lastLayer; node < component.endNode; node++) {
      for (let m = graph.fewest[node]; m <= graph.most[node]; m++) {
        const at = paths.base[node] + m;
        paths.after[at] = node === last ? interiorWays[m] : 0;
        weight += paths.before[at] * paths.after[at];
        interiorMines += paths.before[at] * paths.after[at] * (this.mines - m);
      }
    }
    paths.countBackward(component);
    return interiorMines / weight;
  }

  private gather(opened: readonly number[]): void {
    const { counter, frontier } = this;
    frontier.clear();
    for (let i = opened.length - 1; i >= 0; i--) {
      const square = opened[i];
      frontier.gather(square);
      // Without the square, its component may have come apart.
      for (let rest = counter.knowledge.cluesAround(square); rest !== 0; rest = withoutFirst(rest)) {
        frontier.gather(square + counter.knowledge.offsets[firstOf(rest)]);
      }
    }
    if (!this.isTight) return;
    for (let c = 0; c < counter.frontier.clueCount; c++) frontier.gather(counter.frontier.clues[c]);
  }

  /** A square of the what-if either leaves the interior, or brings its expected mine along. */
  private takeIn(square: number): void {
    const group = this.counter.frontier.groupOf(square);
    if (group < 0) this.interior--;
    else this.mines += this.counter.paths.risks[group];
  }

  /** Counts the paths by their mines, and weighs each count by the ways that it leaves the interior. */
  private countForward(component: Component): boolean {
    const { graph, paths, interior, mines } = this;
    const { lastLayer, endNode } = component;
    paths.clear();
    if (!paths.countForward(component)) return false;
    let fewest = this.frontier.squareCount;
    let most = 0;
    for (let node = lastLayer; node < endNode; node++) {
      fewest = Math.min(fewest, graph.fewest[node]);
      most = Math.max(most, graph.most[node]);
    }
    for (let m = fewest, ways = 1; m <= most; m++) {
      const left = mines - m;
      if (left > interior) this.interiorWays[m] = 0;
      else {
        this.interiorWays[m] = ways;
        ways *= Math.max(left, 0) / (interior - left + 1);
      }
    }
    return true;
  }

  private weighNumbers({ lastLayer, endNode }: Component): boolean {
    const { chances } = this;
    let total = 0;
    this.numbers = endNode - lastLayer;
    for (let node = lastLayer; node < endNode; node++) {
      const weight = this.isTight ? this.weightOf(node) : this.oddsPaths.before[node];
      chances[node - lastLayer] = weight;
      total += weight;
    }
    for (let number = 0; number < this.numbers; number++) chances[number] /= total;
    return total > 0 && total < Number.POSITIVE_INFINITY;
  }

  private weightOf(node: number): number {
    const { graph, paths, interiorWays } = this;
    let weight = 0;
    for (let m = graph.fewest[node]; m <= graph.most[node]; m++)
      weight += paths.before[paths.base[node] + m] * interiorWays[m];
    return weight;
  }
}
