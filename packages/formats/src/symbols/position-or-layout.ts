// Some symbols serve both kinds of board: a star is a mine or a flag, and -1 is a mine or a covered square.

import { type AnyPosition, COVERED, type Code, InputError } from "@sweeplab/core";
import { type CellTable, hasBlanks, hasSymbols, isBits } from "../cell-table.js";
import type { Grid } from "../grid.js";
import { attempt, unlessRefused, wrongKind } from "../refusals.js";
import { noCoveredSymbol } from "./blanks.js";
import { hasEnclosedMine, type LayoutReading, layoutOfTable } from "./layout.js";
import {
  type GridReading,
  isConsistent,
  isPlausible,
  positionOfTable,
  type SymbolOptions,
} from "./position.js";

export interface TableReading extends Pick<GridReading, "how" | "doubt"> {
  readonly draft: AnyPosition;
  readonly grid?: Grid;
}

const MINE_SYMBOL = /^([*b💣💥9]|-\d)$/iu;
const LAYOUT_SYMBOL = /^([*b.💣💥]|-?\d|10)$/iu;

/**
 * Where every covered square beside a number is a mine, a position also reads as a layout, with all its covered squares
 * as mines. It shows itself by covered squares behind that wall of mines, and by a total that differs from their count.
 */
function isWalledIn({ layout }: LayoutReading, reading: GridReading, total: number | undefined): boolean {
  if (total === layout.mines) return false;
  const { squares, flags } = reading.draft;
  const isCoveredAlike =
    flags.length === 0 && squares.every((number, at) => (number === COVERED) === (layout.mined[at] === 1));
  const isInPlay = layout.mines === squares.length || squares.some((number) => number > 0);
  return isCoveredAlike && isInPlay && hasEnclosedMine(layout) && isConsistent(reading);
}

/** A layout with a wrong number in it is still a layout. These faults, though, leave open which kind the board is. */
const FAULTS_OF_EITHER_KIND: readonly Code[] = ["ragged-row", "ambiguous-covered", "ambiguous-dialect"];

/**
 * Numbers that count up along an edge cannot be squares, unless covered ones lie past that edge. Where those are blank,
 * the numbers look like labels. So they are squares after all if that gives a position whose numbers can be met.
 */
function withLabelsAsSquares(table: CellTable, { dialect, covered }: SymbolOptions): GridReading | null {
  if (dialect !== undefined || (covered ?? "blank") !== "blank") return null;
  for (const makeTable of table.withLabelsLeftIn ?? []) {
    const whole = { ...makeTable(), mines: table.mines };
    const reading = unlessRefused(() => positionOfTable(whole, { covered: "blank" }));
    if (reading === null || !isPlausible(reading)) continue;
    // That bare spaces are covered squares needs the user's word.
    return whole.isSpacePadded && covered === undefined ? { ...reading, doubt: noCoveredSymbol() } : reading;
  }
  return null;
}

/** Whether bare spaces fill whole rows, or all that is not a 1. Zeros and ones among them are clues, and no layout. */
function hasSpacesAsSquares(table: CellTable): boolean {
  const { rows, counts, isSpacePadded } = table;
  const width = rows.find(hasSymbols)?.symbols.length;
  const hasBlankRow = rows.some((row) => !hasSymbols(row) && row.symbols.length === width);
  return isSpacePadded && (hasBlankRow || (!counts.has("0") && hasBlanks(table)));
}

/** A table as a position, unless it is more plainly a layout. */
export function positionUnlessLayout(table: CellTable, options: SymbolOptions): TableReading {
  const unlabelled = withLabelsAsSquares(table, options);
  if (unlabelled) return unlabelled;
  if (options.dialect ?? options.covered) return positionOfTable(table, options);
  const symbols = [...table.counts.keys()];
  const mayBeBits = table.counts.has("1") && isBits(table) && !hasSpacesAsSquares(table);
  const hasMines = symbols.some((symbol) => MINE_SYMBOL.test(symbol));
  const layout = mayBeBits || hasMines ? unlessRefused(() => layoutOfTable(table)) : null;
  const sureLayout = layout?.mayBePosition ? null : layout;
  if (sureLayout?.position)
    return { draft: sureLayout.position, how: "by which of its squares are open", doubt: sureLayout.doubt };
  const reading = attempt(() => positionOfTable(table, options));
  const isLayoutLike = hasMines && symbols.every((symbol) => LAYOUT_SYMBOL.test(symbol));
  if (reading instanceof InputError) {
    const isLayout = sureLayout || (isLayoutLike && !FAULTS_OF_EITHER_KIND.includes(reading.code));
    throw isLayout ? wrongKind("layout") : reading;
  }
  // Zeros and ones that fit no position are a layout with a gap in it, which this throws for.
  if (mayBeBits && !layout && !isConsistent(reading)) layoutOfTable(table);
  let isPosition: boolean;
  if (!sureLayout) isPosition = !isLayoutLike || symbols.includes("-1") || isPlausible(reading);
  // Where blanks are the covered squares, 0 and 1 may be a position's only numbers.
  else if (mayBeBits) isPosition = reading.draft.squares.includes(COVERED) && isConsistent(reading);
  else isPosition = isWalledIn(sureLayout, reading, table.mines);
  if (!isPosition) throw wrongKind("layout");
  return reading;
}
