import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  createMap,
  FLOOD_FILLS,
  generateLayout,
  initMap,
  isValid,
  Minefield,
  mapFromLayout,
  neighbours,
  openAt,
  printArray,
  uncoverAll,
} from "./index.js";

function workedExample() {
  const mined = Uint8Array.from("*.....*...........**.*...", (sign) => Number(sign === "*"));
  return mapFromLayout({ width: 5, height: 5, mines: 5, mined });
}

/** The definition itself: uncover the neighbours of open empty squares until nothing changes. */
function openByDefinition(map, row: number, col: number) {
  const { squares, width } = map;
  const uncover = (at: number) =>
    squares[at] <= 0 && Boolean(squares.fill(squares[at] === 0 ? 10 : -squares[at], at, at + 1));
  let opened = Number(uncover(row * width + col));
  if (opened && squares[row * width + col] === 9) return -1;
  for (let before = 0; before < opened; ) {
    before = opened;
    squares.forEach((value, at) => {
      if (value !== 10) return;
      for (const [r, c] of neighbours(map, Math.floor(at / width), at % width))
        opened += Number(uncover(r * width + c));
    });
  }
  return opened;
}

describe("the lab's functions", () => {
  it.each(FLOOD_FILLS)("follow the worked example with the %s fill", (fill) => {
    const map = workedExample();
    expect([
      openAt(map, 4, 0, fill),
      openAt(map, 0, 4, fill),
      openAt(map, 0, 4, fill),
      openAt(map, 0, 0, fill),
    ]).toEqual([1, 9, 0, -1]);
    expect(printArray(map)).toBe("  01234\n0 BX1..\n1 XX1..\n2 XX222\n3 XXXXX\n4 1XXXX\n\n");
    uncoverAll(map);
    expect([...map.squares.subarray(10, 15)]).toEqual([1, 1, 2, 2, 2]);
  });

  it("open the same squares with every fill, and in a game", () => {
    const side = fc.integer({ min: 1, max: 14 });
    const property = fc.property(
      side,
      side,
      fc.nat(25),
      fc.nat(),
      fc.array(fc.nat(), { maxLength: 5 }),
      (width, height, percent, seed, clicks) => {
        const layout = generateLayout(
          { width, height, mines: Math.floor((width * height * percent) / 100) },
          { seed, firstClick: "any" },
        );
        const expected = mapFromLayout(layout);
        const maps = FLOOD_FILLS.map(() => mapFromLayout(layout));
        const field = new Minefield(layout);
        for (const click of clicks) {
          const [row, col] = [Math.floor(click / width) % height, click % width];
          const count = openByDefinition(expected, row, col);
          expect(FLOOD_FILLS.map((fill, at) => openAt(maps[at], row, col, fill))).toEqual([
            count,
            count,
            count,
            count,
          ]);
          for (const map of maps) expect(map).toEqual(expected);
          if (field.status !== "playing") continue;
          const numbers = expected.squares.map((value) => (value <= 0 || value === 9 ? -1 : value % 10));
          expect([field.open(row, col), field.position().squares]).toEqual([count, numbers]);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each(["stack", "queue", "scanline"] as const)("open 2000x2000 with the %s fill", (fill) => {
    expect(openAt(createMap(2000, 2000), 1000, 3, fill)).toBe(4_000_000);
  });

  it("leave the board as it was where recursion gives out", () => {
    const map = initMap({ width: 1000, height: 1000, mines: 300 }, { seed: 1, firstClick: "opening" });
    const before = Buffer.from(map.squares);
    expect(() => openAt(map, 3, 3, "recursive")).toThrow(/call stack.*iterative/);
    expect(before.equals(Buffer.from(map.squares))).toBe(true);
  });

  it("plant exactly the bombs asked for, and number the rest", () => {
    for (const mines of [0, 12, 99, 100]) {
      const map = initMap({ width: 10, height: 10, mines });
      expect(map.squares.filter((value) => value === -9).length).toBe(mines);
      map.squares.forEach((value, at) => {
        const near = neighbours(map, Math.floor(at / 10), at % 10).filter(
          ([row, col]) => map.squares[row * 10 + col] === -9,
        );
        if (value !== -9) expect(Math.abs(value)).toBe(near.length);
      });
    }
  });

  it("know which squares are on the board", () => {
    const map = createMap(3, 2);
    expect([isValid(map, 1, 2), isValid(map, 2, 1), isValid(map, -1, 0), isValid(map, 0.5, 0)]).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect(() => openAt(map, 2, 0)).toThrow(/off the 3x2 board/);
  });

  it("keep labels lined up past ten", () => {
    const lines = printArray(createMap(12, 11)).split("\n");
    expect(lines.slice(0, 3)).toEqual(["             11", "   012345678901", " 0 XXXXXXXXXXXX"]);
    expect(lines[12]).toBe("10 XXXXXXXXXXXX");
  });
});
