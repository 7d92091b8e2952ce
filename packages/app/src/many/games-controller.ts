// Many games under review, as state and actions. Their rows come one by one.
import { noticeText } from "@sweeplab/core";
import type { GameSource } from "../game-source.js";
import type { Platform } from "../platform.js";
import { TaskRunner } from "../tasks/runner.js";
import { reviewEach } from "./review-each.js";
import { type GameRow, rowOf } from "./rows.js";

/** A file that could not be reviewed. */
export interface Refusal {
  readonly file: string;
  readonly error: string;
}

const THREADS = 2;

export class GamesController {
  readonly rows: GameRow[] = [];
  /** The source of each row. */
  readonly reviewed: GameSource[] = [];
  readonly refused: Refusal[] = [];
  isRunning = true;

  constructor(
    private readonly platform: Platform,
    readonly sources: readonly GameSource[],
  ) {}

  /** The games that are worth a drill, from the last back. */
  get withMistakes(): GameSource[] {
    return this.reviewed.filter((_, at) => this.rows[at].misses.length > 0).reverse();
  }

  async run(): Promise<void> {
    const { platform } = this;
    const runners = Array.from({ length: THREADS }, () => new TaskRunner(platform.startThread));
    for await (const result of reviewEach(this.sources, runners)) {
      if (!this.isRunning) break;
      const { source } = result;
      if ("error" in result)
        this.refused.push({ file: source.name, error: noticeText(result.error, platform.remedies) });
      else {
        this.rows.push(rowOf(source, result.game));
        this.reviewed.push(source);
      }
      platform.onChange();
    }
    this.stop();
  }

  /** Keeps the games that are done. */
  stop(): void {
    this.isRunning = false;
    this.platform.onChange();
  }
}
