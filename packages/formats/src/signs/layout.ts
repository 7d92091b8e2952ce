// Gives meaning to the signs of a layout.
import {
  COVERED,
  cluesAround,
  countOf,
  InputError,
  type Layout,
  layoutOf,
  mapFromLayout,
  type Notice,
  notice,
  type Position,
} from "@sweeplab/core";
import { type Grid, gridOf, hasInnerBlanks, sizeOf, trimmed, valuesOf } from "../grid.js";
import { WrongKind } from "../refusals.js";
import { BLANK, checkSigns, countSigns, isFilled, refuse, type Table } from "../table.js";
import { SPOILERS } from "./dialects.js";

interface LayoutSigns {
  /** Its sign for a mine, as a message names it. */
  readonly name: string;
  /** A table may be of this kind if it has one of these. */
  readonly telling: RegExp;
  readonly mine: RegExp;
  /** Every other sign. A digit in it must be the square's number, but a zero may only mean that there is no mine. */
  readonly safe: RegExp;
  /** Where the signs tell them apart, those of the safe squares that are yet to be opened. */
  readonly hidden?: RegExp;
  /** Set where the signs are a position's too. */
  readonly isShared?: true;
}

const DOT_MINE: LayoutSigns = {
  name: "F, M or ?",
  telling: /^[hmf]$/i,
  mine: /^[fm?]$/i,
  safe: /^[0-8hio]$/i,
  isShared: true,
};
const BITS: LayoutSigns = { name: "1", telling: /^1$/, mine: /^1$/, safe: /^0$/ };
const STARS: LayoutSigns = { name: "* or B", telling: /^[*b]$/i, mine: /^[*b]$/i, safe: /^[0-8._o-]$/i };
const LAB_ARRAY: LayoutSigns = {
  name: "9 or -9",
  telling: /^(-?9|-[2-8])$/,
  mine: /^-?9$/,
  safe: /^(-?[0-8]|10)$/,
  hidden: /^(0|-\d)$/,
};

/** The first that fits is taken. */
const KNOWN: readonly LayoutSigns[] = [
  { name: "M", telling: /^e$/i, mine: /^[mx]$/i, safe: /^[1-8eb]$/i, isShared: true },
  {
    name: "💣",
    telling: /^[💣💥⓪①-⑧]$/u,
    mine: /^[💣💥]$/u,
    safe: /^[0-8.⓪①-⑧⬜⬛🟦]$/u,
    hidden: /^[⓪①-⑧]$/,
  },
  STARS,
  LAB_ARRAY,
  { name: "-1", telling: /^-1$/, mine: /^-1$/, safe: /^[0-8]$/ },
];

/** Each of these is more often a covered square or a flag, so the rest of the board must bear it out as a mine. */
const DOUBTFUL: readonly LayoutSigns[] = [..."MX#@"].map((name) => {
  const mine = new RegExp(`^${name}$`, "i");
  return { name, telling: mine, mine, safe: /^[0-8._ob-]$/i, isShared: true };
});

export interface LayoutReading {
  readonly layout: Layout;
  /** What a player sees, where the file also tells which squares are open, and some are. */
  readonly position: Position | null;
  readonly notes: readonly Notice[];
  readonly isShared?: true;
}

function signsOf(table: Table): LayoutSigns {
  const counts = countSigns(table);
  const present = [...counts.keys()];
  const has = (pattern: RegExp): boolean => present.some((sign) => pattern.test(sign));
  const fits = ({ mine, safe }: LayoutSigns): boolean =>
    present.every((sign) => mine.test(sign) || safe.test(sign));
  const all = [...(table.header?.mines === undefined ? [] : [DOT_MINE]), ...KNOWN, ...DOUBTFUL, BITS];
  const told = all.filter(({ telling }) => has(telling));
  // Zeros and tens alone are the lab's array of a board with no mines.
  const known =
    told.find(fits) ?? (has(/^10$/) && present.every((sign) => /^1?0$/.test(sign)) ? LAB_ARRAY : undefined);
  if (known) return known;
  const covered = [...counts].reduce(
    (sum, [sign, count]) => sum + (/^([hxu#?_□⬜-]|1[01])$/iu.test(sign) ? count : 0),
    0,
  );
  if (covered > 1 && !(has(STARS.telling) && covered < (counts.get(".") ?? 0)))
    throw new WrongKind("position");
  return told.find((signs) => KNOWN.includes(signs)) ?? STARS;
}

function numberIn(sign: string): number {
  return SPOILERS.includes(sign) ? SPOILERS.indexOf(sign) : Math.abs(Number(sign)) % 10 || 0;
}

/** A blank is a safe square where no other sign stands for an empty one. */
function gridFor(table: Table, { mine, safe, name }: LayoutSigns): Grid {
  const present = [...countSigns(table).keys()];
  const isKnown = (sign: string): boolean => mine.test(sign) || safe.test(sign);
  const expected = `This layout has ${name} for a mine, and a dot or a number elsewhere.`;
  if (!present.every(isKnown)) checkSigns(table.rows, (sign) => sign === BLANK || isKnown(sign), expected);
  const others = present.filter((sign) => !mine.test(sign));
  if (others.some((sign) => numberIn(sign) === 0)) {
    if (hasInnerBlanks(table)) checkSigns(trimmed(table), isFilled, expected);
    return gridOf(table);
  }
  // In a numbered grid, what a mine touches would be a number.
  if (others.length > 0) return gridOf(table, (sign) => !mine.test(sign));
  // Here nothing but a header tells how many spaces an editor took from the ends of the rows.
  if (table.isLoose && !table.header) sizeOf(table.rows.filter(({ signs }) => signs.length > 0));
  return gridOf(table, () => true);
}

/** Whether some mine touches no safe square, as the covered squares of a position mostly do. */
export function hasEnclosedMine({ width, height, mined }: Layout): boolean {
  const seen = { width, height, squares: Int8Array.from(mined, (mine) => (mine ? COVERED : 0)) };
  return mined.some((mine, at) => mine === 1 && cluesAround(seen, at).length === 0);
}

/** A number that disagrees with the mines shows a slip or a misreading. */
function checkNumbers(grid: Grid, numbers: Int8Array, layout: Layout, signs: LayoutSigns): void {
  const isDoubtful = DOUBTFUL.includes(signs);
  if (!numbers.some((number) => number > 0)) {
    if (isDoubtful && !numbers.includes(0)) throw new WrongKind("position");
    return;
  }
  const { squares } = mapFromLayout(layout);
  const at = numbers.findIndex(
    (number, index) => number >= (isDoubtful ? 0 : 1) && number !== -squares[index],
  );
  if (isDoubtful && (at >= 0 || (signs.name !== "M" && hasEnclosedMine(layout))))
    throw new WrongKind("position");
  if (at < 0) return;
  refuse(
    grid.rows[Math.floor(at / grid.width)].place(at % grid.width),
    `the number ${numbers[at]} has ${countOf(-squares[at], "mine")} around it. A layout must show every mine.`,
  );
}

function positionIn(
  table: Table,
  grid: Grid,
  { mines }: Layout,
  { hidden, mine }: LayoutSigns,
): Position | null {
  // A 0 alone does not show that the file tells hidden squares from open ones.
  if (!hidden || ![...countSigns(table).keys()].some((sign) => sign !== "0" && hidden.test(sign)))
    return null;
  const squares = valuesOf(grid, (sign) => (hidden.test(sign) || mine.test(sign) ? COVERED : numberIn(sign)));
  return squares.some((number) => number !== COVERED)
    ? { width: grid.width, height: grid.height, mines, squares }
    : null;
}

export function layoutOfTable(table: Table): LayoutReading {
  const signs = signsOf(table);
  const grid = gridFor(table, signs);
  const numbers = valuesOf(grid, (sign) => (signs.mine.test(sign) ? COVERED : numberIn(sign)));
  const mined = new Uint8Array(numbers.length);
  for (let at = 0; at < mined.length; at++) mined[at] = numbers[at] === COVERED ? 1 : 0;
  const layout = layoutOf(grid, mined);
  const claimed = table.header?.mines ?? layout.mines;
  if (claimed !== layout.mines) {
    if (signs.isShared) throw new WrongKind("position");
    throw new InputError(
      "uncoded",
      {},
      `The header says ${countOf(claimed, "mine")}, and the board shows ${layout.mines}.`,
    );
  }
  checkNumbers(grid, numbers, layout, signs);
  return {
    layout,
    position: positionIn(table, grid, layout, signs),
    notes: [
      ...grid.notes,
      notice(
        "read-as",
        {},
        `Read a ${grid.width}x${grid.height}/${layout.mines} layout, with ${signs.name} for a mine.`,
      ),
    ],
    isShared: signs.isShared,
  };
}
