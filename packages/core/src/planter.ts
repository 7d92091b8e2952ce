import type { Layout, Size } from "./board.js";
import { createMap, HIDDEN_MINE, type MineMap } from "./mine-map.js";
import { readWord, subtractBytes, wordsOf, writeWord } from "./swar.js";

/**
 * Turns layouts of one size into a hidden map, without allocating. A square's number is a 3x3 box sum of the mines,
 * taken in two passes: first each square's column of three, and then three such columns side by side. Columns that
 * hold 1, 0, 2 and 1 mines give the numbers 1, 3, 3 and 3. Both passes add four squares at a time: see swar.ts.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Planter {
  readonly map: MineMap;
  /** The map, from `margin` on. There is room to read a word around any square. */
  readonly words: DataView;
  readonly margin: number;
  /** A copy of the layout, with margins that hold no mine. */
  private readonly mined: Uint8Array;
  private readonly minedWords: DataView;

  constructor({ width, height }: Size) {
    this.margin = width + 8;
    this.mined = new Uint8Array(width * height + 2 * this.margin);
    this.minedWords = wordsOf(this.mined);
    const padded = new Int8Array(this.mined.length);
    this.words = wordsOf(padded);
    this.map = { width, height, squares: padded.subarray(this.margin, -this.margin) };
  }

  /** Hides every square, plants the mines and numbers the rest. */
  readonly plant = (mined: Uint8Array): void => {
    const { words, minedWords, margin } = this;
    const { width, height } = this.map;
    this.mined.set(mined, margin);
    // A row's last word runs on into the next row.
    // That part is masked out of the sums, and the next row writes it again.
    const lastWord = (width - 1) & ~3;
    const lastSquares = (-1 >>> (8 * (lastWord + 4 - width))) | 0;
    for (let row = 0, first = margin; row < height; row++, first += width) {
      let before = 0;
      let columns = this.columnsAt(first);
      for (let col = 0; col <= lastWord; col += 4) {
        let after = 0;
        if (col === lastWord) columns &= lastSquares;
        else after = this.columnsAt(first + col + 4);
        // Shifting by a byte moves each square's left or right column onto it. The words on either side fill the gaps.
        const near = columns + ((columns << 8) | (before >>> 24)) + ((columns >>> 8) | (after << 24));
        const mines = readWord(minedWords, first + col);
        // A mine takes the place of its square's number, and the map hides either by its sign.
        const values = (near & ~Math.imul(mines, 0xff)) | Math.imul(mines, -HIDDEN_MINE);
        writeWord(words, first + col, subtractBytes(0, values));
        before = columns;
        columns = after;
      }
    }
  };

  /** For four squares, the mines on each and just above and below it. */
  private columnsAt(at: number): number {
    const { minedWords, map } = this;
    return (
      readWord(minedWords, at - map.width) + readWord(minedWords, at) + readWord(minedWords, at + map.width)
    );
  }
}

/** A hidden map of a layout, with every square numbered. */
export function mapFromLayout(layout: Layout): MineMap {
  const map = createMap(layout.width, layout.height);
  const planter = new Planter(layout);
  planter.plant(layout.mined);
  map.squares.set(planter.map.squares);
  return map;
}
