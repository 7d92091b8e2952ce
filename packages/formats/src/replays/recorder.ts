import { gameOf, type Layout, type Recording, type Square } from "@sweeplab/core";
import { FAIR, type Mode } from "./modes.js";
import { type Button, Mouse } from "./mouse.js";
import { type MouseClick, playClicks } from "./play-clicks.js";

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

/** Turns a replay's mouse events into clicks. A reader gives it the file's settings, and then the events in order. */
export class Recorder {
  squareSize = 16;
  hasQuestionMarks = false;
  /** Whether a left click on a number chords. */
  leftChords = false;
  mode: Mode = FAIR;
  isSaidToBeWon = false;
  date: string | undefined = undefined;
  private readonly mouse = new Mouse();
  private readonly clicks: MouseClick[] = [];
  /** The click that the right button made on going down, for as long as it stays there. */
  private rightPress: MouseClick | null = null;
  private now = Number.NEGATIVE_INFINITY;

  constructor(private readonly layout: Layout) {}

  /** Whether letting go of a button would now open or chord. */
  get isHeld(): boolean {
    return this.mouse.pending !== null;
  }

  /** The event that changes a button's state. */
  toggled(button: Button): ReplayEvent {
    return `${button} ${this.mouse.isDown(button) ? "up" : "down"}`;
  }

  /** The pointer is in pixels from the board's corner. */
  record(event: ReplayEvent, seconds: number, x: number, y: number): void {
    // The times in some replays run backwards for a moment.
    this.now = Math.max(this.now, seconds);
    if (event === "move") return;
    const [button, way] = (event === "shift" ? ["left", "down"] : event.split(" ")) as [Button, string];
    const action = way === "down" ? this.mouse.press(button, event === "shift") : this.mouse.release(button);
    const click = action && this.addClick(action, this.squareAt(x, y));
    if (action === "chord" && button !== "middle" && this.rightPress) this.rightPress.beginsChord = true;
    if (button === "right") this.rightPress = action === "flag" ? click : null;
  }

  squareAt(x: number, y: number): Square {
    return [Math.floor(y / this.squareSize), Math.floor(x / this.squareSize)];
  }

  /** A flag that was set before the events begin. */
  flagEarly(square: Square): void {
    this.addClick("flag", square);
  }

  finish(): Recording {
    const { layout, clicks, leftChords, mode } = this;
    const settings = { leftChords, mayHaveLives: mode.mayHaveLives, end: this.now };
    const played = { ...playClicks(layout, clicks, settings), date: this.date };
    if (mode.description === undefined) return played;
    // A cheat may flag or open squares with no click, and then the clicks alone give another game.
    const isOffCourse = this.isSaidToBeWon && gameOf(played).status === "playing";
    if (!mode.playsByItself && !isOffCourse) return { ...played, unfairMode: mode.description };
    return {
      ...played,
      fault: `It was played in ${mode.description}, and its clicks do not give the whole game.`,
    };
  }

  private addClick(action: MouseClick["action"], square: Square): MouseClick {
    const click = { action, square, seconds: this.now, hasQuestionMarks: this.hasQuestionMarks };
    this.clicks.push(click);
    return click;
  }
}
