import { type Board, COVERED, isValid, type Position } from "./board.js";
import type { Minefield } from "./minefield.js";
import { Random } from "./random.js";

/** What a player sees, and nothing from which the layout or its seed could be reached. */
export interface View extends Board {
  /** The number on an open square, or `COVERED`. Squares off the board read as `COVERED` too. */
  at(row: number, col: number): number;
  /** How many squares are open. Remember it, and the next turn need only read the squares past it. */
  readonly openedCount: number;
  /** The row of the square that opened `nth` in this game, from 0. */
  openedRow(nth: number): number;
  /** The column of the square that opened `nth` in this game, from 0. */
  openedCol(nth: number): number;
  /** Like `Math.random`, but the same in every replay of this game. The layout's seed has no part in it. */
  random(): number;
}

/** Seeds the generator behind `View.random`, the solver's dice. It lies past every seed that a run can have, so no layout shares its streams. */
const DICE_SEED = 2 ** 53;

/** Only code inside `FieldView` can read its field, so that class sets this. */
let fieldOf: (view: View) => Minefield | null;

/** A window on a game in play. Its `#` fields are private at run time, so a solver cannot follow them. */
export class FieldView implements View {
  readonly width: number;
  readonly height: number;
  readonly #field: Minefield;
  readonly #dice: Random;

  constructor(field: Minefield, dice: Random = new Random(DICE_SEED)) {
    this.width = field.width;
    this.height = field.height;
    this.#field = field;
    this.#dice = dice;
  }

  get mines(): number {
    return this.#field.mines;
  }

  get openedCount(): number {
    return this.#field.openedCount;
  }

  /** See `gameMarkOf`. It is no part of `View`. */
  get internalGameMark(): number {
    return this.#field.gamesBegun;
  }

  static {
    fieldOf = (view) => (#field in view ? view.#field : null);
  }

  at(row: number, col: number): number {
    const field = this.#field;
    return isValid(field, row, col) ? field.numberAt(row, col) : COVERED;
  }

  // The history's tail still holds an earlier game's squares, which must not show.
  openedRow(nth: number): number {
    const field = this.#field;
    return nth < field.openedCount ? field.openedRow(nth) : -1;
  }

  openedCol(nth: number): number {
    const field = this.#field;
    return nth < field.openedCount ? field.openedCol(nth) : -1;
  }

  random(): number {
    return this.#dice.fraction();
  }
}

/**
 * A number that changes when a view goes on to another game, so a reader can tell that what it has read is out of date.
 * Only the engine's own views have one.
 */
export function gameMarkOf(view: View): number | undefined {
  // It is read as a property, and not by `instanceof`, since a user's module may hand its view to another copy of this library.
  return (view as Partial<FieldView>).internalGameMark;
}

/** What has opened, as packed clues, if this is one of the engine's own views. Only the first `openedCount` may be read. */
export function historyOf(view: View): Int32Array | undefined {
  return fieldOf(view)?.history;
}

/** Points the dice behind `View.random` at one game's own stream. */
export function restartDice(dice: Random, game: number): void {
  dice.restart(DICE_SEED, game);
}

/** A seed for a program's own randomness in one game. It has 31 bits, which every language's generator takes. */
export function diceOf(game: number): number {
  return new Random(DICE_SEED, game).word() >>> 1;
}

/** A view of a position that stands still, as if its squares had opened row by row. */
export function viewOfPosition({ width, height, mines, squares }: Position): View {
  const opened = new Int32Array(squares.length);
  let openedCount = 0;
  for (let index = 0; index < squares.length; index++)
    if (squares[index] !== COVERED) opened[openedCount++] = index;
  const size = { width, height };
  const dice = new Random(DICE_SEED);
  return {
    width,
    height,
    mines,
    openedCount,
    at: (row, col) => (isValid(size, row, col) ? squares[row * width + col] : COVERED),
    openedRow: (nth) => Math.floor(opened[nth] / width),
    openedCol: (nth) => opened[nth] % width,
    random: () => dice.fraction(),
  };
}

/** A copy of what a view shows now. */
export function positionOfView(view: View): Position {
  const { width, height, mines } = view;
  const numberAt = (_: unknown, index: number): number => view.at(Math.floor(index / width), index % width);
  return { width, height, mines, squares: Int8Array.from({ length: width * height }, numberAt) };
}
