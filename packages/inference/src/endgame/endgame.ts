// The way into the endgame search. It lists the layouts of a counted position (layout-list.ts), if they are few enough,
// and finds perfect play on them. search.ts explains how.
import type { Counter } from "../count/counter.js";
import { LayoutList, MAX_ROW_WORDS, MAX_SQUARES, type Room, wordsForSquares } from "./layout-list.js";
import { type EndgameMove, EndgameSearch, type SearchOptions } from "./search.js";
import { LayoutSplitter } from "./splitter.js";
import { MAX_LAYOUTS } from "./subgame.js";

/** Enough for every search of the presets, but for those of common positions. A larger one gets a larger list. */
const ROOM_FOR_PLAY: Room = { layouts: 2 ** 14, words: 2 ** 14 * MAX_ROW_WORDS };

export interface EndgameLimits {
  /** The most layouts to search. */
  readonly layouts: number;
  /** The most work to do, in words read from the list of layouts. */
  readonly work: number;
}

export interface Solution {
  readonly layouts: number;
  /** Best first. */
  readonly moves: readonly EndgameMove[];
}

/** Searches one position after another in the same arrays, so each search ends the one before it. */
export class Endgame {
  private list = new LayoutList(this.counter, ROOM_FOR_PLAY);
  private splitter = new LayoutSplitter(this.list);

  constructor(private readonly counter: Counter) {}

  /** The `wanted` best moves, or null past the limits. `unopened` squares are proved safe, and may be moves too. */
  solveBoard(limits: EndgameLimits, wanted = 1, unopened: readonly number[] = []): Solution | null {
    const moves = this.searchBoard(limits, unopened)?.bestMoves(wanted);
    return moves?.length ? { layouts: this.list.layoutCount, moves } : null;
  }

  /** A search that can be asked about one first move after another, or null if the position is too large. */
  searchBoard(
    options: EndgameLimits & SearchOptions,
    unopened: readonly number[] = [],
  ): EndgameSearch | null {
    const { total, knowledge } = this.counter;
    const layouts = Math.round(total.layouts);
    const squares = knowledge.undecidedCount + unopened.length;
    if (layouts > Math.min(options.layouts, MAX_LAYOUTS) || squares >= MAX_SQUARES) return null;
    this.makeRoom(layouts, wordsForSquares(squares));
    this.list.fill(unopened);
    return new EndgameSearch(this.splitter, options);
  }

  /** The room grows to twice the need and never shrinks, so it is seldom made again. */
  private makeRoom(layouts: number, rowWords: number): void {
    const { room } = this.list;
    if (layouts <= room.layouts && layouts * rowWords <= room.words) return;
    const wanted = Math.min(2 * layouts, MAX_LAYOUTS);
    this.list = new LayoutList(this.counter, {
      layouts: Math.max(room.layouts, wanted),
      words: Math.max(room.words, wanted * rowWords),
    });
    this.splitter = new LayoutSplitter(this.list);
  }
}
