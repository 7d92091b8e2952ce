// A mask is a set of a board's squares: by rows, 1 for each that is in it. A state gives one as a grid or as a list.
import {
  type AnyPosition,
  COVERED,
  coveredAround,
  InputError,
  isValid,
  type Size,
  squareOf,
} from "@sweeplab/core";
import { gridOf, valuesOf } from "../grid.js";
import { ANYWHERE } from "../margins.js";
import type { Field, GridField, ListField } from "./game-state.js";
import type { Order } from "./keys.js";

export interface Mask extends Field {
  readonly squares: Uint8Array;
}

/** The refusal of a state for what some of its keys hold. `cause` follows their names. */
export function unclear(fields: readonly Field[], cause: string, remedy?: string): InputError {
  const keys = fields.map(({ key }) => key);
  const names = keys.map((key) => JSON.stringify(key.slice(0, 40))).join(" and ");
  return new InputError("unclear-state", { keys }, `In this object, ${names} ${cause}.`, remedy);
}

export function checkSameSize(field: Field, found: Size, { width, height }: Size): void {
  if (found.width !== width || found.height !== height)
    throw unclear([field], `is ${found.width}x${found.height}, and the board is ${width}x${height}`);
}

/** The squares of a grid that must have the board's size. */
export function valuesIn(field: GridField, size: Size, meaningOf: (symbol: string) => number): Int8Array {
  const grid = gridOf(field.table, ANYWHERE);
  checkSameSize(field, grid, size);
  return valuesOf(grid, meaningOf);
}

export function maskOfGrid(field: GridField, size: Size): Mask {
  return { key: field.key, role: field.role, squares: Uint8Array.from(valuesIn(field, size, Number)) };
}

/** `order` is for pairs whose keys give them none. */
export function maskOfList(field: ListField, size: Size, order: Order): Mask {
  const { width, height } = size;
  const squares = new Uint8Array(width * height);
  for (const listed of field.squares) {
    const pair = typeof listed === "number" ? squareOf(size, listed) : listed;
    const [row, col] = (field.order ?? order) === "row" ? pair : [pair[1], pair[0]];
    if (!isValid(size, row, col))
      throw unclear(
        [field],
        `lists ${listed}, which is off the ${width}x${height} board`,
        "Count rows and columns from 0.",
      );
    if (squares[row * width + col]++ > 0) throw unclear([field], `lists ${listed} twice`);
  }
  return { key: field.key, role: field.role, squares };
}

/** Whether a position has an opening, and every zero has opened its neighbours, as in a game that was really played. */
export function hasWholeOpenings(position: AnyPosition): boolean {
  const { squares } = position;
  const isWhole = squares.every((number, at) => number !== 0 || coveredAround(position, at).length === 0);
  return isWhole && squares.includes(0);
}

/** What a player sees of some numbers. `isOpen` takes a square's index. */
export function seenThrough(
  numbers: Int8Array,
  { width, height }: Size,
  isOpen: (at: number) => boolean,
): AnyPosition {
  return { width, height, squares: numbers.map((number, at) => (isOpen(at) ? number : COVERED)) };
}
