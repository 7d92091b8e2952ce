import type { Layout } from "@sweeplab/core";
import { isSafeStart } from "../start.js";

/** The symbols for a safe square and for a mine, in the formats that have just those two. */
const SYMBOL_PAIRS = [".*", "HM", "hm", "HF", "hf", "0*", ".B", ".b", "01"] as const;

// Each place of a template holds one of these two, or else the code of the character that must stand there.
const SQUARE = -1;
const ANY_DIGIT = -2;

/**
 * A first line such as "Board 17", whose numbers may change from board to board. Its word must have two letters that
 * are no symbols, and must not name the board's size, total or start.
 */
const TITLE =
  /^[#\s]*(?!width|height|mines|start)[a-z]*[acdegjklnp-wyz][a-z]*[acdegjklnp-wyz][a-z]*[ #:]+\d+[^\r\n=]*/i;

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** One layout's text with its squares left open. Text that differs only there is a layout of the same size and format. */
export class LayoutTemplate {
  /** A number in the text may be the first layout's mine count, and then no other count fits. */
  private readonly hasNumber = this.places.some(isDigit);
  private readonly hasSpace = this.places.includes(" ".charCodeAt(0));
  private readonly layout = { ...this.first, mined: new Uint8Array(this.first.mined.length) };

  private constructor(
    private readonly places: Int32Array,
    private readonly symbols: string,
    private readonly first: Layout,
  ) {}

  /** Null unless the layout that was read from a text is spelled out in it, square by square, in two symbols. */
  static from(text: string, layout: Layout): LayoutTemplate | null {
    // A few bare digits may also be a header or labels, and then their meaning changes with their values.
    const mayBeBits = text.includes("[") || Math.min(layout.width, layout.height) > 3;
    const titleLength = TITLE.exec(text.slice(0, 100))?.[0].length ?? 0;
    for (const symbols of mayBeBits ? SYMBOL_PAIRS : SYMBOL_PAIRS.slice(0, -1)) {
      const places = new Int32Array(text.length);
      let squares = 0;
      for (let at = 0; at < text.length && squares >= 0; at++) {
        const code = text.charCodeAt(at);
        const bit = at < titleLength ? -1 : symbols.indexOf(text[at]);
        if (bit < 0) places[at] = at < titleLength && isDigit(code) ? ANY_DIGIT : code;
        else {
          places[at] = SQUARE;
          squares = layout.mined[squares] === bit ? squares + 1 : -1;
        }
      }
      // A text with only one of the two symbols does not show what the other would be, but dots and stars go together.
      const hasBoth = layout.mines > 0 && layout.mines < squares;
      const isSure = hasBoth || (symbols === ".*" && !text.includes(" "));
      if (squares === layout.mined.length && isSure) return new LayoutTemplate(places, symbols, layout);
    }
    return null;
  }

  /** The layout in a text from `start` on, or null if the text does not match. The next call overwrites it. */
  read(text: string, start: number): Layout | null {
    const { places, symbols, layout } = this;
    const safe = symbols.charCodeAt(0);
    const mine = symbols.charCodeAt(1);
    const { mined } = layout;
    let squares = 0;
    let mines = 0;
    for (let at = 0; at < places.length; at++) {
      const code = text.charCodeAt(start + at);
      if (places[at] !== SQUARE) {
        if (code !== places[at] && !(places[at] === ANY_DIGIT && isDigit(code))) return null;
        continue;
      }
      // This is 1 for a mine and else 0. It has no branch, since a processor cannot predict mines at random.
      const bit = ((code ^ mine) - 1) >>> 31;
      if (code !== safe + bit * (mine - safe)) return null;
      mined[squares++] = bit;
      mines += bit;
    }
    layout.mines = mines;
    if (layout.start && !isSafeStart(layout, layout.start)) return null;
    if (mines === this.first.mines) return layout;
    // Among nothing but mines, the general reader takes a space for a safe square.
    return this.hasNumber || (mines === squares && this.hasSpace) ? null : layout;
  }
}
