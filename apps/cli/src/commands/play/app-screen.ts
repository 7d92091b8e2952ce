// The app on the full screen: a game, its review, and drills on its mistakes.
import type { App } from "@sweeplab/app";
import { noticeOf, type Size } from "@sweeplab/core";
import type { Button } from "@sweeplab/formats/mouse";
import { note } from "../../output.js";
import type { Capabilities, Frame } from "../../screen/frame.js";
import { runFullScreen } from "../../screen/full-screen.js";
import type { Screen } from "../../screen/screen.js";
import { ReviewScreen } from "../review/review-screen.js";
import { DrillScreen } from "./drill-screen.js";
import { PlayScreen } from "./play-screen.js";
import { createApp, quit, startWorker } from "./terminal-app.js";

export class AppScreen implements Screen {
  readonly playScreen: PlayScreen;
  private reviewScreen: ReviewScreen | null = null;
  private drillScreen: DrillScreen | null = null;
  private isStale = false;

  constructor(private readonly app: App) {
    this.playScreen = new PlayScreen(app.play, app.games.times);
  }

  private get isGameOver(): boolean {
    return this.app.play.session.game.status !== "playing";
  }

  private get shown(): Pick<Screen, "draw" | "press" | "click"> {
    const { screen, review, drills } = this.app;
    if (screen === "drill" && drills !== null) {
      if (this.drillScreen?.drills !== drills) this.drillScreen = new DrillScreen(drills, review !== null);
      return this.drillScreen;
    }
    if (screen !== "review" || review === null) return this.playScreen;
    if (this.reviewScreen?.review !== review) this.reviewScreen = new ReviewScreen(review, this.isGameOver);
    return this.reviewScreen;
  }

  /** The app's state has changed, perhaps with no key pressed. */
  invalidate(): void {
    this.isStale = true;
  }

  draw(window: Size, capabilities: Capabilities): Frame {
    this.isStale = false;
    return this.shown.draw(window, capabilities);
  }

  press(key: string): void {
    const { app } = this;
    const isReviewing = app.screen === "review";
    if (app.screen === "drill") {
      if (key.toLowerCase() === "v" && app.review) app.show("review");
      else this.shown.press(key);
    } else if (isReviewing && key === "ENTER" && !app.review?.fewest) void app.playOn();
    else if (isReviewing && key === "d") void app.drillReview();
    else if (key.toLowerCase() !== "v" || !this.isGameOver) this.shown.press(key);
    else if (isReviewing) app.show("play");
    else app.reviewGame().catch((error) => app.play.tell(noticeOf(error)));
  }

  click(button: Button, x: number, y: number): void {
    this.shown.click(button, x, y);
  }

  tick(): boolean {
    return this.isStale || (this.app.screen === "play" && this.playScreen.hasClockMoved);
  }

  setVisible(isVisible: boolean): void {
    this.app.setVisible(isVisible);
  }
}

/** Runs the app on the terminal from what `start` shows, and saves the game that is left. */
export async function runApp(start: (app: App) => void | Promise<void>): Promise<void> {
  // A warning on the full screen soon goes, so it is printed afterwards too.
  const warnings = new Set<string>();
  let screen: AppScreen | undefined;
  const warn = (sentence: string): void => {
    warnings.add(sentence);
    screen?.playScreen.warn(sentence);
  };
  const app = createApp(startWorker, warn, () => screen?.invalidate());
  try {
    await start(app);
    screen = new AppScreen(app);
    await runFullScreen(screen);
  } finally {
    quit(app);
    for (const sentence of warnings) note(sentence);
  }
}
