// The text of flags as checked values. Each schema's message ends the sentence "--flag must be ...".

import { EFFORTS, isEffort } from "@sweeplab/analysis/effort";
import {
  type Board,
  checked,
  type Deal,
  dealOf,
  FIRST_CLICK_RULES,
  type FirstClick,
  InputError,
  PRESETS,
  type Size,
  type Square,
  withMines,
} from "@sweeplab/core";
import { MAX_THREADS, MAX_TIMEOUT_SECONDS } from "@sweeplab/experiment/limits";
import * as z from "zod";
import { flagName } from "./flag-name.js";
import { QUEUE_VARIABLE } from "./flags.js";

export { flagName };

/** A flag that may be left out. */
export type Flag<T> = z.ZodOptional<z.ZodType<T>>;

/** A flag whose text `read` turns into a value, or into null if it is not what is `wanted`. */
export function flag<T>(wanted: string, read: (text: string) => T | null): Flag<T> {
  const value = z.custom<T>((result) => result !== null, wanted);
  return z.preprocess((text) => read(String(text).trim().toLowerCase()), value).optional();
}

/** Reads `1000000`, and also `1,000,000`, `1_000_000` and `1e6`. */
export function wholeNumber(min = 0, max: number = Number.MAX_SAFE_INTEGER): Flag<number> {
  return flag(`a whole number from ${min} to ${max}`, (text) => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\d+)$/.test(text)
      ? Number(text.replace(/[,_]/g, ""))
      : Number.NaN;
    return Number.isInteger(value) && value >= min && value <= max ? value : null;
  });
}

export function choice<const T extends string>(choices: readonly T[]): Flag<T> {
  return flag(`one of ${choices.join(", ")}`, (text) => choices.find((known) => known === text) ?? null);
}

export const text: Flag<string> = z.string().optional();
export const isOn: Flag<boolean> = z.boolean().optional();
export const workers: Flag<number> = wholeNumber(1, MAX_THREADS);

export const effort: Flag<number> = flag(EFFORTS, (given) =>
  isEffort(Number(given)) ? Number(given) : null,
);

export function readSquare(text: string): Square | null {
  const [, row, col] = /^(\d+)\s*,\s*(\d+)$/.exec(text) ?? [];
  return row === undefined ? null : [Number(row), Number(col)];
}

export const SQUARE_FORM = "ROW,COL counted from 0, such as 3,3";
export const square: Flag<Square> = flag(SQUARE_FORM, readSquare);

export const timeout: Flag<number> = flag("a number of seconds, up to a day", (text) =>
  Number(text) > 0 && Number(text) <= MAX_TIMEOUT_SECONDS ? Number(text) : null,
);

export interface BoardRequest extends Partial<Omit<Deal, "board">> {
  /** A bare size such as `10x10` has no mine count. */
  readonly board?: Size & Partial<Board>;
  readonly mines?: number;
}

export const BOARD_FORMS: string = `${Object.keys(PRESETS).join(", ")} or WIDTHxHEIGHT/MINES such as 30x16/99`;

export function readBoard(text: string): NonNullable<BoardRequest["board"]> | null {
  if (Object.hasOwn(PRESETS, text)) return PRESETS[text as keyof typeof PRESETS];
  const [width, height, mines] = text.split(/[x/]/).map(Number);
  return /^\d+x\d+([x/]\d+)?$/.test(text) ? { width, height, mines } : null;
}

export const BOARD_FLAGS: {
  [Name in keyof Omit<BoardRequest, "noGuess">]-?: Flag<NonNullable<BoardRequest[Name]>>;
} = {
  board: flag(BOARD_FORMS, readBoard),
  mines: wholeNumber(),
  firstClick: choice<FirstClick>(FIRST_CLICK_RULES),
  start: square,
  seed: wholeNumber(),
};

export type RequestOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** What commander gathered, as a command's request. `--bombs` becomes `mines`, and `--no-guess` becomes `noGuess`. */
export function readRequest<Shape extends z.ZodRawShape>(shape: Shape, flags: object): RequestOf<Shape> {
  const { bombs, mines = bombs, guess } = flags as Record<string, unknown>;
  if (bombs !== undefined && mines !== bombs) {
    throw usageError("--mines and --bombs are the same option and disagree. Give one of them.");
  }
  return checked(z.object(shape), { ...flags, mines, noGuess: guess === false || undefined }, ([key]) =>
    flagName(key),
  );
}

/** A refusal of the command line itself. Its words may name flags. */
export function usageError(text: string): InputError {
  return new InputError("usage", {}, text);
}

/** Refuses flags that would be ignored. `why` ends the sentence "--flag does not go with ...". */
export function refuseFlags<Request>(
  request: Request,
  keys: readonly (keyof Request & string)[],
  why: string,
): void {
  const given = keys.find((key) => request[key] !== undefined);
  if (given) throw usageError(`${flagName(given)} does not go with ${why}. Leave one of them out.`);
}

/** The flags that only a seeded board can follow. */
export const SEEDED = ["board", "mines", "seed"] as const;

/** Why `--first-click` is refused beside `--start` and a file of layouts. */
export const FIRST_CLICK_OF_FILES = "--start on layouts from a file, where the rule only chooses the start";

/** The series of layouts that the board flags choose. */
export function dealFor({ board = PRESETS.expert, mines, ...rest }: BoardRequest): Deal {
  return dealOf(withMines(board, mines), rest);
}

/** A `--queue` with no value is `true`, and the address comes from the environment. */
export function queueAddress(given: unknown): string {
  const address = typeof given === "string" ? given : process.env[QUEUE_VARIABLE];
  if (!address)
    throw usageError(`No queue is named. Give --queue redis://HOST:PORT, or set ${QUEUE_VARIABLE}.`);
  return address;
}
