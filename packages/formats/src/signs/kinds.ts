// Some signs serve both kinds of board: a star is a mine or a flag, and -1 is a mine or a covered square.
import { COVERED, InputError, type PositionDraft } from "@sweeplab/core";
import { attempt, WrongKind } from "../refusals.js";
import { countSigns, type Table } from "../table.js";
import { hasEnclosedMine, type LayoutReading, layoutOfTable } from "./layout.js";
import { canBeMet, isLikely, type PositionReading, positionOfTable, type SignOptions } from "./position.js";

const MINE_SIGN = /^([*b💣💥9]|-\d)$/iu;
const LAYOUT_SIGN = /^([*b.💣💥]|-?\d|10)$/iu;

/** A wall of mines around the covered squares meets every number, so such a position reads as a layout too. */
function isWalledIn({ layout }: LayoutReading, reading: PositionReading, total: number | undefined): boolean {
  const { squares, flags } = reading.draft;
  const isCoveredAlike =
    flags?.length === 0 && squares.every((number, at) => (number === COVERED) === (layout.mined[at] === 1));
  const isInPlay = layout.mines === squares.length || squares.some((number) => number > 0);
  return isCoveredAlike && isInPlay && total !== layout.mines && hasEnclosedMine(layout) && canBeMet(reading);
}

/** A table as a position, unless it is more plainly a layout. `totalOf` gives the mine total that is stated for it. */
export function positionUnlessLayout(
  table: Table,
  options: SignOptions,
  totalOf: (draft: PositionDraft) => number | undefined,
): Pick<PositionReading, "draft" | "how"> & Partial<PositionReading> {
  if (options.dialect ?? options.covered) return positionOfTable(table, options);
  const signs = [...countSigns(table).keys()];
  const isBits = signs.includes("1") && signs.every((sign) => sign === "0" || sign === "1");
  const hasMines = signs.some((sign) => MINE_SIGN.test(sign));
  const layout = isBits || hasMines ? attempt(() => layoutOfTable(table)) : null;
  const shown = layout instanceof InputError || layout?.isShared ? null : layout;
  if (shown?.position) return { draft: shown.position, how: "by which of its squares are open" };
  const reading = attempt(() => positionOfTable(table, options));
  // A layout with a slip in its numbers is still that.
  const isLayoutLike = hasMines && signs.every((sign) => LAYOUT_SIGN.test(sign));
  if (reading instanceof InputError)
    throw shown || (isLayoutLike && !/ragged|readings/.test(reading.message))
      ? new WrongKind("layout")
      : reading;
  // Bits beside blanks that are covered squares may be a position's only numbers.
  const isPosition = shown
    ? isBits
      ? reading.draft.squares.includes(COVERED) && canBeMet(reading)
      : isWalledIn(shown, reading, totalOf(reading.draft))
    : !isLayoutLike || signs.includes("-1") || isLikely(reading);
  if (!isPosition) throw new WrongKind("layout");
  return reading;
}
