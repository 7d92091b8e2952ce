// The state of the whole app, with no drawing in it: which screen is shown, and the ways from one to another.
//
// Playing, reviewing, drilling and analysing each have a controller. The flood fills need only a `Playback`, which their screen
// keeps. A front end makes one `App`, turns input into actions, and draws the state whenever `platform.onChange` is
// called. To follow one click, start at `PlayController.click`.
import { type Position, PRESETS, randomSeed } from "@sweeplab/core";
import type { ReadBoardOptions } from "@sweeplab/formats";
import { AnalysisController } from "./analysis/analysis-controller.js";
import { DrillController } from "./drill/drill-controller.js";
import type { FreshSeries } from "./drill/fresh.js";
import type { GameData, GameSource } from "./game-source.js";
import { GamesController } from "./many/games-controller.js";
import type { InputFile } from "./open-file.js";
import type { Platform } from "./platform.js";
import { fileOrigin, seededOrigin } from "./play/origin.js";
import { PlayController } from "./play/play-controller.js";
import { Session } from "./play/session.js";
import { ReviewController } from "./review/review-controller.js";
import type { ReviewedGame } from "./review/reviewed-game.js";
import type { StoredGames } from "./stored/stored-games.js";
import { TaskRunner } from "./tasks/runner.js";

export const SCREENS = ["analyse", "play", "review", "drill", "fill"] as const;
export type ScreenName = (typeof SCREENS)[number];

export class App {
  /** Null until the front end shows one. */
  screen: ScreenName | null = null;
  readonly play: PlayController;
  readonly analysis: AnalysisController;
  /** Null until a game has been opened for review. */
  review: ReviewController | null = null;
  /** The many games that are under review, if any. A review of one of them stands in front, until it is closed. */
  many: GamesController | null = null;
  /** Null until drills have begun. */
  drills: DrillController | null = null;
  /** For what a person asks once and waits for: reading a file, or reviewing a game. */
  private readonly requests: TaskRunner;
  private readonly reviewHints: TaskRunner;

  /** The game in play is the one that was stored as current, or else a new one on the beginner board. */
  constructor(
    private readonly platform: Platform,
    readonly games: StoredGames,
  ) {
    const current = games.lastCurrent();
    const session = current
      ? new Session(current, platform.clock)
      : Session.begin(seededOrigin(), null, platform.clock);
    session.pause();
    this.play = new PlayController(platform, games, session);
    this.analysis = new AnalysisController(platform);
    this.requests = new TaskRunner(platform.startThread);
    this.reviewHints = new TaskRunner(platform.startThread);
  }

  /** The game's clock runs only while its screen is shown. */
  show(screen: ScreenName): void {
    if (screen === this.screen) return;
    if (this.screen === "play") this.play.pause();
    this.screen = screen;
    if (screen === "play") void this.play.resume();
    if (screen === "drill" && this.drills === null) void this.drill();
    if (screen === "analyse" && this.analysis.analysis === null) void this.analysis.refresh();
    this.platform.onChange();
  }

  /** The whole program goes out of sight or comes back, as a tab does, or a process on Ctrl-Z. */
  setVisible(isVisible: boolean): void {
    if (this.screen !== "play") return;
    if (isVisible) void this.play.resume();
    else this.play.pause();
  }

  /** Opens a file on the screen that suits it. Rejects with an `InputError` if it cannot be read. */
  async open(file: InputFile, options: ReadBoardOptions = {}): Promise<void> {
    const opened = await this.requests.run("open", file, options);
    if (opened?.kind === "game") this.showReview(opened.game);
    else if (opened?.kind === "position") {
      void this.analysis.load(opened);
      this.show("analyse");
    } else if (opened?.kind === "layout") {
      await this.showGame(
        Session.begin(fileOrigin(file.name, opened.layout), opened.layout, this.platform.clock),
      );
      this.play.say(
        `That is a layout, which shows every mine, so it is opened as a game. ${this.play.message}`.trim(),
      );
    }
  }

  showGame(session: Session): Promise<void> {
    this.show("play");
    return this.play.begin(session);
  }

  showReview(game: ReviewedGame): void {
    const showsOdds = this.review?.showsOdds ?? this.platform.reviewsWithOdds ?? false;
    this.review = new ReviewController(this.platform, this.reviewHints, game, showsOdds);
    this.show("review");
    this.platform.onChange();
  }

  /** By default the game in play. Rejects with an `InputError` if its mines were never laid. */
  async reviewGame(source: GameData = this.play.session.saved, name = ""): Promise<void> {
    const { screen } = this;
    const { game } = this.play.session;
    const reviewed = await this.requests.run("review", source, name);
    // The player may have turned to another screen or game meanwhile, or taken a move back.
    if (reviewed && screen === this.screen && game === this.play.session.game) this.showReview(reviewed);
  }

  /** Reviews many games, and shows their table. */
  reviewMany(sources: readonly GameSource[]): Promise<void> {
    this.many?.stop();
    this.many = new GamesController(this.platform, sources);
    this.closeReview();
    this.show("review");
    return this.many.run();
  }

  closeReview(): void {
    this.review = null;
    this.platform.onChange();
  }

  /** Begins drills: on the mistakes of some games, by default those played here from the newest back, and then fresh ones. */
  drill(picked?: readonly GameSource[], series: Partial<FreshSeries> = {}): Promise<void> {
    const { board = PRESETS.intermediate, seed = randomSeed() } = series;
    this.drills?.stop();
    this.drills = new DrillController(this.platform, this.games.openDrillLog(), {
      games: picked ?? this.games.all().reverse(),
      isPicked: picked !== undefined && picked.length > 0,
      fresh: { ...series, board, seed },
    });
    this.show("drill");
    return this.drills.next();
  }

  /** Drills the mistakes of the game that is under review. */
  async drillReview(): Promise<void> {
    const reviewed = this.review?.reviewed;
    if (reviewed) await this.drill([{ name: "", read: async () => reviewed.recording }]);
  }

  /** Plays on from the moment that the review shows. */
  async playOn(): Promise<void> {
    if (this.review) await this.showGame(this.review.sessionFromHere());
  }

  analyse(position: Position): void {
    void this.analysis.load({ draft: position });
    this.show("analyse");
  }

  /** Analysing a game that is still in play is help, so its time no longer counts. */
  analyseGame(): void {
    const { session } = this.play;
    if (session.game.status === "playing") session.markAided();
    this.analyse(session.game.position());
  }
}
