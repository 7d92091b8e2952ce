// Gives meaning to the symbols of a position. Each symbol that is no number has one of three roles: covered, an open
// zero, or a flag. A known dialect is taken if its numbers can be met. Otherwise every way to hand out the roles is
// tried, and the numbers decide.
//
//     _ 3 1 ~      Either "_" or "~" could be covered, with the other as an open zero. If "~" is covered, the 3 has no
//     _ _ 1 ~      covered neighbour. So "_" is covered.
import {
  type AnyPosition,
  COVERED,
  cluesAround,
  coveredAround,
  InputError,
  type Square,
  squareOf,
} from "@sweeplab/core";
import { findBrokenClue } from "@sweeplab/inference/satisfy";
import { BLANK, type CellTable, checkSymbols, countWhere, hasBlanks, isFilled } from "../cell-table.js";
import { type Grid, gridOf, hasBlankEdge, hasInnerBlanks, trimmed, valuesOf } from "../grid.js";
import { attempt, unlessRefused } from "../refusals.js";
import { AS_ZEROS, blankRuleOf, hasOnlyOpenSquares, lacksCover, noCoveredSymbol } from "./blanks.js";
import { DIALECTS, type Dialect, isNumber, knows, OTHER_SYMBOLS, SYMBOLS, type Symbols } from "./dialects.js";
import { remarkIn } from "./remarks.js";

export interface SymbolOptions {
  readonly dialect?: Dialect;
  /** The symbol of a covered square, or `blank`, for a file that is in no dialect. */
  readonly covered?: string;
}

export interface GridReading {
  readonly draft: AnyPosition & { readonly flags: readonly Square[] };
  readonly grid: Grid;
  /** Ends the sentence "Read the board ...". */
  readonly how: string;
  /** Why it is not sure which cells are the board. */
  readonly doubt?: InputError;
}

const FLAG = -2;
const ROLES = [
  ["covered", "covered"],
  ["zero", "an open zero"],
  ["flag", "a flag"],
] as const;

/** How a table was read, in words. Of a dialect's symbols only the dot is named, since only that has two meanings. */
function describe(table: CellTable, symbols: Symbols, dialect?: Dialect): string {
  const isNamed = (symbol: string): boolean =>
    dialect
      ? symbol === "." && table.counts.has(symbol)
      : symbol !== "0" && (isFilled(symbol) || symbols.covered.includes(symbol) || hasInnerBlanks(table));
  const meanings = ROLES.flatMap(([role, meaning]) =>
    symbols[role]
      .filter(isNamed)
      .map((symbol) => `${isFilled(symbol) ? JSON.stringify(symbol) : "a blank"} as ${meaning}`),
  );
  const parts = dialect ? [`in the ${dialect} dialect`] : [];
  if (meanings.length > 0) parts.push(`with ${meanings.join(" and ")}`);
  return parts.join(", ");
}

function read(table: CellTable, symbols: Symbols, dialect?: Dialect): GridReading {
  const { counts } = table;
  const isKnown = (symbol: string): boolean => knows(symbols, symbol);
  if (![...counts.keys()].every(isKnown) || (!isKnown(BLANK) && hasInnerBlanks(table))) {
    const flag = symbols.flag.length > 0 ? `, ${symbols.flag[0]} is a flag` : "";
    const expected = `In the ${dialect} dialect, ${symbols.covered[0]} is covered${flag}, and 0 to 8 are open.`;
    // A gap may be a blank square, so a symbol that is not known is the likelier fault.
    checkSymbols(trimmed(table), (symbol) => symbol === BLANK || isKnown(symbol), expected);
    checkSymbols(trimmed(table), isKnown, expected);
  }
  const grid = gridOf(table, blankRuleOf(table, symbols));
  const squares = valuesOf(grid, (symbol) => {
    if (symbols.covered.includes(symbol)) return COVERED;
    return symbols.flag.includes(symbol) ? FLAG : Number(symbol) || 0;
  });
  const flags: Square[] = [];
  for (let at = squares.indexOf(FLAG); at >= 0; at = squares.indexOf(FLAG, at)) {
    flags.push(squareOf(grid, at));
    squares[at] = COVERED;
  }
  // A game shows one mine as hit at most. With more, the X is a covered square of some other program.
  const showsMines = countWhere(table, (symbol) => /^x$/i.test(symbol)) <= 1;
  const mines = (showsMines && countWhere(table, (symbol) => !!symbols.mines?.includes(symbol))) || undefined;
  const draft = { width: grid.width, height: grid.height, squares, flags, mines };
  const kindOf = (symbol: string): string => {
    if (symbols.mines?.includes(symbol)) return "mine";
    return ROLES.find(([role]) => symbols[role].includes(symbol))?.[0] ?? "number";
  };
  const doubt = lacksCover(table, draft, symbols)
    ? noCoveredSymbol()
    : (grid.doubt ?? remarkIn(table, grid, kindOf));
  return { draft, grid, how: describe(table, symbols, dialect), doubt };
}

/** The symbols that need a meaning. A blank is one of them if it is among the others, or may be the board's only zero. */
function symbolsIn(table: CellTable): string[] {
  const { counts } = table;
  const isBlankSquare =
    hasInnerBlanks(table) || (!counts.has("0") && !counts.has(".") && hasBlankEdge(table, AS_ZEROS));
  return [...counts.keys(), ...(isBlankSquare ? [BLANK] : [])].filter((symbol) => !isNumber(symbol));
}

/** The dialects that know every symbol, the likeliest first. */
function dialectsFor(table: CellTable, present: readonly string[]): Dialect[] {
  const has = (symbols: Iterable<string>): boolean => [...symbols].some((symbol) => present.includes(symbol));
  const known = DIALECTS.filter((name) => present.every((symbol) => knows(SYMBOLS[name], symbol)));
  const used = known.filter((name) => has(name === "leetcode" ? "EeBb" : SYMBOLS[name].covered));
  // With no other symbol for it, a dot is a covered square. Our own labelled boards are the exception, once cleared.
  if (table.labels && known.includes("lab") && !has("0")) return ["lab", ...used];
  // Codewars shares its "?" with other dialects, which always have another symbol beside it.
  if (used.includes("spaced")) return ["spaced", ...used];
  return used.length > 0 || has([".", "*", BLANK]) ? used : known;
}

/** Every way to give each symbol a role of its own. One of them is covered, which may be the blanks at the edges. */
function otherSymbols(table: CellTable, present: readonly string[], covered?: string): Symbols[] {
  const upperCase = new Set(present.map((symbol) => symbol.toUpperCase()));
  upperCase.delete("0");
  // Bare spaces do not show how wide a square is. Only an opening, in rows that have kept their length, does that.
  const hasOpening = present.includes("0") && !table.mayBeTrimmed;
  const maySpacesCover = covered === BLANK || (present.includes(BLANK) && hasOpening);
  const mayBeBlank = (!table.isSpacePadded || maySpacesCover) && hasBlanks(table);
  const mayBeCovered = covered === undefined ? OTHER_SYMBOLS.covered : [covered.toUpperCase()];
  const covers = [...new Set([...upperCase, BLANK])].filter((symbol) => isFilled(symbol) || mayBeBlank);
  const spellings = (symbol?: string): string[] =>
    symbol === BLANK ? [symbol] : present.filter((each) => each.toUpperCase() === symbol);
  const mayBeZero = (symbol?: string): boolean =>
    symbol === undefined || (OTHER_SYMBOLS.zero.includes(symbol) && !present.includes("0"));
  // A number is a flag only in an array of numbers.
  const mayBeFlag = (cover: string, symbol?: string): boolean =>
    symbol === undefined || (OTHER_SYMBOLS.flag.includes(symbol) && (/\d/.test(cover) || !/\d/.test(symbol)));
  return covers.flatMap((cover) => {
    if (!mayBeCovered.includes(cover)) return [];
    // The symbols that are left, two at most, are the zero and the flag in either order.
    const [a, b, ...more] = [...upperCase].filter((symbol) => symbol !== cover);
    const withRoles = (zero?: string, flag?: string): Symbols[] => {
      if (more.length > 0 || !mayBeZero(zero) || !mayBeFlag(cover, flag)) return [];
      // Where a dot is covered, the zeros may be spaces, which an editor may have trimmed away.
      const zeros = spellings(zero ?? (cover === "." ? BLANK : undefined));
      return [{ covered: spellings(cover), zero: [...zeros, "0"], flag: spellings(flag) }];
    };
    return [...withRoles(a, b), ...withRoles(b, a)];
  });
}

/** Whether a symbol that is taken for an open zero lies beside a covered square, as none does in a real game. */
function hasStrayZero({ draft, grid: { rows, width } }: GridReading): boolean {
  const isDigit = (at: number): boolean => rows[Math.floor(at / width)].symbols[at % width] === "0";
  return draft.squares.some((clue, at) => clue === 0 && !isDigit(at) && coveredAround(draft, at).length > 0);
}

export function isConsistent({ draft }: GridReading): boolean {
  return findBrokenClue(draft) === null;
}

/** Whether it can be met, and its flags are those of a careful player: each beside a number, and none too many for it. */
export function isPlausible(reading: GridReading): boolean {
  const { draft } = reading;
  const flagsAllowed = draft.squares.slice();
  const isCareful = draft.flags.every(([row, col]) => {
    const clues = cluesAround(draft, row * draft.width + col);
    return clues.length > 0 && clues.every((clue) => flagsAllowed[clue]-- > 0);
  });
  return isCareful && isConsistent(reading);
}

function isSame({ draft: a }: GridReading, { draft: b }: GridReading): boolean {
  const isSameSize = a.width === b.width && a.height === b.height;
  return isSameSize && a.squares.every((number, at) => number === b.squares[at]);
}

/** Readings that differ only in their flags are one, with the fewest. */
function onlyOne(readings: readonly GridReading[]): GridReading {
  const [first, ...rest] = readings.toSorted((a, b) => a.draft.flags.length - b.draft.flags.length);
  const other = rest.find((reading) => !isSame(reading, first));
  if (!other) return first;
  const text = `There are two readings: ${first.how}, and ${other.how}.`;
  throw new InputError("ambiguous-covered", {}, text, 'Give the covered symbol, or "blank", as `covered`.');
}

/** Reads by the likeliest dialect. If that fails where minesolve would not, the choice is left to the user. */
function readInDialect(table: CellTable, dialects: readonly Dialect[]): GridReading {
  const [dialect] = dialects;
  const reading = attempt(() => read(table, SYMBOLS[dialect], dialect));
  if (!(reading instanceof InputError)) return reading;
  const { counts } = table;
  if (dialects.indexOf("minesolve") < 1 || !counts.has(".") || counts.has("0") || table.labels) throw reading;
  const asZero = `As minesweepr or lab, "." is an open zero. ${reading.text}`;
  const text = `There are two readings. ${asZero} As minesolve, "." is covered, and short rows end in zeros.`;
  const remedy = 'Mend the row, or give "minesolve" as `dialect`.';
  throw new InputError("ambiguous-dialect", { dialect: "minesolve" }, text, remedy);
}

/** Names the fault of a table that has no reading, by the dialect that knows the most of its symbols. */
function refuseByNearest(table: CellTable, hasKnownSymbols: boolean): never {
  if (table.isSpacePadded && hasInnerBlanks(table) && hasOnlyOpenSquares(table)) throw noCoveredSymbol();
  const known = (name: Dialect): number => countWhere(table, (symbol) => knows(SYMBOLS[name], symbol));
  const nearest = DIALECTS.reduce((best, name) => (known(name) > known(best) ? name : best));
  // Each of these two calls throws if the fault is its own: a ragged row, or an unknown symbol.
  if (hasKnownSymbols && !hasInnerBlanks(table)) gridOf(table);
  read(table, { ...SYMBOLS[nearest], zero: SYMBOLS[nearest].zero.filter(isFilled) }, nearest);
  throw noCoveredSymbol();
}

export function positionOfTable(table: CellTable, { dialect, covered }: SymbolOptions): GridReading {
  if (dialect) return read(table, SYMBOLS[dialect], dialect);
  const present = symbolsIn(table);
  const dialects = covered === undefined ? dialectsFor(table, present) : [];
  const meanings = otherSymbols(table, present, covered === "blank" ? BLANK : covered);
  const readAll = (all: readonly Symbols[]): GridReading[] =>
    all
      .flatMap((symbols) => unlessRefused(() => read(table, symbols)) ?? [])
      .filter((reading) => !hasStrayZero(reading));
  if (dialects.length > 0) {
    const named = attempt(() => readInDialect(table, dialects));
    if (named instanceof InputError) {
      // A header or labels may count blank rows or columns, for which the dialect has no meaning.
      const isMiscounted = named.code === "size-mismatch";
      const others = meanings.filter((other) => isMiscounted || other.covered.includes(BLANK));
      const withBlanks = readAll(others).filter(isPlausible);
      if (withBlanks.length === 0) throw named;
      return onlyOne(withBlanks);
    }
    const { zero } = SYMBOLS[dialects[0]];
    // Only a reading with other zeros, or with blanks as covered, can meet numbers that this one cannot.
    const hasOtherZeros = (other: Symbols): boolean =>
      present.some((symbol) => other.zero.includes(symbol) !== zero.includes(symbol));
    const rivals = meanings.filter((other) => other.covered.includes(BLANK) || hasOtherZeros(other));
    // With no other symbol for covered squares, blank cells are those before they are padding.
    const needsBlanks = table.separator !== undefined && hasOnlyOpenSquares(table) && hasBlanks(table);
    if (rivals.length === 0 || (!needsBlanks && isConsistent(named))) return named;
    const better = readAll(rivals).filter(isPlausible);
    // If no reading is better, a number is simply wrong, and the analysis will name it.
    return better.length > 0 ? onlyOne(better) : named;
  }
  const readings = readAll(meanings);
  const possible = readings.length > 1 ? readings.filter(isConsistent) : readings;
  if (readings.length > 0) return onlyOne(possible.length > 0 ? possible : readings);
  if (covered === undefined) return refuseByNearest(table, meanings.length > 0);
  const text = `The board cannot be read with ${JSON.stringify(covered)} as covered.`;
  throw new InputError("no-covered-symbol", { given: covered }, text, "Give another as `covered`, or none.");
}
