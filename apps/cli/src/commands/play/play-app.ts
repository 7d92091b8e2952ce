import type { AskForHint, Clock, Records } from "@sweeplab/app";
import {
  Coach,
  categoryOf,
  HOW_TO_RESUME,
  nextOrigin,
  replayCommand,
  type Screen,
  Session,
} from "@sweeplab/app";
import {
  type Action,
  type Click,
  chanceText,
  InputError,
  randomSeed,
  type Size,
  type Square,
} from "@sweeplab/core";
import type { Button } from "@sweeplab/formats/mouse";
import type { App } from "../../screen/app.js";
import { Camera } from "../../screen/camera.js";
import { drawScene } from "../../screen/draw.js";
import type { Frame, Look } from "../../screen/frame.js";
import type { KeyHelp, Scene } from "../../screen/scene.js";
import { timesTable } from "./times-table.js";

// biome-ignore format: in the order that they are shown
const KEYS: readonly KeyHelp[] = [
  ["arrows/hjkl", "move"], ["space", "open/chord"], ["f", "flag"], ["?", "mark"], ["t", "hint"], ["p", "odds"],
  ["a", "play proved"], ["u/y", "undo/redo"], ["n", "new"], ["r", "retry"], ["b", "best times"], ["HJKL", "to edge"],
];
const REVIEW: KeyHelp = ["v", "review this game"];

/** The full-screen game, with no terminal in it. */
export class PlayApp implements App, Screen {
  session: Session;
  private readonly records: Records;
  private readonly clock: Clock;
  private readonly coach: Coach;
  private readonly camera: Camera;
  private message = "";
  private page: readonly string[] | null = null;
  /** What the last frame showed of the things that change with no key pressed. */
  private drawn: readonly unknown[] = [];

  constructor(session: Session, records: Records, ask: AskForHint, clock: Clock) {
    const { board, start } = session.origin;
    this.session = session;
    this.records = records;
    this.clock = clock;
    this.coach = new Coach(this, ask);
    this.camera = new Camera(board, start ?? [board.height >> 1, board.width >> 1]);
    if (session.game.status !== "playing") this.afterMove();
  }

  draw(window: Size, look: Look): Frame {
    this.drawn = this.livingParts();
    return drawScene(this.scene(), this.camera.follow(window), look);
  }

  press(key: string): void {
    if (this.page !== null) {
      this.page = null;
      return;
    }
    if (this.camera.press(key)) return;
    const commands: Readonly<Record<string, () => void>> = {
      " ": () => this.openOrChord(),
      ENTER: () => this.openOrChord(),
      KP_ENTER: () => this.openOrChord(),
      f: () => this.act("flag"),
      "?": () => this.act("question"),
      t: () => this.coach.giveHint(this.camera.cursor),
      p: () => this.coach.toggleOdds(),
      a: () => this.coach.playProved(),
      u: () => (this.session.undo() ? this.afterMove() : this.say("There is nothing to undo.")),
      y: () => (this.session.redo() ? this.afterMove() : this.say("There is nothing to redo.")),
      n: () => this.turnTo(Session.begin(nextOrigin(this.session.origin, randomSeed()), null, this.clock)),
      r: () => this.turnTo(this.session.retry()),
      b: () => this.showTimes(),
    };
    commands[key.length === 1 ? key.toLowerCase() : key]?.();
  }

  click(button: Button, x: number, y: number): void {
    if (this.page !== null) this.page = null;
    else if (!this.camera.pointAt(x, y)) return;
    else if (button === "left") this.openOrChord();
    else this.act(button === "right" ? "flag" : "chord");
  }

  tick(): boolean {
    return this.livingParts().some((part, at) => part !== this.drawn[at]);
  }

  pause(): void {
    this.session.pause();
  }

  resume(): void {
    this.session.resume();
  }

  say(message: string): void {
    this.message = message;
  }

  pointAt(square: Square): void {
    this.camera.moveTo(square);
  }

  play(turn: readonly Click[], joinsLast: boolean): boolean {
    try {
      if (!this.session.play(turn, joinsLast)) return false;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.say(error.message);
      return false;
    }
    this.afterMove();
    return true;
  }

  private livingParts(): unknown[] {
    return [Math.floor(this.session.seconds), this.message, this.coach.hint, this.session.game.openedCount];
  }

  private act(action: Action): void {
    this.play([[action, ...this.camera.cursor]], false);
  }

  private openOrChord(): void {
    this.act(typeof this.session.game.faceAt(...this.camera.cursor) === "number" ? "chord" : "open");
  }

  private afterMove(): void {
    const { status } = this.session.game;
    this.message = status === "lost" ? "You hit a mine." : "";
    if (status !== "playing") {
      const record = this.records.finish(this.session);
      // A warning about the data folder may have been said meanwhile.
      if (status === "won") this.message = `Cleared in ${record} ${this.message}`.trim();
    }
    this.coach.follow();
  }

  /** The overlay goes off, or it would spoil the new game's time unasked. */
  turnTo(session: Session): void {
    this.message = "";
    if (this.records.turnAway(this.session)) this.say(`The game that you left is saved. ${HOW_TO_RESUME}`);
    this.session = session;
    this.coach.showsOdds = false;
    this.coach.follow();
  }

  private showTimes(): void {
    this.page = [
      "",
      ...timesTable(this.records.times, categoryOf(this.session.origin)),
      "",
      "Press a key to go back.",
    ];
  }

  private scene(): Scene {
    const { session, coach, camera } = this;
    const { game, origin, seconds } = session;
    const odds = coach.showsOdds ? (coach.hint?.probabilities ?? null) : null;
    const risk = odds?.[camera.cursor[0] * game.width + camera.cursor[1]] ?? Number.NaN;
    const oddsNote = Number.isNaN(risk)
      ? ""
      : `${camera.cursor} has ${coach.hint?.exact ? "a" : "an estimated"} risk of ${chanceText(risk)}.`;
    const time = game.status === "playing" ? String(Math.floor(seconds)) : seconds.toFixed(1);
    return {
      game,
      cursor: camera.cursor,
      odds,
      safe: coach.safe,
      guess: coach.guess,
      clues: coach.clues,
      keys: game.status === "playing" ? KEYS : [REVIEW, ...KEYS],
      page: this.page,
      title: categoryOf(origin),
      counter: [`Time ${time}`, `${time}s`],
      message: this.message || oddsNote,
      replay: `Replay: ${replayCommand(session.exactOrigin)}`,
    };
  }
}
