// Gives meaning to the signs of a layout.
import { countOf, HIDDEN_MINE, InputError, type Layout, layoutOf, mapFromLayout } from "@sweeplab/core";
import { checkSigns, countSigns, type Grid, type Row, refuse, sizeOf, trimmed } from "./grid.js";

interface LayoutDialect {
  readonly mine: RegExp;
  readonly other: RegExp;
  readonly expected: string;
}

const STARS: LayoutDialect = {
  mine: /^[*b]$/i,
  other: /^[0-8.]$/,
  expected: "A layout has * or B for a mine, and a dot or a number elsewhere.",
};
const STARS_AND_SPACES: LayoutDialect = { ...STARS, other: /^[1-8 ]$/ };
const BITS: LayoutDialect = { mine: /^1$/, other: /^0$/, expected: "" };
const MINUS_ONE: LayoutDialect = {
  mine: /^-1$/,
  other: /^[0-8]$/,
  expected: "These rows have -1 for a mine, and 0 to 8 elsewhere.",
};
const LAB_ARRAY: LayoutDialect = {
  mine: /^-?9$/,
  other: /^(-?[0-8]|10)$/,
  expected: "The lab's array holds -9 to 10.",
};
const DOT_MINE: LayoutDialect = {
  mine: /^[fm?]$/i,
  other: /^[0-8hio]$/i,
  expected: "A .mine file has H, F, M, O, I, ? and digits.",
};

function dialectOf({ rows, header }: Grid): LayoutDialect {
  const signs = [...countSigns(trimmed(rows)).keys()];
  const has = (pattern: RegExp): boolean => signs.some((sign) => pattern.test(sign));
  if (has(/^[hmf]$/i) && header?.mines !== undefined) return DOT_MINE;
  if (has(/^(-?9|-[2-8])$/) && !has(/^[*.b]$/i)) return LAB_ARRAY;
  if (has(/^-1$/)) return MINUS_ONE;
  if (signs.every((sign) => sign === "10" || sign === "0") && has(/^10$/)) return LAB_ARRAY;
  const covered = [...countSigns(rows)].reduce(
    (sum, [sign, count]) => sum + (/^([hx#?-]|1[01])$/i.test(sign) ? count : 0),
    0,
  );
  if (covered > 1 && !has(/^[*b]$/i)) {
    throw new InputError(
      "This is a position, which hides its mines, and a layout is wanted here. Use analyze for a position.",
    );
  }
  if (has(/^1$/) && signs.every((sign) => /^[01]$/.test(sign))) return BITS;
  return has(/^[.0]$/) ? STARS : STARS_AND_SPACES;
}

/** Spaces are squares here. But those that a mine touches would be numbers, so in a numbered grid they are margins. */
function rowsWithSpaces({ rows, header }: Grid): Row[] {
  const filled = trimmed(rows);
  const isNumbered = filled.some(({ signs }) => signs.some((sign) => /\d/.test(sign)));
  const hasMineAtEnd = (end: number): boolean =>
    filled.some(({ signs }) => STARS.mine.test(signs.at(end) ?? ""));
  const isRectangle = filled.every(
    ({ signs }) => signs.length === filled[0].signs.length && !signs.includes(" "),
  );
  if (isNumbered && isRectangle && hasMineAtEnd(0) && hasMineAtEnd(-1)) return filled;
  const kept = rows.filter(({ signs }) => signs.length > 0 || header);
  return header ? kept.map((row) => ({ ...row, signs: [...row.signs.join("").padEnd(header.width)] })) : kept;
}

/** A number that disagrees with the mines shows a slip or a misreading. Zero may only mean that there is no mine. */
function checkNumbers(rows: readonly Row[], layout: Layout): void {
  const { squares } = mapFromLayout(layout);
  rows.forEach((row, index) => {
    row.signs.forEach((sign, col) => {
      const near = -squares[index * layout.width + col];
      if (near === -HIDDEN_MINE || !/^-?[1-8]$/.test(sign) || Math.abs(Number(sign)) === near) return;
      refuse(
        row.place(col),
        `the number ${sign} has ${countOf(near, "mine")} around it. A layout must show every mine.`,
      );
    });
  });
}

export function layoutOfGrid(grid: Grid): Layout {
  const dialect = dialectOf(grid);
  const rows = dialect === STARS_AND_SPACES ? rowsWithSpaces(grid) : trimmed(grid.rows);
  checkSigns(rows, (sign) => dialect.mine.test(sign) || dialect.other.test(sign), dialect.expected);
  const { width, height } = sizeOf(rows, grid.header);
  const mined = new Uint8Array(width * height);
  rows.forEach(({ signs }, row) => {
    mined.set(
      signs.map((sign) => (dialect.mine.test(sign) ? 1 : 0)),
      row * width,
    );
  });
  const layout = layoutOf({ width, height }, mined);
  const claimed = grid.header?.mines ?? layout.mines;
  if (claimed !== layout.mines) {
    const hint =
      dialect === DOT_MINE && layout.mines < claimed ? " It is a position, and a layout is wanted here." : "";
    throw new InputError(
      `The header says ${countOf(claimed, "mine")}, and the board shows ${layout.mines}.${hint}`,
    );
  }
  checkNumbers(rows, layout);
  return layout;
}
