import { threeBV } from "@sweeplab/core";
import { categoryOf, replayCommand } from "../session/origin.js";
import type { SavedGame, Session } from "../session/session.js";
import { BestTimes, speedOf } from "./best-times.js";
import { SavedGames } from "./saved-games.js";
import type { OpenStore } from "./store.js";

export const HOW_TO_RESUME = "To go on: sweeplab play --resume";

/** What a sitting leaves behind: its games, finished or not, and its best times. Every screen keeps them here. */
export class Records {
  readonly times: BestTimes;
  /** Kept for review. */
  readonly finished: SavedGames;
  private readonly saves: SavedGames;
  /** The save that the game in play came from. It stays until that game has ended, or is saved anew. */
  private resumedFrom: string | null = null;

  constructor(open: OpenStore) {
    this.times = new BestTimes(open);
    this.saves = new SavedGames(open, "saves");
    this.finished = new SavedGames(open, "finished");
  }

  /** The last game that was left unfinished, if there is one. */
  resume(): SavedGame | null {
    const save = this.saves.latest();
    this.resumedFrom = save?.name ?? null;
    return save?.value ?? null;
  }

  get hasSave(): boolean {
    return !this.saves.isEmpty;
  }

  /** As `resume`, for a screen that stores its own game as it goes: the save is removed at once. */
  takeSave(): SavedGame | null {
    const progress = this.resume();
    this.dropSave();
    return progress;
  }

  /** The player turns to another game. Saves the one that they leave as `quit` does, and says whether it did. */
  turnAway(session: Session): boolean {
    const isSaved = this.quit(session);
    this.resumedFrom = null;
    return isSaved;
  }

  /** Saves an unfinished game, and says whether it did. */
  quit(session: Session): boolean {
    session.pause();
    const isSaved = session.inProgress && this.saves.add(session.progress);
    if (isSaved || session.game.status !== "playing") this.dropSave();
    return isSaved;
  }

  /** Keeps a game that has just ended, and its time if that counts. Returns what to say of a win. */
  finish({ game, layout, seconds, aids, origin, exactOrigin, progress }: Session): string {
    this.dropSave();
    this.finished.add(progress);
    if (game.status !== "won" || layout === null) return "";
    const time = { seconds: Number(seconds.toFixed(3)), threeBV: threeBV(layout) };
    const figures = `${time.seconds.toFixed(3)} s, 3BV ${time.threeBV}, ${speedOf(time)} 3BV/s.`;
    if (aids.size > 0)
      return `${figures} With ${[...aids].join(" and ")}, it does not count for the best times.`;
    const category = categoryOf(origin);
    const place = this.times.add({
      ...time,
      category,
      date: new Date().toISOString(),
      replay: replayCommand(exactOrigin),
    });
    if (place === null) return figures;
    return `${figures} ${place === 1 ? "Your best time" : `Number ${place} among your times`} for ${category}.`;
  }

  private dropSave(): void {
    if (this.resumedFrom !== null) this.saves.remove(this.resumedFrom);
    this.resumedFrom = null;
  }
}
