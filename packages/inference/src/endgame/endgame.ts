import type { Counter } from "../count/counter.js";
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
}
