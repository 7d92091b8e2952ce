import { chanceText, Game, type Layout, type Size } from "@sweeplab/core";
import type { Clock, GameRecord } from "@sweeplab/play";
import type { App } from "../../screen/app.js";
import { Camera } from "../../screen/camera.js";
import { drawScene } from "../../screen/draw.js";
import type { Frame, Look } from "../../screen/frame.js";
import { clamp } from "../../screen/geometry.js";
import type { KeyHelp } from "../../screen/scene.js";

/** In moves a second. */
const SPEEDS: readonly number[] = [0.5, 1, 2, 5, 10, 20, 50, 200, 1000, 10_000];
const USUAL_SPEED = 3;

/** A guess stays on the screen as long as this many safe moves, since it is the one worth reading. */
const GUESS_BEATS = 6;

// biome-ignore format: in the order that they are shown
const KEYS: readonly KeyHelp[] = [["space", "pause"], ["s", "step"], ["b", "back"], ["+/-", "speed"], ["r", "restart"], ["arrows", "look around"]];

/** Shows a solver's game move by move. The cursor stands on the move to come, and the message says why. */
export class WatchApp implements App {
  private readonly layout: Layout;
  private readonly record: GameRecord;
  private readonly title: string;
  private readonly replay: string;
  private readonly clock: Clock;
  private readonly camera: Camera;
  private game: Game;
  private played = 0;
  private speed: number = USUAL_SPEED;
  private isPaused = false;
  private shownAt: number;

  constructor(
    layout: Layout,
    record: GameRecord,
    title: string,
    replay: string,
    clock: Clock = () => performance.now(),
  ) {
    this.layout = layout;
    this.record = record;
    this.title = title;
    this.replay = replay;
    this.clock = clock;
    this.camera = new Camera(layout, [0, 0]);
    this.game = new Game(layout);
    this.shownAt = clock();
    this.goTo(0);
  }

  draw(window: Size, look: Look): Frame {
    const { game, camera, played, title } = this;
    const pace = this.isPaused ? "paused" : `${SPEEDS[this.speed]}/s`;
    const scene = {
      game,
      cursor: camera.cursor,
      odds: null,
      safe: new Set<number>(),
      guess: null,
      title,
      keys: KEYS,
      page: null,
      counter: [`Move ${played}   Speed ${pace}`, `#${played} ${pace}`] as const,
      message: this.message(),
      replay: `Replay: ${this.replay}`,
    };
    return drawScene(scene, camera.follow(window), look);
  }

  press(key: string): void {
    if (key === " " || key === "p") this.isPaused = !this.isPaused;
    else if (key === "r") this.goTo(0);
    else if (["+", "=", "-", "_"].includes(key))
      this.speed = clamp(this.speed + ("+=".includes(key) ? 1 : -1), 0, SPEEDS.length - 1);
    else if (["s", "n", ".", "ENTER", "b", ","].includes(key)) {
      this.isPaused = true;
      this.goTo(this.played + ("b,".includes(key) ? -1 : 1));
    } else if (this.camera.press(key)) this.isPaused = true;
    this.shownAt = this.clock();
  }

  click(): void {
    this.press(" ");
  }

  tick(): boolean {
    const before = this.played;
    const { moves } = this.record;
    while (!this.isPaused && this.played < moves.length) {
      const due =
        this.shownAt + (1000 * (moves[this.played].risk > 0 ? GUESS_BEATS : 1)) / SPEEDS[this.speed];
      if (this.clock() < due) break;
      this.shownAt = due;
      this.goTo(this.played + 1);
    }
    return this.played !== before;
  }

  pause(): void {
    this.isPaused = true;
  }

  resume(): void {
    this.shownAt = this.clock();
  }

  private goTo(wanted: number): void {
    const { moves } = this.record;
    const played = clamp(wanted, 0, moves.length);
    if (played < this.played) {
      this.game = new Game(this.layout);
      this.played = 0;
    }
    for (; this.played < played; this.played++)
      this.game.open(moves[this.played].row, moves[this.played].col);
    const next = moves.at(played) ?? moves.at(-1);
    if (next) this.camera.moveTo([next.row, next.col]);
  }

  private message(): string {
    const { moves, outcome, error } = this.record;
    const next = moves.at(this.played);
    if (next)
      return `Next ${next.row},${next.col} (${next.risk === 0 ? "safe" : `risk ${chanceText(next.risk)}`}): ${next.reason}`;
    if (outcome === "error") return `The game was an error: ${error}`;
    return outcome === "won"
      ? "The solver won."
      : `The solver lost, on a guess with a risk of ${chanceText(moves[moves.length - 1].risk)}.`;
  }
}
