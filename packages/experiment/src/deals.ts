// Which seeded boards a request plays, and the flags that would choose them again.
import {
  type Board,
  boardName,
  checkSize,
  type Deal,
  dealOf,
  type FirstClick,
  InputError,
  PRESETS,
  type Size,
  type Square,
  withCommas,
  withMines,
} from "@sweeplab/core";
import { MOST_DEALS } from "./limits.js";
import type { RunKind } from "./spec.js";
import { distinctStarts } from "./starts.js";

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

/** Whether a sweep was given nothing to vary, and so climbs through the mine counts of its one board. */
export function sweepsUsualCounts({ kind, board, mines, density, start }: DealsRequest): boolean {
  return kind === "sweep" && !Array.isArray(board) && start !== "all" && !mines && !density;
}

function* boardsOf(request: DealsRequest): Generator<Board> {
  const { kind, board = kind === "sweep" ? PRESETS.lab : PRESETS.expert, mines, density } = request;
  if (mines && density)
    throw new InputError(
      "uncoded",
      {},
      "--density does not go with --mines, since both set the mines. Leave one of them out.",
    );
  for (const choice of [board].flat()) {
    checkSize(choice);
    const counts = sweepsUsualCounts(request)
      ? usualMineCounts(choice)
      : (mines ?? density?.map((percent) => minesAt(choice, percent)) ?? [choice.mines]);
    for (const count of counts) yield withMines(choice, count);
  }
}

/** Board by board, and within a board by start square. A board that comes twice is played once. */
export function seededDeals(request: DealsRequest): Deal[] {
  const { firstClick, start, seed } = request;
  const deals = new Map<string, Deal>();
  for (const board of boardsOf(request)) {
    for (const square of start === "all" ? distinctStarts(board) : [start]) {
      deals.set(`${boardName(board)} ${square}`, dealOf(board, { firstClick, start: square, seed }));
      if (deals.size <= MOST_DEALS) continue;
      throw new InputError(
        "uncoded",
        {},
        `A sweep plays at most ${withCommas(MOST_DEALS)} boards, and each mine count and start square is one. Choose fewer or smaller boards.`,
      );
    }
  }
  return [...deals.values()];
}

/** The different texts that some deals give, in order. */
export function distinct(deals: readonly Deal[], textOf: (deal: Deal) => string): string[] {
  return [...new Set(deals.map(textOf))];
}

/** As `sweep --mines` takes them. */
function mineCountsText(deals: readonly Deal[]): string {
  const counts = [...new Set(deals.map(({ board }) => board.mines))];
  const step = counts[1] - counts[0];
  if (!(step > 0) || counts.some((count, at) => count !== counts[0] + at * step)) return counts.join(", ");
  return `${counts[0]}..${counts.at(-1)}${step > 1 ? `:${step}` : ""}`;
}

/** `--board`, with whatever sets its mines. */
export function boardWords(deals: readonly Deal[], { kind, mines, density, start }: DealsRequest): string[] {
  const boards = distinct(deals, ({ board }) => boardName(board));
  const sizes = distinct(deals, ({ board }) => `${board.width}x${board.height}`);
  if (density) return ["--board", sizes.join(), "--density", density.join()];
  const hasOwnCounts = kind !== "sweep" || (!mines && (start === "all" || sizes.length > 1));
  return ["--board", ...(hasOwnCounts ? [boards.join()] : [sizes.join(), "--mines", mineCountsText(deals)])];
}
