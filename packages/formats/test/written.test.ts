import { COVERED, Game, generateLayout, Random, squareOf } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  analysisQuery,
  LAYOUT_FORMATS,
  POSITION_FORMATS,
  positionReaders,
  readAnalysisLinks,
  readLayoutSet,
  readPosition,
  startWarning,
  writeLayout,
  writePosition,
} from "../src/index.js";
import { readBoard } from "./read-board.js";

const side = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 14 }));

/** Any size and density, with one safe square at least. */
const layouts = fc
  .tuple(side, side, fc.nat(60), fc.nat(), fc.nat())
  .map(([width, height, percent, seed, at]) => {
    const start = squareOf({ width, height }, at % (width * height));
    const board = { width, height, mines: Math.floor((width * height * percent) / 100) };
    return { ...generateLayout(board, { seed, start }), start };
  });

/** From untouched to won, with no flags, some wrong ones, or one on every mine. A third have no total. */
const positions = fc
  .tuple(
    layouts,
    fc.constantFrom(0, 10, 50, 100),
    fc.constantFrom("none", "some", "all"),
    fc.nat(2),
    fc.nat(),
  )
  // Bare zeros with no total are the layout of a board without mines.
  .filter(([{ mines }, , , hasTotal]) => mines > 0 || hasTotal > 0)
  .map(([layout, percentOpened, flagged, hasTotal, seed]) => {
    const [game, random] = [new Game(layout), new Random(seed)];
    const all = [...layout.mined.keys()];
    for (const at of all)
      if (!layout.mined[at] && random.below(100) < percentOpened) game.open(...squareOf(layout, at));
    const position = game.position();
    const isFlag = (at) =>
      flagged === "all" ? layout.mined[at] : flagged === "some" && random.below(4) === 0;
    const flags = all
      .filter((at) => position.squares[at] === COVERED && isFlag(at))
      .map((at) => squareOf(layout, at));
    return { ...position, flags, mines: hasTotal ? layout.mines : undefined };
  });

describe.each(POSITION_FORMATS)("a position written as %s", (format) => {
  const writable = positions.filter(({ mines }) => mines !== undefined || format !== "url");

  it("reads back with its flags, and its total or none", () => {
    const property = fc.property(writable, (position) => {
      const text = writePosition(position, format);
      expect(readBoard(text), text).toEqual(position);
    });
    fc.assert(property, { seed: 21, numRuns: 500, endOnFailure: true });
  });

  it("reads back from among others", () => {
    const large = writable.filter(({ height }) => height > 1);
    const property = fc.property(fc.array(large, { minLength: 2, maxLength: 4 }), (all) => {
      const text = all.map((position) => writePosition(position, format)).join("\n");
      expect(
        Array.from(positionReaders(text), (read) => read()),
        text,
      ).toEqual(all);
    });
    fc.assert(property, { seed: 22, numRuns: 60, endOnFailure: true });
  });
});

it("refuses a link for a position with no total, which only the web app's own address holds", () => {
  const position = readPosition("12H\nHHH");
  expect(() => writePosition(position, "url")).toThrow(expect.objectContaining({ code: "link-needs-total" }));
  expect(readAnalysisLinks(analysisQuery(position))).toEqual([position]);
});

describe.each(LAYOUT_FORMATS)("a layout with a start, written as %s", (format) => {
  const isKept = format !== "mbf" && format !== "hex";

  it(isKept ? "keeps it" : "comes with a warning", () => {
    const property = fc.property(layouts, (layout) => {
      const file = Buffer.from(writeLayout(layout, format));
      expect(readBoard(file), String(file)).toEqual(isKept ? layout : { ...layout, start: undefined });
      expect(startWarning(layout, format)?.data).toEqual(isKept ? undefined : { start: layout.start });
    });
    fc.assert(property, { seed: 23, numRuns: 200, endOnFailure: true });
  });

  it.each(isKept ? [6, 900] : [])("keeps each its own in a set of %i", (count) => {
    const set = Array.from({ length: count }, (_, game) => {
      const start = [game % 3, game % 2] as const;
      const layout = generateLayout({ width: 9, height: 8, mines: 10 }, { game, start });
      return game % 5 === 1 ? layout : { ...layout, start };
    });
    expect(readLayoutSet(set.map((layout) => writeLayout(layout, format)).join("\n"))).toEqual(set);
  });
});

it("keeps the start out of what other programs read", () => {
  const layout = { width: 3, height: 2, mines: 2, mined: Uint8Array.of(0, 0, 1, 1, 0, 0), start: [0, 1] };
  expect(writeLayout(layout, "mine")).toBe("3x2x2\nHHM\nMHH\nStart: 0,1\n");
  expect(new URLSearchParams(writeLayout(layout, "url").split("?")[1]).get("m")).toBe("60");
});
