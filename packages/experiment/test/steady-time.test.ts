import { expect, it } from "vitest";
import { SteadyTime } from "../src/tally/steady-time.js";

it("the steady time leaves out warm-up, wherever it was, and a lucky game", () => {
  const time = new SteadyTime();
  const batches = [
    [0, 1, 1],
    [1, 511, 900],
    [512, 256, 300],
    [768, 256, 60],
    [1024, 512, 200],
  ];
  for (const [first, count, micros] of batches)
    time.add({ deal: 0, first, count, tallies: [{ cpuMicros: count * micros }] });
  expect(time.microsPerGame(0, 0)).toBe(60);
});
