import {
  type AskForHint,
  type Clock,
  type Records,
  type Reviewed,
  reviewedSave,
  Session,
} from "@sweeplab/app";
import type { Size } from "@sweeplab/core";
import type { Button } from "@sweeplab/formats/mouse";
import { Tinypool } from "tinypool";
import { note } from "../../output.js";
import type { App } from "../../screen/app.js";
import type { Frame, Look } from "../../screen/frame.js";
import { runFullScreen } from "../../screen/full-screen.js";
import { ReviewApp } from "../review/review-app.js";
import { clock, leave, type Warnings } from "./own-records.js";
import { PlayApp } from "./play-app.js";

/** A game and a review on the full screen. Each leads to the other. */
export class Sitting implements App {
  game: PlayApp | null = null;
  private review: ReviewApp | null = null;
  private readonly records: Records;
  private readonly ask: AskForHint;
  private readonly clock: Clock;

  constructor(first: Session | Reviewed, records: Records, ask: AskForHint, clock: Clock) {
    this.records = records;
    this.ask = ask;
    this.clock = clock;
    if (first instanceof Session) this.play(first);
    else this.review = new ReviewApp(first, ask, false);
  }

  private get shown(): App {
    return this.review ?? (this.game as PlayApp);
  }

  draw(window: Size, look: Look): Frame {
    return this.shown.draw(window, look);
  }

  press(key: string): void {
    const { game, review } = this;
    const isOver = game !== null && game.session.game.status !== "playing";
    if (review && (key === "ENTER" || key === "KP_ENTER")) {
      const { origin, recording } = review.reviewed;
      this.play(Session.playOn(origin, recording, review.clicksShown, this.clock));
    } else if (key.toLowerCase() === "v" && isOver)
      this.review = review ? null : new ReviewApp(reviewedSave(game.session.progress), this.ask, true);
    else this.shown.press(key);
  }

  click(button: Button, x: number, y: number): void {
    this.shown.click(button, x, y);
  }

  tick(): boolean {
    return this.shown.tick();
  }

  pause(): void {
    this.game?.pause();
  }

  resume(): void {
    this.game?.resume();
  }

  private play(session: Session): void {
    this.review = null;
    if (this.game) this.game.turnTo(session);
    else this.game = new PlayApp(session, this.records, this.ask, this.clock);
  }
}

/** Runs a sitting on the terminal, and saves the game that it leaves. */
export async function sitDown(
  first: Session | Reviewed,
  records: Records,
  warnings: Warnings,
): Promise<void> {
  const pool = new Tinypool({
    filename: new URL("task-thread.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
  });
  const sitting = new Sitting(first, records, (position, near) => pool.run([position, near]), clock);
  // On the full screen a warning soon goes, so it is said again afterwards.
  const told = new Set<string>();
  warnings.tell = (sentence) => sitting.game?.say([...told.add(sentence)].join(" "));
  try {
    process.exitCode = await runFullScreen(sitting).finally(() => pool.destroy());
  } finally {
    warnings.tell = note;
    for (const sentence of told) note(sentence);
    if (sitting.game) leave(sitting.game.session, records);
  }
}
