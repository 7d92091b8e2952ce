import type { Clock } from "@sweeplab/app";
import { clamp } from "@sweeplab/core";
import type { KeyHelp } from "./scene.js";

/** In steps a second. */
const SPEEDS: readonly number[] = [0.5, 1, 2, 5, 10, 20, 50, 200, 1000, 10_000, 100_000];
const USUAL_SPEED = 5;

// biome-ignore format: in the order that they are shown
export const PLAYBACK_KEYS: readonly KeyHelp[] = [["space", "pause"], ["s", "step"], ["b", "back"], ["+/-", "speed"], ["r", "restart"]];

/** Goes through some steps by the clock, under the keys of a player. */
export class Playback {
  /** How many steps have been taken. */
  at = 0;
  private readonly length: number;
  private readonly clock: Clock;
  private readonly beats: (step: number) => number;
  private speed: number;
  private isPaused = false;
  private shownAt: number;

  /** `beats` says how many times as long as usual to wait before a step. */
  constructor(length: number, clock: Clock, beats: (step: number) => number, leastSpeed = 0) {
    this.length = length;
    this.clock = clock;
    this.beats = beats;
    this.speed = SPEEDS.findLastIndex((speed) => speed <= Math.max(leastSpeed, USUAL_SPEED));
    this.shownAt = clock();
  }

  get pace(): string {
    return this.isPaused ? "paused" : `${SPEEDS[this.speed]}/s`;
  }

  /** Says whether the key is one of its own. */
  press(key: string): boolean {
    this.resume();
    if (key === " " || key === "p") this.isPaused = !this.isPaused;
    else if (key === "r") this.at = 0;
    else if (["+", "=", "-", "_"].includes(key))
      this.speed = clamp(this.speed + ("+=".includes(key) ? 1 : -1), 0, SPEEDS.length - 1);
    else if (["s", "n", ".", "ENTER", "b", ","].includes(key)) {
      this.isPaused = true;
      this.at = clamp(this.at + ("b,".includes(key) ? -1 : 1), 0, this.length);
    } else return false;
    return true;
  }

  /** Takes the steps that are due, and says whether there were any. */
  tick(): boolean {
    const [before, now] = [this.at, this.clock()];
    while (!this.isPaused && this.at < this.length) {
      const due = this.shownAt + (1000 * this.beats(this.at)) / SPEEDS[this.speed];
      if (now < due) break;
      this.shownAt = due;
      this.at++;
    }
    return this.at !== before;
  }

  pause(): void {
    this.isPaused = true;
  }

  resume(): void {
    this.shownAt = this.clock();
  }
}
