import type { Counter } from "../count/counter.js";
import type { Component } from "../count/graph.js";
import { firstOf, withoutFirst } from "../deduce/directions.js";
import { LayoutTable, MAX_LAYOUTS, MAX_SQUARES } from "./layout-table.js";
import { type EndgameMove, EndgameSearch, type SearchOptions } from "./search.js";

export interface EndgameLimits {
  /** The most layouts to search. */
  readonly layouts: number;
  /** The most words of the table to read. */
  readonly work: number;
}

export interface Solution {
  readonly layouts: number;
  /** Best first. */
  readonly moves: readonly EndgameMove[];
}

type BoardSearch = Pick<EndgameSearch, "winsAfter" | "workLeft">;

/** Finds the parts of a counted position that are small enough to search, and searches them. */
export class Endgame {
  private readonly counter: Counter;
  private readonly table: LayoutTable;
  private readonly search: EndgameSearch;

  constructor(counter: Counter) {
    this.counter = counter;
    this.table = new LayoutTable(counter);
    this.search = new EndgameSearch(this.table);
  }

  /** The `wanted` best moves on the whole board, or null past the limits. `unopened` squares are proved safe. */
  solveBoard(limits: EndgameLimits, wanted = 1, unopened: readonly number[] = []): Solution | null {
    return this.listBoard(limits.layouts, unopened) ? this.solve(limits, wanted) : null;
  }

  /** A search of the whole board, to be asked about one first move after another. Null past the limits. */
  searchBoard(options: EndgameLimits & SearchOptions, unopened: readonly number[] = []): BoardSearch | null {
    if (!this.listBoard(options.layouts, unopened)) return null;
    this.search.begin(options);
    return this.search;
  }

  /**
   * The best moves in a region that touches no other undecided square and holds a known number of mines. Nothing
   * outside can ever tell more about it, so it may as well be played now, and alone.
   */
  solveRegion(limits: EndgameLimits, wanted = 1): Solution | null {
    const { components, paths } = this.counter;
    for (const component of components) {
      const mines = this.fixedMines(component);
      if (mines < 0 || paths.before[paths.base[component.lastLayer] + mines] > limits.layouts) continue;
      if (!this.isWalledIn(component)) continue;
      this.table.listComponent(component, mines);
      const solution = this.solve(limits, wanted);
      if (solution !== null) return solution;
    }
    return null;
  }

  private listBoard(layouts: number, unopened: readonly number[]): boolean {
    const { total, knowledge } = this.counter;
    if (Math.round(total.layouts) > Math.min(layouts, MAX_LAYOUTS)) return false;
    if (knowledge.undecidedCount + unopened.length >= MAX_SQUARES) return false;
    this.table.listBoard(unopened);
    return true;
  }

  private solve({ work }: EndgameLimits, wanted: number): Solution | null {
    this.search.begin({ work });
    const moves = this.search.bestMoves(wanted);
    return moves === null || moves.length === 0 ? null : { layouts: this.table.layoutCount, moves };
  }

  /** The one number of mines that a component can hold, or -1 if there are several. */
  private fixedMines({ lastLayer }: Component): number {
    const { graph, paths } = this.counter;
    let fixed = -1;
    for (let mines = graph.fewest[lastLayer]; mines <= graph.most[lastLayer]; mines++) {
      const at = paths.base[lastLayer] + mines;
      if (paths.before[at] === 0 || paths.after[at] === 0) continue;
      if (fixed >= 0) return -1;
      fixed = mines;
    }
    return fixed;
  }

  private isWalledIn({ firstGroup, endGroup }: Component): boolean {
    const { frontier, knowledge } = this.counter;
    const first = frontier.groupStart[firstGroup];
    const end = frontier.groupStart[endGroup];
    for (let i = first; i < end; i++) {
      const square = frontier.squares[i];
      for (let rest = knowledge.undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
        const group = frontier.groupOf(square + knowledge.offsets[firstOf(rest)]);
        if (group < firstGroup || group >= endGroup) return false;
      }
    }
    return end - first < MAX_SQUARES;
  }
}
