import { threeBV } from "@sweeplab/core";
import type { GameSource } from "../game-source.js";
import { categoryOf, replayCommand } from "../play/origin.js";
import type { SavedGame, Session } from "../play/session.js";
import { BestTimes, type Win } from "./best-times.js";
import { DrillLog } from "./drill-log.js";
import { SaveList } from "./saves.js";
import type { OpenStore, Stored } from "./store.js";

/** All that a player has stored: unfinished games to resume, finished ones to review, the best times, and the drills. */
export class StoredGames {
  readonly times: BestTimes;
  private readonly unfinished: SaveList;
  private readonly finished: SaveList;
  private readonly current: SaveList | null;
  /** The save that the game in play was resumed from. It stays until that game is stored anew, so a crash loses nothing. */
  private resumedFrom: string | null = null;
  /** The game that was last kept as finished. Undoing and redoing its end does not keep it again. */
  private lastEnding: { readonly session: Session; readonly turns: string } | null = null;

  /** With `keepsCurrent`, the game in play is stored after every change. That is for a browser tab, which may close at any moment. */
  constructor(
    private readonly open: OpenStore,
    keepsCurrent = false,
  ) {
    this.times = new BestTimes(open);
    this.unfinished = new SaveList(open, "saves");
    this.finished = new SaveList(open, "finished");
    this.current = keepsCurrent ? new SaveList(open, "current") : null;
  }

  get hasUnfinished(): boolean {
    return !this.unfinished.isEmpty;
  }

  /** Every game, finished or not, oldest first. */
  all(): GameSource[] {
    const recordOf = ({ name }: GameSource): string => name.slice(name.indexOf("/"));
    return [...this.finished.sources(), ...this.unfinished.sources()].sort((a, b) =>
      recordOf(a) < recordOf(b) ? -1 : 1,
    );
  }

  /** It reads every drill's record, so it is made only when drills begin. */
  openDrillLog(): DrillLog {
    return new DrillLog(this.open);
  }

  lastFinished(): SavedGame | null {
    return this.finished.latest()?.value ?? null;
  }

  /** The game that was in play when the tab was last closed. */
  lastCurrent(): SavedGame | null {
    return this.current?.latest()?.value ?? null;
  }

  keepCurrent(session: Session): void {
    this.current?.replace(session.saved);
  }

  lastUnfinished(): Stored<SavedGame> | undefined {
    return this.unfinished.latest();
  }

  /** Notes that the game in play was resumed from a save. A current game is stored anew at once, so its save can go. */
  markResumed(name: string): void {
    this.resumedFrom = name;
    if (this.current) this.dropResumedSave();
  }

  /** The player quits or turns to another game. Saves this one if it is unfinished, and says whether it did. */
  leave(session: Session): boolean {
    session.pause();
    // A resumed game is saved even with every turn undone, or its old save would come back without its aids.
    const isResumed = this.resumedFrom !== null && session.game.status === "playing";
    const isSaved = (session.inProgress || isResumed) && this.unfinished.add(session.saved);
    if (isSaved) this.dropResumedSave();
    this.resumedFrom = null;
    return isSaved;
  }

  /** Keeps a game that has just ended, and its time if that counts. Returns null for a loss. */
  finish(session: Session): Win | null {
    const { game, layout, origin } = session;
    this.dropResumedSave();
    const { saved } = session;
    const turns = JSON.stringify(saved.turns);
    if (this.lastEnding?.session !== session || this.lastEnding.turns !== turns) this.finished.add(saved);
    this.lastEnding = { session, turns };
    if (game.status !== "won" || layout === null) return null;
    const time = {
      seconds: Number(session.seconds.toFixed(3)),
      threeBV: threeBV(layout),
      category: categoryOf(origin),
    };
    const aids = [...session.aids];
    const place =
      aids.length > 0
        ? null
        : this.times.add({
            ...time,
            date: new Date().toISOString(),
            replay: replayCommand(session.exactOrigin),
          });
    return { ...time, aids, place };
  }

  private dropResumedSave(): void {
    if (this.resumedFrom !== null) this.unfinished.remove(this.resumedFrom);
    this.resumedFrom = null;
  }
}
