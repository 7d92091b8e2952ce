// Stepping through the play with the fewest clicks, as state and actions. The board is as it is just before the click in question.
import {
  type Click,
  clamp,
  countClicks,
  countOf,
  type Game,
  gameAfter,
  type Layout,
  type Square,
} from "@sweeplab/core";
import type { Platform } from "../platform.js";

const VERBS: Readonly<Record<Click[0], string>> = {
  open: "open",
  flag: "flag",
  chord: "chord on",
  question: "mark",
};

export class FewestClicksController {
  /** The index of the click in question. One past the last shows the board cleared. */
  at = 0;
  game: Game = gameAfter(this.layout, []);

  constructor(
    private readonly platform: Platform,
    private readonly layout: Layout,
    readonly clicks: readonly Click[],
  ) {}

  get cursor(): Square {
    const [, row, col] = this.clicks[this.at] ?? this.clicks.at(-1) ?? ["open", 0, 0];
    return [row, col];
  }

  get message(): string {
    const { at, clicks } = this;
    if (at < clicks.length)
      return `Click ${at + 1} of ${clicks.length}: ${VERBS[clicks[at][0]]} ${this.cursor}.`;
    const { left, right, chords } = countClicks(clicks);
    return `Cleared in ${countOf(clicks.length, "click")}: ${left} left, ${right} right and ${countOf(chords, "chord")}.`;
  }

  /** An index past either end goes to that end. */
  goTo(wanted: number): void {
    this.at = clamp(wanted, 0, this.clicks.length);
    this.game = gameAfter(this.layout, this.clicks.slice(0, this.at));
    this.platform.onChange();
  }
}
