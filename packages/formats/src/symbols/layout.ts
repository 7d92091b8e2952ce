// Gives meaning to the symbols of a layout.

import {
  boardName,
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
import {
  BLANK,
  type CellTable,
  checkSymbols,
  countWhere,
  hasBlanks,
  hasCells,
  isFilled,
} from "../cell-table.js";
import { checkedSize, type Grid, gridOf, hasInnerBlanks, trimmed, valuesOf } from "../grid.js";
import { ANYWHERE } from "../margins.js";
import { faultAt, wrongKind } from "../refusals.js";
import { SPOILERS } from "./dialects.js";
import { remarkIn } from "./remarks.js";

interface LayoutSymbols {
  /** Its symbol for a mine, as a message names it. */
  readonly name: string;
  /** A table may be of this kind if it has one of these. */
  readonly marker: RegExp;
  readonly mine: RegExp;
  /** Every other symbol. A digit in it must be the square's number, but a zero may only mean that there is no mine. */
  readonly safe: RegExp;
  /** Where the symbols tell them apart, those of the safe squares that are yet to be opened. */
  readonly hidden?: RegExp;
  /** Set where the symbols are a position's too. */
  readonly mayBePosition?: true;
}

/** A `.mine` file. */
const DOT_MINE: LayoutSymbols = {
  name: "F, M or ?",
  marker: /^[hmf]$/i,
  mine: /^[fm?]$/i,
  safe: /^[0-8hio]$/i,
  mayBePosition: true,
};
const BITS: LayoutSymbols = { name: "1", marker: /^1$/, mine: /^1$/, safe: /^0$/ };
const STARS: LayoutSymbols = { name: "* or B", marker: /^[*b]$/i, mine: /^[*b]$/i, safe: /^[0-8._o-]$/i };
const LAB_ARRAY: LayoutSymbols = {
  name: "9 or -9",
  marker: /^(-?9|-[2-8])$/,
  mine: /^-?9$/,
  safe: /^(-?[0-8]|10)$/,
  hidden: /^(0|-\d)$/,
};

/** The first that fits is taken. */
const KNOWN: readonly LayoutSymbols[] = [
  { name: "M", marker: /^e$/i, mine: /^[mx]$/i, safe: /^[1-8eb]$/i, mayBePosition: true },
  {
    name: "💣",
    marker: /^[💣💥⓪①-⑧]$/u,
    mine: /^[💣💥]$/u,
    safe: /^[0-8.⓪①-⑧⬜⬛🟦]$/u,
    hidden: /^[⓪①-⑧]$/,
  },
  STARS,
  LAB_ARRAY,
  { name: "-1", marker: /^-1$/, mine: /^-1$/, safe: /^[0-8]$/ },
];

/** Each of these is more often a covered square or a flag, so it is a mine only if every number agrees with that. */
const AMBIGUOUS: readonly LayoutSymbols[] = [..."MX#@"].map((name) => {
  const mine = new RegExp(`^${name}$`, "i");
  return { name, marker: mine, mine, safe: /^[0-8._ob-]$/i, mayBePosition: true };
});

export interface LayoutReading {
  readonly layout: Layout;
  /** What a player sees, where the file also tells which squares are open, and some are. */
  readonly position: Position | null;
  readonly notes: readonly Notice[];
  readonly mayBePosition?: true;
  /** Set where the file is a game in play that shows its mines too, as when a player has flagged them all. */
  readonly isInPlay?: boolean;
  /** Why it is not sure which cells are the board. */
  readonly doubt?: InputError;
}

function symbolsOf(table: CellTable): LayoutSymbols {
  const { counts } = table;
  const present = [...counts.keys()];
  const has = (pattern: RegExp): boolean => present.some((symbol) => pattern.test(symbol));
  const fits = ({ mine, safe }: LayoutSymbols): boolean =>
    present.every((symbol) => mine.test(symbol) || safe.test(symbol));
  const all = [...(table.header?.mines === undefined ? [] : [DOT_MINE]), ...KNOWN, ...AMBIGUOUS, BITS];
  const candidates = all.filter(({ marker }) => has(marker));
  // Zeros and tens alone are the lab's array of a board with no mines.
  const known =
    candidates.find(fits) ??
    (has(/^10$/) && present.every((symbol) => /^1?0$/.test(symbol)) ? LAB_ARRAY : undefined);
  if (known) return known;
  // Nothing fits. With several symbols that stand for covered squares elsewhere, this is a position. Otherwise the nearest
  // kind of layout is taken, so that its error names the symbol that does not belong.
  const covered = countWhere(table, (symbol) => /^([hxu#?_□⬜-]|1[01])$/iu.test(symbol));
  if (covered > 1 && !(has(STARS.marker) && covered < (counts.get(".") ?? 0))) throw wrongKind("position");
  return candidates.find((symbols) => KNOWN.includes(symbols)) ?? STARS;
}

/** The number that a symbol shows, or 0. In the lab's array a hidden square is negative, and 10 is an open zero. */
function numberIn(symbol: string): number {
  return SPOILERS.includes(symbol) ? SPOILERS.indexOf(symbol) : Math.abs(Number(symbol)) % 10 || 0;
}

/** A blank is a safe square where no other symbol stands for an empty one. */
function gridFor(table: CellTable, { mine, safe, name }: LayoutSymbols): Grid {
  const present = [...table.counts.keys()];
  const isKnown = (symbol: string): boolean => mine.test(symbol) || safe.test(symbol);
  const expected = `This layout has ${name} for a mine, and a dot or a number elsewhere.`;
  if (!present.every(isKnown))
    checkSymbols(table.rows, (symbol) => symbol === BLANK || isKnown(symbol), expected);
  if (!hasBlanks(table) && !table.header) return gridOf(table);
  const others = present.filter((symbol) => !mine.test(symbol));
  if (others.some((symbol) => numberIn(symbol) === 0)) {
    if (hasInnerBlanks(table)) checkSymbols(trimmed(table), isFilled, expected);
    return gridOf(table);
  }
  // In a numbered grid, what a mine touches would be a number.
  if (others.length > 0) return gridOf(table, { mayBorder: (symbol) => !mine.test(symbol) });
  // Here nothing but a header tells how many spaces an editor took from the ends of the rows.
  if (table.isSpacePadded && !table.header) checkedSize(table.rows.filter(hasCells));
  return gridOf(table, ANYWHERE);
}

/** Whether some mine touches no safe square, as the covered squares of a position mostly do. */
export function hasEnclosedMine({ width, height, mined }: Layout): boolean {
  const seen = { width, height, squares: Int8Array.from(mined, (mine) => (mine ? COVERED : 0)) };
  return mined.some((mine, at) => mine === 1 && cluesAround(seen, at).length === 0);
}

/** A number that disagrees with the mines shows a typing error or a misreading. */
function checkNumbers(grid: Grid, numbers: Int8Array, layout: Layout, symbols: LayoutSymbols): void {
  const isAmbiguous = AMBIGUOUS.includes(symbols);
  if (!numbers.some((number) => number > 0)) {
    if (isAmbiguous && !numbers.includes(0)) throw wrongKind("position");
    return;
  }
  const { squares } = mapFromLayout(layout);
  const leastChecked = isAmbiguous ? 0 : 1;
  const at = numbers.findIndex((number, index) => number >= leastChecked && number !== -squares[index]);
  if (isAmbiguous && (at >= 0 || (symbols.name !== "M" && hasEnclosedMine(layout))))
    throw wrongKind("position");
  if (at < 0) return;
  const cause = `the number ${numbers[at]} has ${countOf(-squares[at], "mine")} around it. A layout must show every mine.`;
  throw faultAt("wrong-number", grid.rows[Math.floor(at / grid.width)].place(at % grid.width), cause);
}

function positionIn(grid: Grid, mines: number, { hidden, mine }: LayoutSymbols): Position | null {
  // A 0 alone does not show that the file tells hidden squares from open ones.
  if (!hidden || countWhere(grid, (symbol) => symbol !== "0" && hidden.test(symbol)) === 0) return null;
  const squares = valuesOf(grid, (symbol) =>
    hidden.test(symbol) || mine.test(symbol) ? COVERED : numberIn(symbol),
  );
  if (squares.every((number) => number === COVERED)) return null;
  return { width: grid.width, height: grid.height, mines, squares };
}

/** Refuses a layout that has another count of mines than its file states. */
export function checkMineCount({ mines }: Layout, stated: number = mines): void {
  if (stated === mines) return;
  const text = `The header says ${countOf(stated, "mine")}, and the board shows ${mines}.`;
  throw new InputError("mine-count-mismatch", { mines, stated }, text);
}

export function layoutOfTable(table: CellTable): LayoutReading {
  const symbols = symbolsOf(table);
  const grid = gridFor(
    { ...table, mines: countWhere(table, (symbol) => symbols.mine.test(symbol)) },
    symbols,
  );
  const numbers = valuesOf(grid, (symbol) => (symbols.mine.test(symbol) ? COVERED : numberIn(symbol)));
  const mined = new Uint8Array(numbers.length);
  for (let at = 0; at < mined.length; at++) mined[at] = numbers[at] === COVERED ? 1 : 0;
  const layout = layoutOf(grid, mined);
  const { mines } = layout;
  const stated = table.header?.mines ?? mines;
  if (stated !== mines && symbols.mayBePosition) throw wrongKind("position");
  checkMineCount(layout, stated);
  checkNumbers(grid, numbers, layout, symbols);
  const doubt =
    grid.doubt ?? remarkIn(table, grid, (symbol) => (symbols.mine.test(symbol) ? "mine" : "safe"));
  const isAllFlagged =
    symbols === DOT_MINE && countWhere(table, (symbol) => /^f$/i.test(symbol)) === mines && mines > 0;
  const note = notice("read-as", {}, `Read a ${boardName(layout)} layout, with ${symbols.name} for a mine.`);
  const position = positionIn(grid, mines, symbols);
  return {
    layout,
    position,
    notes: [...grid.notes, note],
    mayBePosition: symbols.mayBePosition,
    isInPlay: isAllFlagged,
    doubt,
  };
}
