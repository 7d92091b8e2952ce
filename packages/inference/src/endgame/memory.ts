import { Random } from "@sweeplab/core";
import { type LayoutTable, MINED, shownAt } from "./layout-table.js";
import { withRoom } from "./room.js";

/** An entry is two words of hash, the search that wrote it, and the result. */
const ENTRY = 4;
const MOST_ENTRIES = 2 ** 22;
const ENTRIES_PER_LAYOUT = 16;

/** Smaller sets are quicker to solve again than to hash in every symmetry. */
const SMALLEST_TURNED = 48;

/** A turn or a mirror of the whole board, as the square that each square goes to. */
export type Symmetry = (square: number) => number;

function imageKeys(table: LayoutTable, symmetries: readonly Symmetry[], keys: Int32Array): Int32Array[] {
  const { squares, shown, words, layoutCount } = table;
  // Layouts are told apart by their mines or by their safe squares, whichever are fewer.
  const all = squares.map((_, index) => index);
  const byMines = 2 * all.filter((index) => shownAt(shown, 0, index) === MINED).length <= all.length;
  const marked = Array.from({ length: layoutCount }, (_, layout) =>
    all.filter((index) => (shownAt(shown, layout * words, index) === MINED) === byMines),
  );
  const layouts = new Map(marked.map((indexes, layout) => [String.fromCharCode(...indexes), layout]));
  return symmetries.map((symmetry) => {
    const turned = squares.map((square) => table.indexOf(symmetry(square)));
    const images = new Int32Array(2 * layoutCount);
    marked.forEach((indexes, layout) => {
      const image = layouts.get(
        String.fromCharCode(...indexes.map((index) => turned[index]).sort((a, b) => a - b)),
      ) as number;
      images[2 * layout] = keys[2 * image];
      images[2 * layout + 1] = keys[2 * image + 1];
    });
    return images;
  });
}

/** What is known of the sets that one search has met. A positive result is a set's worth, and a negative one only a ceiling. */
export class Memory {
  /** The two words of the last set that was hashed. */
  hash = 0;
  check = 0;
  /** Two random words for each layout. A set's hash is their sum. */
  private keys: Int32Array = new Int32Array(0);
  /** For each symmetry, the keys of each layout's image. */
  private images: Int32Array[] = [];
  private entries: Int32Array = new Int32Array(0);
  private mask = 0;
  private searches = 0;

  /** Forgets all. What is kept afterwards depends on no earlier search, so that games can be played in any order. */
  begin(table: LayoutTable, symmetries: readonly Symmetry[]): void {
    const layouts = table.layoutCount;
    if (this.keys.length < 2 * layouts) {
      const random = new Random(0);
      this.keys = withRoom(this.keys, 2 * layouts).map(() => random.word());
    }
    this.images = symmetries.length === 0 ? [] : imageKeys(table, symmetries, this.keys);
    const entries = Math.min(MOST_ENTRIES, ENTRIES_PER_LAYOUT << (31 - Math.clz32(layouts)));
    this.entries = withRoom(this.entries, entries * ENTRY);
    this.mask = entries - 2;
    this.searches = (this.searches + 1) | 0;
  }

  /** Hashes a set, and gives its result, or 0. Sets that are alike by symmetry share the least of their hashes. */
  recall(sets: Int32Array, first: number, end: number): number {
    const { images, entries } = this;
    const turns = end - first < SMALLEST_TURNED ? 0 : images.length;
    for (let turn = 0; turn <= turns; turn++) {
      const keys = turn === 0 ? this.keys : images[turn - 1];
      let hash = 0;
      let check = 0;
      for (let i = first; i < end; i++) {
        hash = (hash + keys[2 * sets[i]]) | 0;
        check = (check + keys[2 * sets[i] + 1]) | 0;
      }
      if (turn > 0 && check >= this.check) continue;
      this.hash = hash;
      this.check = check;
    }
    const { hash, check } = this;
    const at = (hash & this.mask) * ENTRY;
    if (this.holds(at, hash, check)) return entries[at + 3];
    return this.holds(at + ENTRY, hash, check) ? entries[at + ENTRY + 3] : 0;
  }

  /** A set has two places. The first keeps the larger result, which took more work, and the second the latest. */
  keep(hash: number, check: number, result: number): void {
    const { entries, searches } = this;
    let at = (hash & this.mask) * ENTRY;
    const isTaken = entries[at + 2] === searches && !this.holds(at, hash, check);
    if (isTaken && Math.abs(entries[at + 3]) > Math.abs(result)) at += ENTRY;
    else if (isTaken) for (let i = at; i < at + ENTRY; i++) entries[i + ENTRY] = entries[i];
    entries[at] = hash;
    entries[at + 1] = check;
    entries[at + 2] = searches;
    entries[at + 3] = result;
  }

  private holds(at: number, hash: number, check: number): boolean {
    const { entries } = this;
    return entries[at] === hash && entries[at + 1] === check && entries[at + 2] === this.searches;
  }
}
