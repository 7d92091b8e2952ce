import {
  type Board,
  COVERED,
  type Layout,
  neighbours,
  type Position,
  type Square,
  squareOf,
} from "./board.js";
import { checkSquare } from "./check-board.js";
import { Minefield, type Status } from "./minefield.js";

export type Mark = "flag" | "question";

/** What a square shows: an open square's number, or a word. The last three appear only after a loss. */
export type Face = number | "covered" | Mark | "mine" | "exploded" | "wrong-flag";

/**
 * Whose rules a game follows. In `sweeplab`'s own, an opening uncovers flagged squares too. In the `classic` rules of
 * other programs it stops at a flag, and a chord that loses still opens its safe squares.
 */
export type Rules = "sweeplab" | "classic";

/**
 * A person's game: opening squares, with flags, question marks and chords.
 * A square off the board is refused with an `InputError`, and a finished game takes no more moves.
 */
export class Game implements Board {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly #field: Minefield;
  readonly #rules: Rules;
  /** By a square's index. */
  readonly #flags = new Set<number>();
  readonly #questions = new Set<number>();

  constructor(layout: Layout, rules: Rules = "sweeplab") {
    this.#rules = rules;
    this.#field = new Minefield(layout);
    this.width = layout.width;
    this.height = layout.height;
    this.mines = layout.mines;
  }

  get status(): Status {
    return this.#field.status;
  }

  /** How many safe squares are open. */
  get openedCount(): number {
    return this.#field.openedCount;
  }

  /** How many flags are on the board, right or wrong. */
  get flagCount(): number {
    return this.#flags.size;
  }

  faceAt(row: number, col: number): Face {
    const index = this.#indexOf(row, col);
    const number = this.#field.numberAt(row, col);
    if (number !== COVERED) return number;
    const flagged = this.#flags.has(index);
    if (this.status === "lost") {
      const { exploded } = this.#field;
      if (exploded?.[0] === row && exploded[1] === col) return "exploded";
      if (this.#field.isMine(row, col) !== flagged) return flagged ? "wrong-flag" : "mine";
    }
    if (flagged) return "flag";
    return this.#questions.has(index) ? "question" : "covered";
  }

  /** Opens a square, unless it is flagged. Returns -1 for a mine, else how many squares opened. */
  open(row: number, col: number): number {
    if (this.#flags.has(this.#indexOf(row, col))) return 0;
    const field = this.#field;
    const before = field.openedCount;
    const isUnflagged = (r: number, c: number): boolean => !this.#flags.has(r * this.width + c);
    const mayStop = this.#rules === "classic" && this.#flags.size > 0;
    const opened = mayStop ? field.openWithin(row, col, isUnflagged) : field.open(row, col);
    // Spreading zeros prove the marks in their way wrong.
    for (let nth = before; nth < field.openedCount; nth++) {
      const index = field.openedRow(nth) * this.width + field.openedCol(nth);
      this.#flags.delete(index);
      this.#questions.delete(index);
    }
    return opened;
  }

  /** On a number with exactly that many flags around it, opens its other neighbours. Returns as `open` does. */
  chord(row: number, col: number): number {
    const number = this.faceAt(row, col);
    const around = neighbours(this, row, col);
    const others = around.filter((square) => !this.#flags.has(this.#indexOf(...square)));
    if (around.length - others.length !== number) return 0;
    const isMine = (square: Square): boolean => this.#field.isMine(...square);
    const mine = others.find(isMine);
    // In our rules the mine goes first: otherwise a spreading zero could clear the wrong flag, and win a lost game.
    if (mine && this.#rules === "sweeplab") return this.open(...mine);
    const opened = others.reduce((sum, square) => sum + (isMine(square) ? 0 : this.open(...square)), 0);
    return mine ? this.open(...mine) : opened;
  }

  /** Marks a covered square. The same mark again removes it, and another replaces it. Says whether it could. */
  mark(row: number, col: number, mark: Mark): boolean {
    const index = this.#indexOf(row, col);
    if (this.status !== "playing" || this.#field.numberAt(row, col) !== COVERED) return false;
    const [same, other] = mark === "flag" ? [this.#flags, this.#questions] : [this.#questions, this.#flags];
    other.delete(index);
    if (!same.delete(index)) same.add(index);
    return true;
  }

  /** A copy of what the player knows, for a solver. The mine that ended a game counts as covered. */
  position(): Position {
    const flags = [...this.#flags].sort((a, b) => a - b).map((index) => squareOf(this, index));
    return { ...this.#field.position(), flags };
  }

  /** The same game as it stands, to play on without changing this one. */
  clone(): this {
    const { width, height } = this;
    const blank = { width, height, mines: 0, mined: new Uint8Array(width * height) };
    const twin: this = Object.assign(Reflect.construct(Game, [blank, this.#rules], this.constructor), this);
    twin.#field.copy(this.#field);
    for (const index of this.#flags) twin.#flags.add(index);
    for (const index of this.#questions) twin.#questions.add(index);
    return twin;
  }

  #indexOf(row: number, col: number): number {
    checkSquare(this, row, col);
    return row * this.width + col;
  }
}
