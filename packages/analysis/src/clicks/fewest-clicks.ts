// The fewest clicks that clear a layout, with flags and chords, for a player who knows where every mine is. No quick way is
// known to find the true fewest. This takes the best of the greedy method's eight plays, and then shortens it.
import { type Click, type Layout, squareOf } from "@sweeplab/core";
import { anneal } from "./anneal.js";
import { greedyChords } from "./greedy.js";
import { Terrain } from "./terrain.js";

/** No replay has a larger board, and this one takes a few seconds. */
const MOST_SQUARES = 256 * 256;

/** The figures of a layout that players compare. All are null on a board that is too large. */
export interface LayoutFigures {
  readonly openings: number | null;
  readonly islands: number | null;
  readonly fewestClicks: number | null;
  /** That many clicks, which win the layout. */
  readonly fewestClicksPlay: readonly Click[] | null;
}

/** The squares by rows or by columns, from each corner. */
function ordersOf({ width, height, mined }: Layout): number[][] {
  return Array.from({ length: 8 }, (_, turn) =>
    Array.from(mined, (_, rank) => {
      const [row, col] =
        turn & 4 ? [rank % height, Math.floor(rank / height)] : [Math.floor(rank / width), rank % width];
      return (turn & 1 ? height - 1 - row : row) * width + (turn & 2 ? width - 1 - col : col);
    }),
  );
}

/** The clicks that clear a layout with some chords. Each chain of them is followed to its end before the next is started. */
function playOf(terrain: Terrain, chords: readonly number[]): Click[] {
  const { layout, around, minesAround, openings, openingsAt } = terrain;
  const clicks: Click[] = [];
  const unplayed = new Set(chords);
  /** By square: 1 on a safe square that is open, and on a mine that is flagged. */
  const isDone = new Uint8Array(around.length);
  const ready: number[] = [];
  const uncover = (square: number): void => {
    if (isDone[square]) return;
    for (const opened of terrain.isZero(square) ? openings[openingsAt[square][0]] : [square]) {
      isDone[opened] = 1;
      if (unplayed.delete(opened)) ready.push(opened);
    }
  };
  const click = (action: Click[0], square: number): void => {
    clicks.push([action, ...squareOf(layout, square)]);
    for (const changed of action === "chord" ? around[square] : [square]) uncover(changed);
  };
  const squares = [...around.keys()];
  const starts = [
    ...squares.filter((square) => terrain.isZero(square)),
    ...chords,
    ...squares.filter((square) => terrain.isInland(square)),
  ];
  for (const start of starts) {
    if (!isDone[start]) click("open", start);
    for (let chord = ready.pop(); chord !== undefined; chord = ready.pop()) {
      if (around[chord].every((near) => isDone[near] || layout.mined[near])) continue;
      for (const mine of minesAround[chord]) if (!isDone[mine]) click("flag", mine);
      click("chord", chord);
    }
  }
  return clicks;
}

export function layoutFigures(layout: Layout): LayoutFigures {
  if (layout.mined.length > MOST_SQUARES)
    return { openings: null, islands: null, fewestClicks: null, fewestClicksPlay: null };
  const terrain = new Terrain(layout);
  const withPlay = (chords: readonly number[]): { chords: readonly number[]; play: Click[] } => ({
    chords,
    play: playOf(terrain, chords),
  });
  const [greedy] = ordersOf(layout)
    .map((order) => withPlay(greedyChords(terrain, order)))
    .sort((a, b) => a.play.length - b.play.length);
  const annealed = withPlay(anneal(terrain, greedy.chords));
  const { play } = annealed.play.length < greedy.play.length ? annealed : greedy;
  return {
    openings: terrain.openings.length,
    islands: terrain.countIslands(),
    fewestClicks: play.length,
    fewestClicksPlay: play,
  };
}
