import { expect, it } from "vitest";
import { Playback, SPEEDS } from "../src/index.js";

it("a playback goes by the clock, loses no time to a pause, and begins again at its end", () => {
  let now = 0;
  const playback = new Playback(
    8,
    () => now,
    (step) => (step === 2 ? 5 : 1),
  );
  const after = (millis, act = () => {}) => {
    act();
    now += millis;
    playback.tick();
    return playback.at;
  };
  const toggle = () => playback.togglePause();
  expect([
    after(1399),
    after(1),
    after(9000, toggle),
    after(200, toggle),
    after(9000),
    after(200, toggle),
  ]).toEqual([2, 3, 3, 4, 8, 1]);
  expect(SPEEDS[new Playback(4000, () => 0).speed]).toBe(200);
});
