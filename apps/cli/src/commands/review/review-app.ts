import type { Hint } from "@sweeplab/analysis";
import {
  type AskForHint,
  clicksToPlayOn,
  firstToSee,
  GRADE_MARKS,
  HintQueue,
  isMistake,
  moveName,
  type Reviewed,
  type ReviewedMove,
  summaryOf,
  verdictOn,
} from "@sweeplab/app";
import { clamp, type Game, gameAfter, type Size } from "@sweeplab/core";
import type { App } from "../../screen/app.js";
import { Camera } from "../../screen/camera.js";
import { drawScene } from "../../screen/draw.js";
import type { Frame, Look } from "../../screen/frame.js";
import type { KeyHelp } from "../../screen/scene.js";

// biome-ignore format: in the order that they are shown
const KEYS: readonly KeyHelp[] = [
  ["left/right", "step"], ["m/M", "next/last mistake"], ["g/G", "guess"], ["p", "odds"], ["enter", "play on"], ["s", "summary"], ["home/end", "start/end"],
];

/** A later mark hides an earlier where they share a place on the timeline. */
const STRENGTH = "-?!X";

/** Steps through a reviewed game. The board is as it was just before a move, and the cursor stands on that move. */
export class ReviewApp implements App {
  readonly reviewed: Reviewed;
  private readonly keys: readonly KeyHelp[];
  private readonly camera: Camera;
  private readonly hints: HintQueue;
  private game: Game;
  /** The move to come. One past the last shows how the game ended. */
  private at = 0;
  private showsSummary = true;
  private showsOdds = false;
  private hint: Hint | null = null;
  private remark = "";
  private isStale = false;

  constructor(reviewed: Reviewed, ask: AskForHint, isFromGame: boolean) {
    const { recording, review } = reviewed;
    this.reviewed = reviewed;
    this.keys = isFromGame ? [...KEYS, ["v", "back"]] : KEYS;
    this.camera = new Camera(review.board, [0, 0]);
    this.hints = new HintQueue(ask, (cause) => this.say(`The solver failed: ${cause}`));
    this.game = gameAfter(recording.layout, []);
    this.goTo(firstToSee(review));
  }

  get clicksShown(): number {
    return clicksToPlayOn(this.reviewed.recording, this.reviewed.review, this.at);
  }

  draw(window: Size, look: Look): Frame {
    const { game, camera, at, hint } = this;
    const { review } = this.reviewed;
    const view = camera.follow(window);
    const move = review.moves.at(at);
    const best = move?.best;
    const count = `${Math.min(at + 1, review.moves.length)}/${review.moves.length}`;
    this.isStale = false;
    return drawScene(
      {
        game,
        cursor: camera.cursor,
        odds: this.showsOdds ? (hint?.probabilities ?? null) : null,
        safe: new Set(best?.risk === 0 ? [best.row * game.width + best.col] : []),
        guess: best && best.risk > 0 ? [best.row, best.col] : null,
        clues: best ? hint?.clues : [],
        title: "Review",
        counter: [`Move ${count}`, count],
        message:
          this.remark ||
          (move
            ? `${moveName(review, at)}: ${verdictOn(move, true)}`
            : summaryOf(review).slice(0, 2).join(" ")),
        replay: this.timeline(view.textWidth),
        keys: this.keys,
        page: this.showsSummary ? this.summary(window.height) : null,
      },
      view,
      look,
    );
  }

  press(key: string): void {
    const wasSummary = this.showsSummary;
    this.showsSummary = key === "s" && !wasSummary;
    this.remark = "";
    if (wasSummary && !["p", "HOME", "END"].includes(key)) return;
    const { length } = this.reviewed.review.moves;
    const steps: Readonly<Record<string, number>> = {
      RIGHT: 1,
      l: 1,
      " ": 1,
      WHEEL_DOWN: 1,
      LEFT: -1,
      h: -1,
      WHEEL_UP: -1,
      DOWN: 10,
      j: 10,
      UP: -10,
      k: -10,
      HOME: -length,
      END: length,
    };
    if (Object.hasOwn(steps, key)) this.goTo(this.at + steps[key]);
    else if (key === "m" || key === "M") this.jump(key === "m", isMistake, "mistake");
    else if (key === "g" || key === "G") this.jump(key === "g", ({ best }) => best !== null, "guess");
    else if (key === "p") {
      this.showsOdds = !this.showsOdds;
      this.goTo(this.at);
    }
  }

  click(): void {
    this.press("RIGHT");
  }

  tick(): boolean {
    return this.isStale;
  }

  pause(): void {}

  resume(): void {}

  private say(remark: string): void {
    this.remark = remark;
    this.isStale = true;
  }

  private jump(isForward: boolean, test: (move: ReviewedMove) => boolean, noun: string): void {
    const { moves } = this.reviewed.review;
    const isWanted = (move: ReviewedMove, at: number): boolean =>
      test(move) && (isForward ? at > this.at : at < this.at);
    const found = isForward ? moves.findIndex(isWanted) : moves.findLastIndex(isWanted);
    if (found < 0) this.say(`There is no ${isForward ? "later" : "earlier"} ${noun}.`);
    else this.goTo(found);
  }

  private goTo(wanted: number): void {
    const { recording, review } = this.reviewed;
    this.at = clamp(wanted, 0, review.moves.length);
    const move = review.moves.at(this.at);
    const game = gameAfter(recording.layout, recording.clicks.slice(0, move?.click));
    const { row = 0, col = 0 } = move ?? review.moves.at(-1) ?? {};
    this.game = game;
    this.camera.moveTo([row, col]);
    this.hint = null;
    this.hints.withdraw();
    const needsProof = move?.best?.risk === 0;
    if (game.status !== "playing" || !(this.showsOdds || needsProof)) return;
    const onAnswer = (hint: Hint): void => {
      this.hint = hint;
      this.isStale = true;
    };
    this.hints.put({ position: () => game.position(), near: needsProof ? [row, col] : undefined, onAnswer });
  }

  private timeline(width: number): string {
    const { moves } = this.reviewed.review;
    const length = Math.max(1, Math.min(moves.length, width - 2));
    const placeOf = (at: number): number =>
      Math.min(length - 1, Math.floor((at * length) / (moves.length || 1)));
    const marks = new Array<string>(length).fill(GRADE_MARKS.safe);
    moves.forEach(({ grade }, at) => {
      if (STRENGTH.indexOf(GRADE_MARKS[grade]) > STRENGTH.indexOf(marks[placeOf(at)]))
        marks[placeOf(at)] = GRADE_MARKS[grade];
    });
    return marks.with(placeOf(this.at), `[${marks[placeOf(this.at)]}]`).join("");
  }

  private summary(height: number): string[] {
    const { review } = this.reviewed;
    const summary = summaryOf(review);
    const listed = (test: (move: ReviewedMove) => boolean): string[] =>
      review.moves.flatMap((move, at) =>
        test(move) ? `${GRADE_MARKS[move.grade]} ${at + 1}. ${verdictOn(move)}` : [],
      );
    const guesses = [...listed(isMistake), ...listed(({ grade }) => grade === "forced")];
    const room = Math.max(1, height - 2 * summary.length - 4);
    const shown =
      guesses.length > room
        ? [...guesses.slice(0, room - 1), `and ${guesses.length - room + 1} more`]
        : guesses;
    return ["", ...summary, "", ...shown, "", "Press a key to step through the game, or q to quit."];
  }
}
