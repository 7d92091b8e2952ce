import {
  type Action,
  applyClick,
  type Click,
  Game,
  isValid,
  type Layout,
  type Recording,
  type Square,
} from "@sweeplab/core";
import { type Button, Mouse } from "./mouse.js";

/** What the mouse did. A `shift` is a left press with Shift held. */
export type ReplayEvent = "move" | "shift" | `${Button} ${"down" | "up"}`;

/** By their numbers in RMV and EVF, from 1. */
export const MOUSE_EVENTS: readonly ReplayEvent[] = [
  "move",
  "left down",
  "left up",
  "right down",
  "right up",
  "middle down",
  "middle up",
];

/** Plays a replay's mouse events on its layout, and keeps the clicks that they make. */
export class Recorder {
  squareSize = 16;
  hasQuestionMarks = false;
  /** Whether a left click on a number chords. */
  leftChords = false;
  private readonly game = new Game(this.layout);
  private readonly mouse = new Mouse();
  private readonly clicks: Click[] = [];
  private readonly times: number[] = [];
  private now = Number.NEGATIVE_INFINITY;
  private firstOpen: number | null = null;

  constructor(private readonly layout: Layout) {}

  get isOver(): boolean {
    return this.game.status !== "playing";
  }

  /** The event that changes a button's state. */
  toggled(button: Button): ReplayEvent {
    return `${button} ${this.mouse.isDown(button) ? "up" : "down"}`;
  }

  /** The pointer is in pixels from the board's corner. All that follows the game's end is passed over. */
  record(event: ReplayEvent, seconds: number, x: number, y: number): void {
    if (this.isOver) return;
    // The times in some replays run backwards for a moment.
    this.now = Math.max(this.now, seconds);
    if (event === "move") return;
    const [button, way] = (event === "shift" ? ["left", "down"] : event.split(" ")) as [Button, string];
    const action = way === "down" ? this.mouse.press(button, event === "shift") : this.mouse.release(button);
    if (action) this.act(action, this.squareAt(x, y));
  }

  squareAt(x: number, y: number): Square {
    return [Math.floor(y / this.squareSize), Math.floor(x / this.squareSize)];
  }

  act(click: Action, square: Square): void {
    if (!isValid(this.layout, ...square)) return;
    const face = this.game.faceAt(...square);
    let action = click;
    if (click === "open" && this.leftChords && typeof face === "number") action = "chord";
    // The right button goes round from flag to question mark to bare.
    if (click === "flag" && (face === "question" || (face === "flag" && this.hasQuestionMarks)))
      action = "question";
    const made: Click = [action, ...square];
    if (applyClick(this.game, made) && action === "open") this.firstOpen ??= this.now;
    this.clicks.push(made);
    this.times.push(this.now);
  }

  finish(): Recording {
    const { layout, clicks, firstOpen } = this;
    const onClock = (time: number): number =>
      firstOpen === null ? 0 : Math.max(0, Math.round(1000 * (time - firstOpen))) / 1000;
    return { layout, clicks, times: this.times.map(onClock), seconds: onClock(this.now) };
  }
}
