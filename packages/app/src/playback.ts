import { clamp } from "@sweeplab/core";
import type { Clock } from "./play/stopwatch.js";

/** In steps a second. */
export const SPEEDS: readonly number[] = [0.5, 1, 2, 5, 10, 20, 50, 200, 1000, 10_000, 100_000];
const USUAL_SPEED = 5;
/** A long playback starts at a speed that gets through it in about this time. */
const LONGEST_SECONDS = 20;

/** Goes through a flood fill's steps or a solver's moves by the clock, with the controls of a video player. */
export class Playback {
  /** How many steps have been taken. */
  at = 0;
  isPaused = false;
  /** An index into `SPEEDS`. */
  speed: number;
  private readonly beats: (step: number) => number;
  private lastStepTime: number;

  /** `beats` says how many times as long as usual to wait before a step. Uneven steps are to be read, so they start at the usual speed. */
  constructor(
    readonly length: number,
    private readonly clock: Clock,
    beats?: (step: number) => number,
  ) {
    const wanted = beats ? USUAL_SPEED : Math.max(USUAL_SPEED, length / LONGEST_SECONDS);
    this.beats = beats ?? (() => 1);
    this.speed = SPEEDS.findLastIndex((speed) => speed <= wanted);
    this.lastStepTime = clock();
  }

  pause(): void {
    this.isPaused = true;
  }

  /** Pauses at a step. One past either end goes to that end. */
  seek(step: number): void {
    this.pause();
    this.at = clamp(step, 0, this.length);
  }

  /** Goes back to the first step, and stays paused if it was. */
  restart(): void {
    this.at = 0;
    this.lastStepTime = this.clock();
  }

  private playFrom(step: number): void {
    this.seek(step);
    this.isPaused = false;
    this.lastStepTime = this.clock();
  }

  /** Playing at the end begins again. */
  togglePause(): void {
    if (this.at === this.length) this.playFrom(0);
    else if (this.isPaused) this.playFrom(this.at);
    else this.pause();
  }

  setSpeed(speed: number): void {
    this.speed = clamp(speed, 0, SPEEDS.length - 1);
    this.lastStepTime = this.clock();
  }

  /** Takes the steps that are due, and says whether there were any. */
  tick(): boolean {
    const before = this.at;
    const now = this.clock();
    while (!this.isPaused && this.at < this.length) {
      const due = this.lastStepTime + (1000 * this.beats(this.at)) / SPEEDS[this.speed];
      if (now < due) break;
      this.lastStepTime = due;
      this.at++;
    }
    return this.at !== before;
  }
}
