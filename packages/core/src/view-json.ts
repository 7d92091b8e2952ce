import { COVERED, ROW_SIGNS } from "./board.js";
import { gameMarkOf, type View } from "./view.js";

// Node and browsers both have these, and this package takes the types of neither.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const decoder = new TextDecoder();

/** What lies between one row's squares and the next's. */
const GAP = '","';

/**
 * Follows a view as JSON. A turn mostly opens a square or two, so the text is kept as bytes and only those change.
 * Writing the rows anew would cost more than all the rest of a turn.
 */
export class ViewJson {
  private readonly blank: Uint8Array;
  private readonly rows: Uint8Array;
  private head = "";
  private mines = -1;
  private gameMark: number | undefined = undefined;
  private squaresRead = 0;

  constructor(readonly view: View) {
    const { width, height } = view;
    this.blank = new TextEncoder().encode(new Array(height).fill(ROW_SIGNS[0].repeat(width)).join(GAP));
    this.rows = this.blank.slice();
  }

  /** `"width":4,"height":2,"mines":2,"rows":["1HHH","HHHH"]`, with no braces, so that more fields can join them. */
  fields(): string {
    const { view, rows } = this;
    const { width, height, mines, openedCount } = view;
    const stride = width + GAP.length;
    const mark = gameMarkOf(view);
    if (mark === undefined || mark !== this.gameMark) {
      rows.set(this.blank);
      if (this.mines !== mines)
        this.head = `${JSON.stringify({ width, height, mines }).slice(1, -1)},"rows":["`;
      this.mines = mines;
      this.squaresRead = 0;
    }
    for (let nth = this.squaresRead; nth < openedCount; nth++) {
      const row = view.openedRow(nth);
      const col = view.openedCol(nth);
      rows[row * stride + col] = ROW_SIGNS.charCodeAt(view.at(row, col) - COVERED);
    }
    this.gameMark = mark;
    this.squaresRead = openedCount;
    return `${this.head}${decoder.decode(rows)}"]`;
  }
}
