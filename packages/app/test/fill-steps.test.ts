import {
  createMap,
  FILLS,
  FLOOD_FILLS,
  generateLayout,
  mapFromLayout,
  openAt,
  traceFill,
} from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { statesAfter } from "../src/index.js";

describe.each(FLOOD_FILLS)("the trace of the %s fill", (name) => {
  it("has each opened square once, and the fill's own peak", () => {
    const property = fc.property(
      fc.integer({ min: 5, max: 14 }),
      fc.nat(12),
      fc.nat(),
      (side, mines, seed) => {
        const map = mapFromLayout(
          generateLayout({ width: side, height: 6, mines }, { seed, firstClick: "opening" }),
        );
        const trace = traceFill(FILLS[name], map, [2, 2]);
        openAt(map, 2, 2, name);
        expect(trace.order.toSorted((a, b) => a - b)).toEqual(
          [...map.squares.keys()].filter((at) => map.squares[at] > 0),
        );
        expect(Math.max(...trace.depths)).toBe(trace.peak);
        const step = seed % trace.order.length;
        const waiting = statesAfter(trace, map.squares.length, step + 1).filter(
          (state) => state === 1,
        ).length;
        // A scanline's entry is a run of squares, and a finished fill has none waiting.
        if (name !== "scanline" && step + 1 < trace.order.length) expect(waiting).toBe(trace.depths[step]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

it("traces recursion in the lab's order, and as far as its stack goes", () => {
  expect(traceFill(FILLS.recursive, createMap(3, 2), [0, 0])).toMatchObject({
    order: [0, 1, 2, 4, 3, 5],
    depths: [1, 2, 3, 4, 5, 5],
  });
  const { error, order, peak } = traceFill(FILLS.recursive, createMap(400, 400), [0, 0]);
  expect([error, order.length >= peak, peak > 1000]).toEqual([
    expect.stringContaining("call stack"),
    true,
    true,
  ]);
});
