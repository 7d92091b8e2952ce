import type { Layout } from "@sweeplab/core";

/** The signs for a safe square and for a mine, in the formats that have just those two. */
const SIGN_PAIRS = [".*", "HM", "hm", "HF", "hf", "0*", ".B", ".b", "01"] as const;

// What each byte of a stencil stands for.
const ITSELF = 0;
const SQUARE = 1;
const ANY_DIGIT = 2;

/** A first line of words, whose numbers may change from board to board. */
const TITLE =
  /^[#\s]*(?!width|height|mines)[a-z]*[acdegjklnp-wyz][a-z]*[acdegjklnp-wyz][a-z]*[ #:]+\d+[^\r\n=]*/i;

function isDigit(byte: number): boolean {
  return byte >= 48 && byte <= 57;
}

/**
 * One layout's text with its squares cut out. Text that is the same but for those squares is another layout of the
 * same size and format, and takes only a glance to read.
 */
export class Stencil {
  private readonly text: Uint8Array;
  private readonly roles: Uint8Array;
  private readonly safe: number;
  private readonly mine: number;
  /** Whether there is a number beside the squares, which may be the count of the mines. */
  private readonly hasNumber: boolean;
  private readonly layout: { -readonly [Key in keyof Layout]: Layout[Key] };
  private readonly mines: number;

  private constructor(text: Uint8Array, roles: Uint8Array, signs: string, layout: Layout) {
    this.text = Uint8Array.from(text);
    this.roles = roles;
    this.safe = signs.charCodeAt(0);
    this.mine = signs.charCodeAt(1);
    this.hasNumber = text.some((byte, at) => roles[at] === ITSELF && isDigit(byte));
    this.layout = { ...layout, mined: new Uint8Array(layout.mined.length) };
    this.mines = layout.mines;
  }

  /** Null unless the layout that was read from a text is plainly spelled out in it, by two signs. */
  static cutFrom(text: Uint8Array, layout: Layout): Stencil | null {
    // A few bare digits may also be a header or labels, and then their meaning changes with their values.
    const mayBeBits = text.includes(91) || Math.min(layout.width, layout.height) > 3;
    const title = TITLE.exec(String.fromCharCode(...text.subarray(0, 100)))?.[0].length ?? 0;
    for (const signs of mayBeBits ? SIGN_PAIRS : SIGN_PAIRS.slice(0, -1)) {
      const [safe, mine] = [signs.charCodeAt(0), signs.charCodeAt(1)];
      const roles = Uint8Array.from(text, (byte, at) => (at < title && isDigit(byte) ? ANY_DIGIT : ITSELF));
      let squares = 0;
      for (let at = title; at < text.length && squares >= 0; at++) {
        if (text[at] !== safe && text[at] !== mine) continue;
        roles[at] = SQUARE;
        squares = layout.mined[squares] === Number(text[at] === mine) ? squares + 1 : -1;
      }
      // A text that lacks one of its signs does not show which that would be, but dots and stars go together.
      const isSure = (layout.mines > 0 && layout.mines < squares) || (signs === ".*" && !text.includes(32));
      if (squares === layout.mined.length && isSure) return new Stencil(text, roles, signs, layout);
    }
    return null;
  }

  /** The layout in as many bytes from `start`, or null if they do not fit. The next call overwrites it. */
  read(bytes: Uint8Array, start: number): Layout | null {
    const { text, roles, safe, mine, layout } = this;
    const { mined } = layout;
    let squares = 0;
    let mines = 0;
    for (let at = 0; at < text.length; at++) {
      const byte = bytes[start + at];
      if (roles[at] !== SQUARE) {
        if (byte !== text[at] && !(roles[at] === ANY_DIGIT && isDigit(byte))) return null;
        continue;
      }
      // Without a branch, which mines at random would defeat.
      const bit = ((byte ^ mine) - 1) >>> 31;
      if (byte !== safe + bit * (mine - safe)) return null;
      mined[squares++] = bit;
      mines += bit;
    }
    layout.mines = mines;
    // Between mines alone, a space is a safe square.
    const isPlain = mines === this.mines || (!this.hasNumber && (mines < squares || !text.includes(32)));
    return isPlain ? layout : null;
  }
}
