import { isDeepStrictEqual } from "node:util";
import {
  createMap,
  FILLS,
  FLOOD_FILLS,
  type FloodFill,
  generateLayout,
  HIDDEN_EMPTY,
  type Layout,
  layoutOf,
  type MineMap,
  mapFromLayout,
  openAt,
  type Square,
  WorkList,
  withCommas,
} from "@sweeplab/core";
import { measure, printTable, withError } from "./measure.js";

/** Small boards are timed many at once, so that reading the clock is no part of the time. */
const LEAST_SQUARES = 40_000;

const DENSITIES: readonly number[] = [0, 0.05, 0.12, 0.2];

/** A shared machine's speed drifts. So the fills take turns, and each is given its best round. */
const ROUNDS = 3;

interface FillTime {
  /** For each opened square. */
  readonly nanos: number;
  readonly text: string;
  readonly peak: number;
}

/** A board before and after all its openings are opened. */
interface FilledBoard {
  readonly hidden: MineMap;
  /** One square in each opening. */
  readonly starts: readonly Square[];
  readonly opened: MineMap;
}

/** Walls on every fourth row, with a gap at alternate ends, leave one winding line of empty squares. */
function corridor(side: number): Layout {
  const mined = new Uint8Array(side * side);
  for (let row = 3; row < side; row += 4) {
    const first = row * side + (row % 8 === 3 ? 0 : 3);
    mined.fill(1, first, first + side - 3);
  }
  return layoutOf({ width: side, height: side }, mined);
}

function caseOf(layout: Layout): FilledBoard {
  const opened = mapFromLayout(layout);
  const starts: Square[] = [];
  opened.squares.forEach((value, index) => {
    if (value !== HIDDEN_EMPTY) return;
    starts.push([Math.floor(index / layout.width), index % layout.width]);
    openAt(opened, ...starts[starts.length - 1]);
  });
  return { hidden: mapFromLayout(layout), starts, opened };
}

/** Null where the call stack gives out. */
function timeFill(name: FloodFill, cases: readonly FilledBoard[], seconds: number): FillTime | null {
  const fill = FILLS[name];
  const work = new WorkList();
  const maps = cases.map(({ hidden }) => createMap(hidden.width, hidden.height));
  let squares = 0;
  let peak = 0;
  const beforeEach = (): void => {
    for (let i = 0; i < maps.length; i++) maps[i].squares.set(cases[i].hidden.squares);
  };
  const openAll = (): void => {
    squares = 0;
    for (let i = 0; i < maps.length; i++) {
      for (const start of cases[i].starts) {
        squares += fill(maps[i], start[0], start[1], work);
        peak = Math.max(peak, work.peak);
      }
    }
  };
  try {
    const timing = measure(openAll, seconds, { beforeEach });
    if (maps.some((map, i) => !isDeepStrictEqual(map.squares, cases[i].opened.squares)))
      throw new Error(`The ${name} fill disagrees with the others.`);
    const nanos = (1e6 * timing.millis) / squares;
    return { nanos, text: withError(nanos, timing), peak };
  } catch (error) {
    if (name === "recursive" && error instanceof RangeError) return null;
    throw error;
  }
}

function timeFills(cases: readonly FilledBoard[], seconds: number): (FillTime | null)[] {
  const rounds = Array.from({ length: ROUNDS }, () =>
    FLOOD_FILLS.map((name) => timeFill(name, cases, seconds / ROUNDS)),
  );
  return FLOOD_FILLS.map(
    (_, at) => rounds.flatMap((round) => round[at] ?? []).sort((a, b) => a.nanos - b.nanos)[0] ?? null,
  );
}

function largestForRecursion(): number {
  let fits = 1;
  let fails = 2000;
  while (fails - fits > 1) {
    const side = (fits + fails) >> 1;
    try {
      openAt(createMap(side, side), 0, 0, "recursive");
      fits = side;
    } catch {
      fails = side;
    }
  }
  return fits;
}

export function benchFloodFill(sides: readonly number[], seconds: number): void {
  const rows: string[][] = [];
  for (const side of sides) {
    const copies = Math.ceil(LEAST_SQUARES / (side * side));
    const kinds = DENSITIES.map((density): [string, (game: number) => Layout] => [
      density === 0 ? "empty" : `${100 * density}% mines`,
      (game) =>
        generateLayout({ width: side, height: side, mines: Math.round(density * side * side) }, { game }),
    ]);
    for (const [kind, deal] of [...kinds, ["corridor", () => corridor(side)] as const]) {
      const cases = Array.from({ length: copies }, (_, game) => caseOf(deal(game)));
      const results = timeFills(cases, seconds);
      const [recursive, stack] = results;
      results.forEach((result, at) => {
        const ratio = (base: FillTime | null): string =>
          base && result ? (base.nanos / result.nanos).toFixed(2) : "-";
        const figures = result
          ? [result.text, ratio(recursive), ratio(stack), withCommas(result.peak)]
          : ["out of stack", "-", "-", "-"];
        rows.push([at === 0 ? `${side}x${side} ${kind}` : "", FLOOD_FILLS[at], ...figures]);
      });
    }
  }
  const headings = [
    "Board",
    "Fill",
    "ns a square",
    "Speed to recursive",
    "Speed to stack",
    "Peak depth or list",
  ];
  printTable(
    "Flood fills: every opening of each board is opened, and all four leave the same board",
    headings,
    rows,
    2,
  );
  const side = largestForRecursion();
  console.log(`Recursion opens an empty ${side}x${side} board, and gives out at ${side + 1}x${side + 1}.\n`);
}
