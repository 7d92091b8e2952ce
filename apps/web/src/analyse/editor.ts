// The position that is being analysed, with its history. The address follows it, and it follows the address.
import { batch, type Signal, signal } from "@preact/signals";
import {
  COVERED,
  isValid,
  messageOf,
  type Position,
  type PositionDraft,
  type Size,
  type Square,
} from "@sweeplab/core";
import { analysisQuery, readAnalysisLinks } from "@sweeplab/formats";
import type { Shot } from "../engine/read-file.js";
import { checkFits } from "../limits.js";
import { go, screenInAddress, trouble } from "../route.js";

/** Where a position came from, for as long as it is that board. */
export interface Source {
  readonly notes: readonly string[];
  readonly shot?: Shot;
}

interface State {
  readonly draft: PositionDraft;
  readonly source: Source | null;
}

/** What a square can be set to. */
export type Sign = number | "covered" | "flag";

/** A game in which no clue proves anything by itself, and a named pattern does. */
const EXAMPLE_ROWS = [
  "HHHHHHHHHHHHHH",
  "HHHHHHHHHHHHHH",
  "HHHHHHHHHHHHHH",
  "HHH11122211HHH",
  "HHH10000001HHH",
  "HHH10001222HHH",
  "HHH10001HH4HHH",
  "HHH2101233HHHH",
  "HHHH101H113HHH",
  "HHH21011101HHH",
];
export const EXAMPLE: Position = {
  width: EXAMPLE_ROWS[0].length,
  height: EXAMPLE_ROWS.length,
  mines: 26,
  squares: Int8Array.from(EXAMPLE_ROWS.join(""), (sign) => (sign === "H" ? COVERED : Number(sign))),
  flags: [],
};

export const state: Signal<State> = signal({ draft: EXAMPLE, source: null });
export const past: Signal<readonly State[]> = signal([]);
export const future: Signal<readonly State[]> = signal([]);

export function isPosition(draft: PositionDraft): draft is Position {
  return draft.mines !== undefined;
}

/** What the address holds. A position has none until its mine total is known. */
export function fragment(): string {
  const { draft } = state.value;
  return isPosition(draft) ? analysisQuery(draft) : "analyse";
}

/** With `joinsLast`, one undo takes it back together with the last change, as for a stroke of the pointer. */
function change(next: State, joinsLast = false): void {
  batch(() => {
    if (!joinsLast) past.value = [...past.value, state.value];
    future.value = [];
    state.value = next;
    go(fragment(), joinsLast);
  });
}

export function load(draft: PositionDraft, source: Source | null = null): void {
  change({ draft, source });
}

function travel(from: Signal<readonly State[]>, to: Signal<readonly State[]>): void {
  const next = from.value.at(-1);
  if (next === undefined) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, state.value];
    state.value = next;
    go(fragment());
  });
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}

export function signAt({ width, squares, flags = [] }: PositionDraft, [row, col]: Square): Sign {
  const number = squares[row * width + col];
  return number !== COVERED
    ? number
    : flags.some((flag) => flag[0] === row && flag[1] === col)
      ? "flag"
      : "covered";
}

/** Says whether that changed the square. A square that was in doubt is so no longer. */
export function setSquare(square: Square, sign: Sign, joinsLast = false): boolean {
  const { draft, source } = state.value;
  const others = (squares: readonly Square[] = []): Square[] =>
    squares.filter((each) => String(each) !== String(square));
  const shot = source?.shot && { ...source.shot, doubtful: others(source.shot.doubtful) };
  if (signAt(draft, square) === sign && shot?.doubtful.length === source?.shot?.doubtful.length) return false;
  const squares = draft.squares.with(
    square[0] * draft.width + square[1],
    typeof sign === "number" ? sign : COVERED,
  );
  const flags = [...others(draft.flags), ...(sign === "flag" ? [square] : [])];
  change({ draft: { ...draft, squares, flags }, source: source && { ...source, shot } }, joinsLast);
  return true;
}

export function setMines(mines: number): void {
  change({ ...state.value, draft: { ...state.value.draft, mines } });
}

/** Keeps the squares that still fit. */
export function resize(size: Size): void {
  const { draft } = state.value;
  const { width, height } = size;
  const squares = new Int8Array(width * height).fill(COVERED);
  for (let row = 0; row < Math.min(height, draft.height); row++)
    squares.set(
      draft.squares.subarray(row * draft.width, row * draft.width + Math.min(width, draft.width)),
      row * width,
    );
  const mines = draft.mines === undefined ? undefined : Math.min(draft.mines, squares.length);
  load({ width, height, mines, squares, flags: draft.flags?.filter((flag) => isValid(size, ...flag)) });
}

/** Takes the position from a link that was opened, or from a step Back. */
export function followAddress(): void {
  if (screenInAddress() !== "analyse" || location.hash === `#${fragment()}`) return;
  try {
    const [linked] = readAnalysisLinks(location.search + location.hash);
    if (linked === undefined) {
      go(fragment(), true);
      return;
    }
    checkFits(linked);
    const isLinked = (known?: State): boolean =>
      known !== undefined && isPosition(known.draft) && location.hash === `#${analysisQuery(known.draft)}`;
    if (isLinked(past.value.at(-1))) undo();
    else if (isLinked(future.value.at(-1))) redo();
    else {
      past.value = [...past.value, state.value];
      change({ draft: linked, source: null }, true);
    }
  } catch (error) {
    trouble.value = messageOf(error);
  }
}
