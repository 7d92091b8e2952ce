// What many games have in common: for all of them, for each board, and for each period of a board's games.
import { type Board, boardName, groupsOf, sumOf } from "@sweeplab/core";
import { type Interval, wilsonInterval } from "@sweeplab/core/intervals";
import type { GameRow, Miss } from "./rows.js";

/** A figure is null where there is no game to take it from. */
export interface Figures {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  /** Of the finished games, with its 95% interval. */
  readonly winRate: number | null;
  readonly interval: Interval | null;
  /** The losses that have grades, those of them whose fatal click was a mistake, and the share of those. */
  readonly gradedLosses: number;
  readonly ownLosses: number;
  readonly ownLossShare: number | null;
  /** The mean chance to win that a game's guesses gave away. */
  readonly costPerGame: number | null;
}

/** These come from the fair wins that had no aid. */
export interface Speeds {
  readonly bestSeconds: number | null;
  readonly medianSeconds: number | null;
  readonly bbbvPerSecond: number | null;
  readonly efficiency: number | null;
}

export interface Habits {
  /** The mistakes by what they overlooked, with the commonest first. `cost` is their sum. */
  readonly missed: readonly (Miss & { readonly count: number })[];
  /** The longest pauses of each game by what the next move took, with the commonest first. */
  readonly pausedOn: readonly {
    readonly pattern: Miss["pattern"];
    readonly count: number;
    readonly medianSeconds: number | null;
  }[];
}

/** Some of a board's games in a row. The dates are those of its first and its last. */
export interface Period extends Figures, Speeds {
  readonly from: string | null;
  readonly to: string | null;
}

export interface BoardSummary extends Figures, Speeds, Habits {
  readonly board: Board;
  /** In order of date if every game has one, and otherwise in the order given. Empty for only a few games. */
  readonly trend: readonly Period[];
}

export interface Summary extends Figures, Habits {
  /** The most played comes first. */
  readonly boards: readonly BoardSummary[];
}

const MOST_PERIODS = 5;
const FEWEST_IN_PERIOD = 3;

function meanOf(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : sumOf(known) / known.length;
}

function medianOf(values: readonly number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  return meanOf(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

function figuresOf(rows: readonly GameRow[]): Figures {
  const [wins, losses] = ["won", "lost"].map(
    (wanted) => rows.filter(({ outcome }) => outcome === wanted).length,
  );
  return {
    games: rows.length,
    wins,
    losses,
    winRate: wins + losses === 0 ? null : wins / (wins + losses),
    interval: wins + losses === 0 ? null : wilsonInterval(wins, wins + losses),
    gradedLosses: rows.filter(({ lostByLuck }) => lostByLuck !== null).length,
    ownLosses: rows.filter(({ lostByLuck }) => lostByLuck === false).length,
    ownLossShare: meanOf(rows.map(({ lostByLuck }) => (lostByLuck === null ? null : Number(!lostByLuck)))),
    costPerGame: meanOf(rows.map(({ cost }) => cost)),
  };
}

function speedsOf(rows: readonly GameRow[]): Speeds {
  const wins = rows.filter(
    ({ outcome, aids, ungraded }) => outcome === "won" && aids.length === 0 && !ungraded,
  );
  const times = wins.flatMap(({ seconds }) => seconds ?? []).sort((a, b) => a - b);
  return {
    bestSeconds: times[0] ?? null,
    medianSeconds: medianOf(times),
    bbbvPerSecond: meanOf(wins.map(({ bbbvPerSecond }) => bbbvPerSecond)),
    efficiency: meanOf(wins.map(({ efficiency }) => efficiency)),
  };
}

function habitsOf(rows: readonly GameRow[]): Habits {
  const misses = rows.flatMap((row) => row.misses);
  const pauses = rows.flatMap((row) =>
    row.pauses.flatMap(({ pattern, seconds }) => (pattern ? { pattern, seconds } : [])),
  );
  return {
    missed: groupsOf(misses, ({ pattern }) => pattern)
      .map((alike) => ({
        pattern: alike[0].pattern,
        count: alike.length,
        cost: sumOf(alike.map(({ cost }) => cost)),
      }))
      .sort((a, b) => b.count - a.count || b.cost - a.cost),
    pausedOn: groupsOf(pauses, ({ pattern }) => pattern)
      .map((alike) => ({
        pattern: alike[0].pattern,
        count: alike.length,
        medianSeconds: medianOf(alike.map(({ seconds }) => seconds)),
      }))
      .sort((a, b) => b.count - a.count),
  };
}

function trendOf(rows: readonly GameRow[]): Period[] {
  const count = Math.min(MOST_PERIODS, Math.floor(rows.length / FEWEST_IN_PERIOD));
  if (count < 2) return [];
  const hasDates = rows.every(({ date }) => date !== null);
  const timeOf = ({ date }: GameRow): number => (hasDates ? Date.parse(`${date}Z`) : 0);
  const ordered = [...rows].sort((a, b) => timeOf(a) - timeOf(b));
  const startOf = (nth: number): number => Math.floor((nth * rows.length) / count);
  return Array.from({ length: count }, (_, nth) => {
    const some = ordered.slice(startOf(nth), startOf(nth + 1));
    const [from, to] = [some[0], some[some.length - 1]].map(({ date }) => (hasDates ? date : null));
    return { from, to, ...figuresOf(some), ...speedsOf(some) };
  });
}

export function summarize(rows: readonly GameRow[]): Summary {
  const boards = groupsOf(rows, ({ board }) => boardName(board))
    .map((some) => ({
      board: some[0].board,
      ...figuresOf(some),
      ...speedsOf(some),
      trend: trendOf(some),
      ...habitsOf(some),
    }))
    .sort((a, b) => b.games - a.games);
  return { ...figuresOf(rows), ...habitsOf(rows), boards };
}
