import { type BestTimes, categoryOf, type PlayController, replayCommand } from "@sweeplab/app";
import { chanceText, type Size } from "@sweeplab/core";
import type { Button } from "@sweeplab/formats/mouse";
import { Camera } from "../../screen/camera.js";
import { drawScene } from "../../screen/draw.js";
import type { Capabilities, Frame } from "../../screen/frame.js";
import type { KeyHelp } from "../../screen/scene.js";
import { timesTable } from "./times-table.js";

// biome-ignore format: in the order that they are shown
const KEYS: readonly KeyHelp[] = [
  ["arrows/hjkl", "move"], ["space", "open/chord"], ["f", "flag"], ["?", "mark"], ["t", "hint"], ["p", "odds"],
  ["a", "play proved"], ["u/y", "undo/redo"], ["n", "new"], ["r", "retry"], ["b", "best times"], ["HJKL", "to edge"],
];
const REVIEW: KeyHelp = ["v", "review this game"];

const ACTIONS: Readonly<Record<string, (play: PlayController) => unknown>> = {
  " ": (play) => play.chordOr("open"),
  enter: (play) => play.chordOr("open"),
  f: (play) => play.click("flag"),
  "?": (play) => play.click("question"),
  t: (play) => play.giveHint(),
  p: (play) => play.toggleOdds(),
  a: (play) => play.playProved(),
  u: (play) => play.undo(),
  y: (play) => play.redo(),
  n: (play) => play.beginNext(),
  r: (play) => play.retry(),
};

/** Turns keys and clicks into the actions of a game, and draws it. */
export class PlayScreen {
  private readonly camera = new Camera();
  /** The best times, while they stand in for the board. */
  private page: readonly string[] | null = null;
  private warning = "";
  private secondsDrawn = 0;

  constructor(
    private readonly play: PlayController,
    private readonly times: BestTimes,
  ) {
    const { board, start } = play.session.origin;
    play.moveCursor(start ?? [board.height >> 1, board.width >> 1]);
  }

  get hasClockMoved(): boolean {
    return Math.floor(this.play.session.seconds) !== this.secondsDrawn;
  }

  /** Shows a sentence after the game's own message, until the next key. */
  warn(sentence: string): void {
    this.warning = sentence;
  }

  press(key: string): void {
    const { play, page } = this;
    this.warning = "";
    this.page = null;
    if (page !== null) return;
    const target = this.camera.targetOf(key, play.cursor);
    if (target) play.moveCursor(target);
    else if (key.toLowerCase() === "b") this.showTimes();
    else ACTIONS[key.toLowerCase()]?.(play);
  }

  click(button: Button, x: number, y: number): void {
    const square = this.page === null ? this.camera.pointAt(x, y) : null;
    this.page = null;
    if (square === null) return;
    this.play.moveCursor(square);
    if (button === "left") void this.play.chordOr("open");
    else void this.play.click(button === "right" ? "flag" : "chord");
  }

  draw(window: Size, capabilities: Capabilities): Frame {
    const { session, cursor, odds, advice, message } = this.play;
    const { game, origin, seconds } = session;
    const isPlaying = game.status === "playing";
    this.secondsDrawn = Math.floor(seconds);
    const time = isPlaying ? this.secondsDrawn : seconds.toFixed(1);
    const scene = {
      game,
      cursor,
      odds: odds?.probabilities ?? null,
      advice,
      keys: isPlaying ? KEYS : [REVIEW, ...KEYS],
      page: this.page,
      title: categoryOf(origin),
      counter: [`Time ${time}`, `${time}s`] as const,
      message: `${message} ${this.warning}`.trim() || this.riskAtCursor(),
      footer: `Replay: ${replayCommand(session.exactOrigin)}`,
    };
    return drawScene(scene, this.camera.follow(game, cursor, window), capabilities);
  }

  private riskAtCursor(): string {
    const { odds, cursor, session } = this.play;
    const risk = odds?.probabilities[cursor[0] * session.game.width + cursor[1]] ?? Number.NaN;
    return Number.isNaN(risk)
      ? ""
      : `${cursor} has ${odds?.exact ? "a" : "an estimated"} risk of ${chanceText(risk)}.`;
  }

  private showTimes(): void {
    this.page = [
      "",
      ...timesTable(this.times, categoryOf(this.play.session.origin)),
      "",
      "Press a key to go back.",
    ];
  }
}
