import { markOf, movesOfKind, type ReviewController, summaryOf, verdictOn } from "@sweeplab/app";
import type { Size } from "@sweeplab/core";
import { Camera } from "../../screen/camera.js";
import { drawScene } from "../../screen/draw.js";
import type { Capabilities, Frame } from "../../screen/frame.js";
import type { KeyHelp } from "../../screen/scene.js";

// biome-ignore format: in the order that they are shown
const KEYS: readonly KeyHelp[] = [
  ["left/right", "step"], ["m/M", "next/last mistake"], ["g/G", "guess"], ["p", "odds"], ["enter", "play on"], ["s", "summary"], ["home/end", "start/end"],
];

/** How many moves each key goes forward. */
// biome-ignore format: one line a distance
const STRIDES: Readonly<Record<string, number>> = {
  RIGHT: 1, l: 1, " ": 1, WHEEL_DOWN: 1,
  LEFT: -1, h: -1, WHEEL_UP: -1,
  DOWN: 10, j: 10,
  UP: -10, k: -10,
  END: Infinity, HOME: -Infinity,
};

/** Where moves share a place on the timeline, the mark that comes latest here is shown. */
const MARKS_BY_WEIGHT = "-?!X";

/** Turns keys into the actions of a review, and draws it. */
export class ReviewScreen {
  private readonly keys: readonly KeyHelp[];
  private readonly camera = new Camera();
  private showsSummary = true;

  constructor(
    readonly review: ReviewController,
    canGoBack: boolean,
  ) {
    this.keys = canGoBack ? [...KEYS, ["v", "back"]] : KEYS;
  }

  draw(window: Size, capabilities: Capabilities): Frame {
    const { game, cursor, at, odds, advice, message, reviewed } = this.review;
    const { length } = reviewed.review.moves;
    const view = this.camera.follow(game, cursor, window);
    const count = `${Math.min(at + 1, length)}/${length}`;
    const scene = {
      game,
      cursor,
      odds: odds?.probabilities ?? null,
      advice,
      title: "Review",
      counter: [`Move ${count}`, count] as const,
      message,
      footer: this.timeline(view.textWidth),
      keys: this.keys,
      page: this.showsSummary ? this.summary(window.height) : null,
    };
    return drawScene(scene, view, capabilities);
  }

  press(key: string): void {
    const { review, showsSummary } = this;
    this.showsSummary = key === "s" && !showsSummary;
    if (showsSummary && !["p", "HOME", "END"].includes(key)) void review.goTo(review.at);
    else if (Object.hasOwn(STRIDES, key)) void review.goTo(review.at + STRIDES[key]);
    else if (key === "m" || key === "M") void review.jump(key === "m" ? "later" : "earlier", "mistake");
    else if (key === "g" || key === "G") void review.jump(key === "g" ? "later" : "earlier", "guess");
    else if (key === "p") void review.toggleOdds();
  }

  click(): void {
    this.press("RIGHT");
  }

  private timeline(width: number): string {
    const { moves } = this.review.reviewed.review;
    const length = Math.max(1, Math.min(moves.length, width - 2));
    const placeOf = (at: number): number =>
      Math.min(length - 1, Math.floor((at * length) / (moves.length || 1)));
    const weights = new Array<number>(length).fill(0);
    moves.forEach((move, at) => {
      weights[placeOf(at)] = Math.max(weights[placeOf(at)], MARKS_BY_WEIGHT.indexOf(markOf(move)));
    });
    const here = placeOf(this.review.at);
    const marks = weights.map((weight) => MARKS_BY_WEIGHT[weight]);
    return marks.with(here, `[${marks[here]}]`).join("");
  }

  private summary(height: number): string[] {
    const { review } = this.review.reviewed;
    const summary = summaryOf(review);
    const guesses = [...movesOfKind(review, "mistake"), ...movesOfKind(review, "forced guess")].map(
      (at) => `${markOf(review.moves[at])} ${at + 1}. ${verdictOn(review.moves[at])}`,
    );
    const room = Math.max(1, height - 2 * summary.length - 4);
    if (guesses.length > room) guesses.splice(room - 1, Infinity, `and ${guesses.length - room + 1} more`);
    return ["", ...summary, "", ...guesses, "", "Press a key to step through the game, or q to quit."];
  }
}
