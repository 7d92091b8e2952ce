import {
  type FewestClicksController,
  graphText,
  markOf,
  mistakesByCost,
  movesOfKind,
  NO_ADVICE,
  type ReviewController,
  summaryOf,
  verdictOn,
} from "@sweeplab/app";
import type { Size } from "@sweeplab/core";
import wrapAnsi from "wrap-ansi";
import { Camera } from "../../screen/camera.js";
import { drawScene } from "../../screen/draw.js";
import type { Capabilities, Frame } from "../../screen/frame.js";
import type { KeyHelp, Scene } from "../../screen/scene.js";
import { GRAPH_KEY, textGraph } from "./text-graph.js";

// biome-ignore format: in the order that they are shown
const KEYS: readonly KeyHelp[] = [
  ["left/right", "step"], ["m/M", "next/last mistake"], ["g/G", "guess"], ["p", "odds"], ["enter", "play on"], ["s", "summary"],
  ["c", "chance to win"], ["z", "fewest clicks"], ["d", "drill"],
];
// biome-ignore format: in the order that they are shown
const FEWEST_KEYS: readonly KeyHelp[] = [["left/right", "step"], ["home/end", "start/end"], ["z", "back to the game"]];

/** The keys that show a page of text in place of the board. */
const PAGES: Readonly<Record<string, "summary" | "graph">> = { s: "summary", c: "graph" };

/** How many moves each key goes forward. */
// biome-ignore format: one line a distance
const STRIDES: Readonly<Record<string, number>> = {
  RIGHT: 1, l: 1, " ": 1, WHEEL_DOWN: 1,
  LEFT: -1, h: -1, WHEEL_UP: -1,
  DOWN: 10, j: 10,
  UP: -10, k: -10,
  END: Infinity, HOME: -Infinity,
};

/** A lower window than this gets a graph of half the height. */
const TALL_FROM = 22;

/** Where moves share a place on the timeline, the mark that comes latest here is shown. */
const MARKS_BY_WEIGHT = "-?!X";

function sceneOfFewest({ game, cursor, at, clicks, message }: FewestClicksController): Scene {
  const count = `${Math.min(at + 1, clicks.length)}/${clicks.length}`;
  const footer = "A short way to clear the board, for one who knows where every mine is.";
  return {
    game,
    cursor,
    odds: null,
    advice: NO_ADVICE,
    title: "Fewest clicks",
    counter: [`Click ${count}`, count],
    message,
    footer,
    keys: FEWEST_KEYS,
    page: null,
  };
}

/** Turns keys into the actions of a review, and draws it. */
export class ReviewScreen {
  private readonly keys: readonly KeyHelp[];
  private readonly camera = new Camera();
  private page: "summary" | "graph" | null = "summary";

  constructor(
    readonly review: ReviewController,
    canGoBack: boolean,
  ) {
    this.keys = [...KEYS, canGoBack ? ["v", "back"] : ["home/end", "start/end"]];
  }

  draw(window: Size, capabilities: Capabilities): Frame {
    const { fewest } = this.review;
    const { game, cursor } = fewest ?? this.review;
    const view = this.camera.follow(game, cursor, window);
    return drawScene(
      fewest ? sceneOfFewest(fewest) : this.sceneOfGame(view.textWidth, window.height),
      view,
      capabilities,
    );
  }

  press(key: string): void {
    const { review, page } = this;
    const { fewest } = review;
    this.page = Object.hasOwn(PAGES, key) && PAGES[key] !== page && !fewest ? PAGES[key] : null;
    if (key === "z") review.toggleFewest();
    else if (fewest) fewest.goTo(fewest.at + (Object.hasOwn(STRIDES, key) ? STRIDES[key] : 0));
    else if (page && !["p", "HOME", "END"].includes(key)) void review.goTo(review.at);
    else if (Object.hasOwn(STRIDES, key)) void review.goTo(review.at + STRIDES[key]);
    else if (key === "m" || key === "M") void review.jump(key === "m" ? "later" : "earlier", "mistake");
    else if (key === "g" || key === "G") void review.jump(key === "g" ? "later" : "earlier", "guess");
    else if (key === "p") void review.toggleOdds();
  }

  click(): void {
    this.press("RIGHT");
  }

  private sceneOfGame(width: number, height: number): Scene {
    const { game, cursor, at, odds, advice, message, reviewed } = this.review;
    const { length } = reviewed.review.moves;
    const count = `${Math.min(at + 1, length)}/${length}`;
    return {
      game,
      cursor,
      odds: odds?.probabilities ?? null,
      advice,
      title: "Review",
      counter: [`Move ${count}`, count],
      message,
      footer: this.timeline(width),
      keys: this.keys,
      page: this.page && this[this.page](width, height),
    };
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

  /** As many guesses as fit, with the costliest mistake first. */
  private summary(width: number, height: number): string[] {
    const { review } = this.review.reviewed;
    const summary = summaryOf(review);
    const guesses = [...mistakesByCost(review), ...movesOfKind(review, "forced guess")].map(
      (at) => `${markOf(review.moves[at])} ${at + 1}. ${verdictOn(review.moves[at])}`,
    );
    const pageWith = (count: number): string[] => [
      "",
      ...summary,
      "",
      ...guesses.slice(0, count),
      ...(count < guesses.length ? [`and ${guesses.length - count} more`] : []),
      "",
      "Press c for the chance to win, q to quit, or a key to step through the game.",
    ];
    let count = Math.min(guesses.length, height);
    while (count > 0 && wrapAnsi(pageWith(count).join("\n"), width).split("\n").length >= height) count--;
    return pageWith(count);
  }

  private graph(width: number, height: number): string[] {
    const { review } = this.review.reviewed;
    const lines = textGraph(review, width, height < TALL_FROM ? 5 : 10).map((line) => line.padEnd(width));
    const shown =
      lines.length > 0
        ? [graphText(review), "", ...lines, "", GRAPH_KEY]
        : ["This game has no graph of its chance to win."];
    return ["", ...shown, "", "Press a key to step through the game, or q to quit."];
  }
}
