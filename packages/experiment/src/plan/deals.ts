// Which boards a request plays, and from which start squares.
import { dealerFor } from "@sweeplab/analysis";
import {
  type Board,
  boardName,
  checkSize,
  checkSquare,
  type Deal,
  dealOf,
  defaultStart,
  type FirstClick,
  firstAlike,
  InputError,
  type Layout,
  type LayoutOptions,
  PRESETS,
  type Size,
  type Square,
  squareOf,
  withCommas,
  withMines,
} from "@sweeplab/core";
import { MOST_DEALS } from "../limits.js";
import type { RunKind } from "./spec.js";

/** By default a sweep climbs in 40 steps to this share of the squares, where no solver wins. */
const DENSEST = 0.4;
const USUAL_STEPS = 40;

/** A bare size has no mine count. */
export type BoardChoice = Size & Partial<Board>;

/** Only a sweep has a list of boards, several mine counts, densities or every start. */
export interface DealsRequest {
  readonly kind: RunKind;
  readonly board?: BoardChoice | BoardChoice[];
  /** In place of each board's own mine count. */
  readonly mines?: readonly number[];
  /** The same, as percentages of the squares. */
  readonly density?: readonly number[];
  readonly firstClick?: FirstClick;
  readonly start?: Square | "all";
  readonly seed?: number;
  readonly noGuess?: boolean;
}

function usualMineCounts({ width, height }: Size): number[] {
  const most = Math.floor(DENSEST * width * height);
  const step = Math.ceil(most / USUAL_STEPS);
  return most === 0 ? [0] : Array.from({ length: Math.floor(most / step) }, (_, at) => (at + 1) * step);
}

/** A half rounds up, also where binary arithmetic leaves it a hair short. */
function minesAt({ width, height }: Size, percent: number): number {
  return Math.round(Number(((width * height * percent) / 100).toPrecision(12)));
}

/** A preset is also the name of a size, so a sweep may climb through its mine counts. Any other count would be ignored. */
function refuseUnusedCount({ width, height, mines }: BoardChoice): void {
  if (mines === undefined) return;
  const name = boardName({ width, height, mines });
  if (Object.values(PRESETS).map(boardName).includes(name)) return;
  const text = `A sweep of one board plays a range of mine counts, and not just the ${mines} of ${name}.`;
  const remedy = "Give the board no count, or list the counts in mines.";
  throw new InputError("unused-mine-count", { width, height, mines }, text, remedy);
}

function* boardsOf({ kind, board, mines, density, start }: DealsRequest): Generator<Board> {
  if (mines && density) {
    const text = "The options density and mines both set the mines.";
    throw new InputError("mines-and-density", {}, text, "Leave one of them out.");
  }
  const hasNothingToVary = kind === "sweep" && !Array.isArray(board) && start !== "all" && !mines && !density;
  for (const choice of [board ?? (kind === "sweep" ? PRESETS.lab : PRESETS.expert)].flat()) {
    checkSize(choice);
    if (hasNothingToVary) refuseUnusedCount(choice);
    const counts = hasNothingToVary
      ? usualMineCounts(choice)
      : (mines ?? density?.map((percent) => minesAt(choice, percent)) ?? [choice.mines]);
    for (const count of counts) yield withMines(choice, count);
  }
}

/** Every square of a board, or only the first of those that are alike by its mirrors and turns. */
function* everyStart(size: Size, skipsAlike: boolean): Generator<Square> {
  for (let index = 0; index < size.width * size.height; index++) {
    const square = squareOf(size, index);
    if (!skipsAlike || String(firstAlike(size, square)) === String(square)) yield square;
  }
}

/**
 * Board by board, and within a board by start square. A board that comes twice is played once. `skipsAlike`
 * suits solvers that play a mirrored board as well as the board itself.
 */
export function seededDeals(request: DealsRequest, skipsAlike = true): Deal[] {
  const { firstClick, start, seed, noGuess } = request;
  const deals = new Map<string, Deal>();
  for (const board of boardsOf(request)) {
    for (const square of start === "all" ? everyStart(board, skipsAlike) : [start]) {
      deals.set(`${boardName(board)} ${square}`, dealOf(board, { firstClick, start: square, seed, noGuess }));
      if (deals.size <= MOST_DEALS) continue;
      const text = `A sweep plays at most ${withCommas(MOST_DEALS)} boards, and each mine count and start square is one.`;
      throw new InputError("too-many-boards", { most: MOST_DEALS }, text, "Choose fewer or smaller boards.");
    }
  }
  return [...deals.values()];
}

/** Refuses a deal whose first no-guess layout cannot be found. The densest are the likeliest to fail, so they go first. */
export function checkNoGuessDeals(deals: readonly Deal[]): void {
  const densityOf = ({ board }: Deal): number => board.mines / (board.width * board.height);
  const sought = deals.filter(({ noGuess }) => noGuess).sort((a, b) => densityOf(b) - densityOf(a));
  for (const deal of sought) dealerFor(deal).layout(0);
}

/**
 * Layouts from files were dealt by no rule of ours, so a rule only chooses their unprotected start. Where nothing
 * chooses it, it is the first layout's own.
 */
export function dealOfLayouts(
  layouts: readonly (Board & Pick<Layout, "start">)[],
  options: LayoutOptions,
): Deal {
  const own = options.firstClick === undefined ? layouts[0].start : undefined;
  const start = options.start ?? own ?? defaultStart(layouts[0], options.firstClick ?? "any");
  const deal = dealOf(layouts[0], { firstClick: "any", start, seed: 0 });
  for (const layout of layouts) checkSquare(layout, ...deal.start);
  return deal;
}

/** The different texts that some deals give, in order. */
export function distinct(deals: readonly Deal[], textOf: (deal: Deal) => string): string[] {
  return [...new Set(deals.map(textOf))];
}
