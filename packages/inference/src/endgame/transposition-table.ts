// A transposition table: a cache of the results of subgames, which the search meets again by other orders of moves.
//
// Its key is a Zobrist hash. Each layout has a random 64-bit key, kept as two words, and a set's key is the sum of its
// layouts' keys, so it does not depend on their order. If layouts 0, 1 and 2 had the keys 5, 9 and 20, the set {0, 2}
// would have 25 however it was reached. Only the key is stored, since two sets all but never share one.
//
// A result is one integer. A positive one is what the subgame wins, and a negative one is minus an upper bound on that.
import { lastOf, Random } from "@sweeplab/core";
import { type LayoutList, MINED, shownAt } from "./layout-list.js";
import type { Subgame } from "./subgame.js";

// The words of a record: the two halves of a key, the `serial` of the search that wrote it, and the result.
const HASH = 0;
const CHECK = 1;
const SERIAL = 2;
const RESULT = 3;
const RECORD_WORDS = 4;

/**
 * The table grows with the list, up to 64 MB.
 * A smaller one forgets more, and a larger one misses the processor's cache.
 */
const RECORDS_PER_LAYOUT = 16;
const MOST_RECORDS = 2 ** 22;

/** Smaller subgames are quicker to solve again than to look up. */
const SMALLEST_STORED = 6;

/** Smaller subgames are quicker to solve again than to hash under every symmetry. */
const SMALLEST_MIRRORED = 48;

/** A turn or a mirror of the whole board, as the square that each square goes to. */
export type SquareMap = (square: number) => number;

/** For each symmetry, the keys as they would be if every layout were replaced by its image. */
function keysOfImages(list: LayoutList, symmetries: readonly SquareMap[], keys: Int32Array): Int32Array[] {
  const { squares, rows, rowWords, layoutCount } = list;
  // A layout is named by the indexes of its mines or of its safe squares, whichever are fewer.
  const all = squares.map((_, index) => index);
  const byMines = 2 * all.filter((index) => shownAt(rows, 0, index) === MINED).length <= all.length;
  const nameOf = (indexes: number[]): string => String.fromCharCode(...indexes.sort((a, b) => a - b));
  const indexesOf = Array.from({ length: layoutCount }, (_, layout) =>
    all.filter((index) => (shownAt(rows, layout * rowWords, index) === MINED) === byMines),
  );
  const layoutNamed = new Map(indexesOf.map((indexes, layout) => [nameOf(indexes), layout]));
  return symmetries.map((symmetry) => {
    const moved = squares.map((square) => list.indexOf(symmetry(square)));
    const imageKeys = new Int32Array(2 * layoutCount);
    indexesOf.forEach((indexes, layout) => {
      const image = layoutNamed.get(nameOf(indexes.map((index) => moved[index]))) as number;
      imageKeys.set(keys.subarray(2 * image, 2 * image + 2), 2 * layout);
    });
    return imageKeys;
  });
}

/** The array itself if it is long enough, or else a longer copy. */
function withRoom(array: Int32Array, length: number): Int32Array {
  if (array.length >= length) return array;
  const longer = new Int32Array(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

export class TranspositionTable {
  /** Rises with each search. A record of an earlier one counts as empty, so the table is never cleared. */
  serial = 0;
  /** Two random words for each layout. */
  private keys: Int32Array = new Int32Array(0);
  private imageKeys: Int32Array[] = [];
  private records: Int32Array = new Int32Array(0);
  /** Takes a hash to an even record. That one and the next are the two places where a subgame can be. */
  private mask = 0;

  /** Forgets everything. Nothing afterwards depends on an earlier search, so that games can be played in any order. */
  begin(list: LayoutList, symmetries: readonly SquareMap[]): void {
    const { layoutCount } = list;
    if (this.keys.length < 2 * layoutCount) {
      const random = new Random(0);
      this.keys = withRoom(this.keys, 2 * layoutCount).map(() => random.word());
    }
    this.imageKeys = symmetries.length === 0 ? [] : keysOfImages(list, symmetries, this.keys);
    const records = Math.min(MOST_RECORDS, RECORDS_PER_LAYOUT << lastOf(layoutCount));
    this.records = withRoom(this.records, records * RECORD_WORDS);
    this.mask = records - 2;
    this.serial = (this.serial + 1) | 0;
  }

  /** Gives a subgame its key, and returns its result, or 0 if none is known. `order` holds its range of layouts. */
  lookUp(subgame: Subgame, order: Int32Array): number {
    if (subgame.size < SMALLEST_STORED) return 0;
    const { imageKeys, records } = this;
    const { first, end } = subgame;
    // Mirror images must come to the same key, so each takes that of whichever image has the least `check`.
    const images = subgame.size < SMALLEST_MIRRORED ? 0 : imageKeys.length;
    for (let image = 0; image <= images; image++) {
      const keys = image === 0 ? this.keys : imageKeys[image - 1];
      let hash = 0;
      let check = 0;
      for (let i = first; i < end; i++) {
        hash = (hash + keys[2 * order[i]]) | 0;
        check = (check + keys[2 * order[i] + 1]) | 0;
      }
      if (image > 0 && check >= subgame.check) continue;
      subgame.hash = hash;
      subgame.check = check;
    }
    const at = (subgame.hash & this.mask) * RECORD_WORDS;
    if (this.holds(at, subgame)) return records[at + RESULT];
    return this.holds(at + RECORD_WORDS, subgame) ? records[at + RECORD_WORDS + RESULT] : 0;
  }

  /**
   * Of the two places, the first keeps the larger result, which took more work, and the second keeps the latest other.
   */
  store(subgame: Subgame, result: number): void {
    if (subgame.size < SMALLEST_STORED) return;
    const { records, serial } = this;
    let at = (subgame.hash & this.mask) * RECORD_WORDS;
    if (records[at + SERIAL] === serial && !this.holds(at, subgame)) {
      if (Math.abs(records[at + RESULT]) > Math.abs(result)) at += RECORD_WORDS;
      else for (let i = at; i < at + RECORD_WORDS; i++) records[i + RECORD_WORDS] = records[i];
    }
    records[at + HASH] = subgame.hash;
    records[at + CHECK] = subgame.check;
    records[at + SERIAL] = serial;
    records[at + RESULT] = result;
  }

  private holds(at: number, { hash, check }: Subgame): boolean {
    const { records } = this;
    return (
      records[at + HASH] === hash && records[at + CHECK] === check && records[at + SERIAL] === this.serial
    );
  }
}
