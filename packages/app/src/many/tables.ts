// Many games as tables of plain cells. Each front end escapes them and lays them out in its own way.
import { boardName, type Cell, type Column, countOf, type Table, tableOf, withCommas } from "@sweeplab/core";
import { PATTERN_NAMES } from "../drill/words.js";
import type { GameRow } from "./rows.js";
import type { BoardSummary, Figures, Period, Speeds, Summary } from "./summary.js";

/** A table with its title, and a key to its columns. */
export interface Section {
  readonly title: string;
  readonly table: Table;
  readonly key: string;
}

const NONE = "-";

function fixed(value: number | null, digits: number): string {
  return value?.toFixed(digits) ?? NONE;
}

function percent(share: number | null): string {
  return share === null ? NONE : `${Math.round(100 * share)}%`;
}

function points(share: number | null): string {
  return fixed(share === null ? null : 100 * share, 1);
}

function dayOf(date: string | null): string {
  return date?.slice(0, 10) ?? NONE;
}

function resultOf({ outcome, lostByLuck, aids, ungraded }: GameRow): string {
  const result = lostByLuck === null ? outcome : lostByLuck ? "bad luck" : "own loss";
  return aids.length > 0 || ungraded ? `${result}*` : result;
}

export function gamesSection(rows: readonly GameRow[]): Section {
  const columns: Column<GameRow>[] = [
    ["Board", ({ board }) => boardName(board), true],
    ["Result", resultOf, true],
    ["Time", ({ seconds }) => fixed(seconds, 2)],
    ["3BV/s", ({ bbbvPerSecond }) => fixed(bbbvPerSecond, 2)],
    ["Eff.", ({ efficiency }) => percent(efficiency)],
    ["Mistakes", ({ misses, cost }) => (cost === null ? NONE : String(misses.length))],
    ["Cost", ({ cost }) => points(cost)],
    ["Game", ({ file }) => file, true],
  ];
  const star = rows.some((row) => resultOf(row).endsWith("*"))
    ? " A * marks a game with aids, or in an unfair mode."
    : "";
  const key = `Eff. is the 3BV cleared for each click. Cost is the chance to win that was given away, in points.${star}`;
  return { title: "Games", table: tableOf(columns, rows), key };
}

const FIGURES: readonly Column<Figures & Speeds>[] = [
  ["Games", ({ games }) => withCommas(games)],
  ["Wins", ({ wins }) => withCommas(wins)],
  ["Rate", ({ winRate }) => percent(winRate)],
  ["Best", ({ bestSeconds }) => fixed(bestSeconds, 2)],
  ["Median", ({ medianSeconds }) => fixed(medianSeconds, 2)],
  ["3BV/s", ({ bbbvPerSecond }) => fixed(bbbvPerSecond, 2)],
  ["Eff.", ({ efficiency }) => percent(efficiency)],
  ["Own", ({ ownLossShare }) => percent(ownLossShare)],
  ["Cost", ({ costPerGame }) => points(costPerGame)],
];

function trendSection({ board, trend }: BoardSummary): Section {
  const isDated = trend[0].from !== null;
  const period: Column<Period> = isDated
    ? ["From", ({ from }) => dayOf(from), true]
    : ["Part", (_, at) => String(at + 1), true];
  const key = isDated ? "" : "Not every game has a date, so they are in the order of their files.";
  return { title: `The trend on ${boardName(board)}`, table: tableOf([period, ...FIGURES], trend), key };
}

/** The sections that have any rows. */
export function summarySections({ boards, missed, pausedOn }: Summary): Section[] {
  const pattern: Column<{ readonly pattern: keyof typeof PATTERN_NAMES }> = [
    "Pattern",
    (row) => PATTERN_NAMES[row.pattern],
    true,
  ];
  const sections: Section[] = [
    {
      title: "By board",
      table: tableOf([["Board", ({ board }) => boardName(board), true], ...FIGURES], boards),
      key: "Rate is of the finished games. Times, 3BV/s and Eff. are of the wins that had no aid. Own is the share of the losses that ended on a mistake. Cost is the mean for a game.",
    },
    ...boards.filter(({ trend }) => trend.length > 0).map(trendSection),
    {
      title: "What your mistakes missed",
      table: tableOf(
        [
          pattern,
          ["Mistakes", ({ count }) => withCommas(count)],
          ["Mean cost", ({ cost, count }) => points(cost / count)],
        ],
        missed,
      ),
      key: "",
    },
    {
      title: "What you paused on",
      table: tableOf(
        [
          pattern,
          ["Pauses", ({ count }) => withCommas(count)],
          ["Median seconds", ({ medianSeconds }) => fixed(medianSeconds, 2)],
        ],
        pausedOn,
      ),
      key: "These are the three longest pauses of each game.",
    },
  ];
  return sections.filter(({ table }) => table.rows.length > 0);
}

/** What matters most about all the games, in a sentence or two. */
export function headlineOf({ games, wins, losses, gradedLosses, ownLosses }: Summary): string {
  const unfinished = games - wins - losses;
  const counts = `${withCommas(wins)} won, ${withCommas(losses)} lost${unfinished > 0 ? `, ${withCommas(unfinished)} unfinished` : ""}`;
  const graded = `${gradedLosses < losses ? "graded " : ""}loss`;
  const own =
    gradedLosses === 0
      ? ""
      : ` ${withCommas(ownLosses)} of ${countOf(gradedLosses, graded, `${graded}es`)} ended on a mistake.`;
  return `${countOf(games, "game")}: ${counts}.${own}`;
}

/** A game as a row of a spreadsheet, by the names of its columns. */
export function fieldsOf({
  file,
  date,
  board,
  aids,
  misses,
  pauses: _,
  ...figures
}: GameRow): Record<string, Cell> {
  const missed = misses.map(({ pattern }) => PATTERN_NAMES[pattern]).join("; ");
  return { file, date, ...board, ...figures, mistakes: misses.length, missed, aids: aids.join("; ") };
}
