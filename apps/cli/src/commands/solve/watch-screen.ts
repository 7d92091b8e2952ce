import { type Clock, moveText, NO_ADVICE, Playback } from "@sweeplab/app";
import type { GameRecord } from "@sweeplab/arena";
import { chanceText, Game, type Layout, nearestOnBoard, type Size, type Square } from "@sweeplab/core";
import { Camera } from "../../screen/camera.js";
import { drawScene } from "../../screen/draw.js";
import type { Capabilities, Frame } from "../../screen/frame.js";
import { PLAYBACK_KEYS, pressPlaybackKey, speedText } from "../../screen/playback.js";
import type { KeyHelp } from "../../screen/scene.js";
import type { Screen } from "../../screen/screen.js";

/** A guess stays on the screen as long as this many safe moves, since it is the one worth reading. */
const GUESS_BEATS = 6;

const KEYS: readonly KeyHelp[] = [...PLAYBACK_KEYS, ["arrows", "look around"]];

/** Shows a solver's game move by move. The cursor stands on the move to come, and the message says why. */
export class WatchScreen implements Screen {
  private readonly playback: Playback;
  private readonly camera = new Camera();
  private cursor: Square = [0, 0];
  private game: Game;
  private played = 0;

  constructor(
    private readonly layout: Layout,
    private readonly record: GameRecord,
    private readonly title: string,
    private readonly command: string,
    clock: Clock = () => performance.now(),
  ) {
    this.playback = new Playback(record.moves.length, clock, (move) =>
      record.moves[move].risk > 0 ? GUESS_BEATS : 1,
    );
    this.game = new Game(layout);
    this.follow();
  }

  draw(window: Size, capabilities: Capabilities): Frame {
    const { game, cursor, played, title } = this;
    const pace = speedText(this.playback);
    const scene = {
      game,
      cursor,
      odds: null,
      advice: NO_ADVICE,
      title,
      keys: KEYS,
      page: null,
      counter: [`Move ${played}   Speed ${pace}`, `#${played} ${pace}`] as const,
      message: this.message(),
      footer: `This board: ${this.command}`,
    };
    return drawScene(scene, this.camera.follow(game, cursor, window), capabilities);
  }

  press(key: string): void {
    if (pressPlaybackKey(this.playback, key)) this.follow();
    else this.lookAround(key);
  }

  click(): void {
    this.press(" ");
  }

  tick(): boolean {
    const hasMoved = this.playback.tick();
    if (hasMoved) this.follow();
    return hasMoved;
  }

  setVisible(): void {
    this.playback.pause();
  }

  private lookAround(key: string): void {
    const target = this.camera.targetOf(key, this.cursor);
    if (target === null) return;
    this.cursor = nearestOnBoard(this.layout, target);
    this.playback.pause();
  }

  private follow(): void {
    const { moves } = this.record;
    const played = this.playback.at;
    if (played < this.played) {
      this.game = new Game(this.layout);
      this.played = 0;
    }
    for (; this.played < played; this.played++)
      this.game.open(moves[this.played].row, moves[this.played].col);
    const next = moves.at(played) ?? moves.at(-1);
    if (next) this.cursor = [next.row, next.col];
  }

  private message(): string {
    const { moves, outcome, error } = this.record;
    const next = moves.at(this.played);
    if (next) return `Next ${moveText(next)}`;
    if (outcome === "error") return `The game was an error: ${error}`;
    return outcome === "won"
      ? "The solver won."
      : `The solver lost, on a guess with a risk of ${chanceText(moves[moves.length - 1].risk)}.`;
  }
}
