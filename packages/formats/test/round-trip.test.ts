import {
  COVERED,
  Game,
  generateLayout,
  InputError,
  layoutRows,
  mapFromLayout,
  positionRows,
  Random,
} from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { POSITION_FORMATS, readLayout, readPosition, writePosition } from "../src/index.js";
import { SETTINGS, SHAPES, TIGHT_SHAPES } from "./decorations.js";
import { readBoard } from "./read-board.js";

const layouts = fc
  .tuple(
    fc.integer({ min: 4, max: 13 }),
    fc.integer({ min: 4, max: 12 }),
    fc.integer({ min: 12, max: 22 }),
    fc.nat(),
  )
  .map(([width, height, percent, seed]) =>
    generateLayout(
      { width, height, mines: Math.round((width * height * percent) / 100) },
      { seed, firstClick: "opening" },
    ),
  );

/** Real games, part played, with some of the mines beside their numbers flagged. */
const positions = fc
  .tuple(layouts, fc.nat())
  .map(([layout, seed]) => {
    const [game, random] = [new Game(layout), new Random(seed)];
    game.open(2, 2);
    for (let click = 0; click < 6; click++) {
      const [row, col] = [random.below(layout.height), random.below(layout.width)];
      if (!layout.mined[row * layout.width + col]) game.open(row, col);
      else if (col > 0 && typeof game.faceAt(row, col - 1) === "number") game.mark(row, col, "flag");
    }
    return game.status === "playing" ? game.position() : null;
  })
  .filter((position) => position !== null);

/** Covered, zero and flag. */
const POSITION_SIGNS = [
  "H0F",
  "?0F",
  "#.*",
  "x.*",
  "X F",
  ".0!",
  ". F",
  "-0M",
  "_0P",
  "?-*",
  " 0F",
  "U.F",
  "*0F",
  "□0F",
  "⬜0🚩",
]
  .map((signs) => [...signs])
  .concat([
    ["10", "0", "11"],
    ["-1", "0", "-2"],
    ["9", "0", "9"],
  ]);
/** A mine, a zero, and whether other squares are numbered. */
const LAYOUT_SIGNS = [
  ["*", ".", false],
  ["*", ".", true],
  ["1", "0", false],
  ["M", "0", true],
  ["X", ".", true],
  ["#", ".", false],
  ["-1", "0", true],
  ["9", "0", true],
  ["💣", "0", true],
  ["*", " ", true],
  ["True", "False", false],
];

const tableOf = ({ width, height }, signAt) =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => signAt(row * width + col)),
  );
const writings = fc.tuple(
  fc.constantFrom(...Object.keys(SHAPES), ...Object.keys(TIGHT_SHAPES)),
  fc.constantFrom(...Object.keys(SETTINGS)),
);

function write(cells, [shape, setting]) {
  fc.pre(!(shape in TIGHT_SHAPES) || cells.flat().every((sign) => [...sign].length === 1));
  return SETTINGS[setting]((SHAPES[shape] ?? TIGHT_SHAPES[shape])(cells));
}

/** Checks that each board comes back the same or is refused, and returns the share that came back. */
function shareRead(arbitrary, read, numRuns = 600) {
  let same = 0;
  const property = fc.property(arbitrary, (written) => {
    const [text, rows, readBack] = read(written);
    try {
      expect(readBack(text), text).toEqual(rows);
      same++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, { seed: 14, numRuns, endOnFailure: true });
  return same / numRuns;
}

describe("a decorated board comes back the same or is refused", () => {
  it("as a position", () => {
    const share = shareRead(
      fc.tuple(positions, fc.constantFrom(...POSITION_SIGNS), writings),
      ([position, [covered, zero, flag], writing]) => {
        const flags = new Set(position.flags.map(([row, col]) => row * position.width + col));
        const cells = tableOf(position, (at) =>
          flags.has(at)
            ? flag
            : position.squares[at] === COVERED
              ? covered
              : String(position.squares[at] || zero),
        );
        return [
          write(cells, writing),
          positionRows(position),
          (text) => positionRows(readPosition(text, { mines: position.mines })),
        ];
      },
    );
    expect(share).toBeGreaterThan(0.93);
  });

  it("as a layout", () => {
    const share = shareRead(
      fc.tuple(layouts, fc.constantFrom(...LAYOUT_SIGNS), writings),
      ([layout, [mine, zero, isNumbered], writing]) => {
        const { squares } = mapFromLayout(layout);
        const cells = tableOf(layout, (at) =>
          layout.mined[at] ? mine : String((isNumbered && -squares[at]) || zero),
        );
        return [
          write(cells, writing),
          layoutRows(layout, ".*"),
          (text) => layoutRows(readLayout(text), ".*"),
        ];
      },
    );
    expect(share).toBeGreaterThan(0.93);
  });

  it("with words around one of its rows", () => {
    const wraps = fc.constantFrom("first: @", "@ and so on", "x = '@", "see @ here", "(@)", "@ <- here");
    const share = shareRead(
      fc.tuple(positions, wraps, fc.constantFrom("", " ", ","), fc.nat()),
      ([position, wrap, gap, pick]) => {
        const rows = positionRows(position);
        const at = [0, rows.length - 1, pick % rows.length][pick % 3];
        const text = rows
          .map((row, nth) => (nth === at ? wrap : "@").replace("@", [...row].join(gap)))
          .join("\n");
        return [text, rows, () => positionRows(readPosition(text, { mines: position.mines }))];
      },
      500,
    );
    expect(share).toBeGreaterThan(0.3);
  });
});

describe("an empty line", () => {
  it("inside a position is harmless, or else `join` takes the blocks as one", () => {
    const share = shareRead(
      fc.tuple(positions, fc.nat()),
      ([position, pick]) => {
        const rows = positionRows(position);
        const text = rows.toSpliced(1 + (pick % (rows.length - 1)), 0, "").join("\n");
        const read = (join) => positionRows(readPosition(text, { mines: position.mines, join }));
        expect(read(true)).toEqual(rows);
        return [text, rows, () => read(false)];
      },
      300,
    );
    expect(share).toBeGreaterThan(0.8);
  });

  it("between two positions is never passed over", () => {
    const property = fc.property(positions, (position) => {
      const rows = positionRows(position);
      expect(() => readPosition([...rows, "", ...rows.toReversed()].join("\n"), { mines: 1 })).toThrow(
        /`join`/,
      );
    });
    fc.assert(property, { seed: 15, numRuns: 100 });
  });
});

it.each(POSITION_FORMATS)("a position written as %s reads back", (format) => {
  const property = fc.property(positions, fc.nat(), (played, pick) => {
    // A flag that may be wrong, and so one too many for a number.
    const stray = played.squares.indexOf(COVERED, pick % played.squares.length);
    const position = {
      ...played,
      flags: stray < 0 ? played.flags : [[Math.floor(stray / played.width), stray % played.width]],
    };
    expect(readBoard(writePosition(position, format))).toEqual(position);
  });
  fc.assert(property, { seed: 16, numRuns: 100 });
});

it("writes JSMinesweeper's own example of a link", () => {
  expect(writePosition(readPosition("3x2x2\n12H\nHHH"), "url")).toMatch(/\?analysis=adacaaaclsV\n$/);
});

it("refuses an ambiguous file with both readings, and follows the option that chooses", () => {
  const text = "[[-1,-1,2,0],[-1,-1,2,0],[2,2,1,0]]";
  expect(() => readBoard(text)).toThrow(/two readings.*`as`/);
  expect([readBoard(text, { as: "layout" }).mines, readBoard(text, { mines: 3 })]).toMatchObject([
    4,
    { flags: [] },
  ]);
  expect(() => readPosition("_1-", { mines: 1 })).toThrow(
    /two readings.*"_" as covered.*"-" as covered.*`covered`/,
  );
  expect(positionRows(readPosition("_1-", { mines: 1, covered: "-" }))).toEqual(["01H"]);
});
