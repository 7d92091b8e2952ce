// The game in play. It outlives its screen, and is stored after every change.
import { type Signal, signal } from "@preact/signals";
import {
  Coach,
  moveText,
  nextOrigin,
  type Origin,
  PLAYERS_FIRST_CLICK,
  Records,
  SavedGames,
  type Screen,
  Session,
} from "@sweeplab/app";
import {
  type Click,
  defaultStart,
  type Layout,
  messageOf,
  PRESETS,
  randomSeed,
  type Square,
} from "@sweeplab/core";
import type { SolverName } from "@sweeplab/solver";
import { Lane } from "../engine/lane.js";
import { inBrowser } from "../storage.js";

export const clock = (): number => performance.now();

/** How long a solver that plays on rests after a safe move, and after a guess, in milliseconds. */
const RESTS = { safe: 120, guess: 1200 } as const;

class Table implements Screen {
  /** Counts the changes, so that the screen is drawn anew. */
  readonly changes: Signal<number> = signal(0);
  readonly records: Records = new Records(inBrowser);
  readonly coach: Coach;
  session: Session;
  message = "";
  cursor: Square = [0, 0];
  isSolving = false;
  /** The game on the table, finished or not. */
  private readonly current = new SavedGames(inBrowser, "current");
  private readonly hints = new Lane();
  private readonly moves = new Lane();
  private rest: number | undefined = undefined;

  constructor() {
    const kept = this.current.latest()?.value;
    const origin = {
      kind: "seeded",
      board: PRESETS.beginner,
      firstClick: PLAYERS_FIRST_CLICK,
      noGuess: false,
      seed: randomSeed(),
      game: 0,
      start: null,
    } as const;
    this.session = kept ? new Session(kept, clock) : Session.begin(origin, null, clock);
    this.session.pause();
    this.coach = new Coach(this, (position, near) =>
      // The coach takes the answer first, and the screen is drawn after it.
      this.hints.ask("hint", position, near).finally(() => setTimeout(() => this.redraw())),
    );
  }

  redraw(): void {
    this.changes.value++;
  }

  say(message: string): void {
    this.message = message;
    this.redraw();
  }

  pointAt(square: Square): void {
    this.cursor = square;
    this.redraw();
  }

  /** Stops the clock and the solver, and stores the time, as the screen goes out of sight. */
  leave(): void {
    this.stopSolver();
    this.session.pause();
    this.current.keepOnly(this.session.progress);
  }

  play(turn: readonly Click[], joinsLast = false): boolean {
    const { session } = this;
    const { origin } = session;
    const [action, ...square] = turn[0] ?? [];
    if (origin.kind === "seeded" && session.layout === null && origin.noGuess && action === "open") {
      void this.deal(origin, square as [number, number], turn);
      return false;
    }
    try {
      if (!session.play(turn, joinsLast)) return false;
    } catch (error) {
      this.say(messageOf(error));
      return false;
    }
    this.afterMove();
    return true;
  }

  travel(way: "undo" | "redo"): void {
    this.stopSolver();
    if (this.session[way]()) this.afterMove();
    else this.say(`There is nothing to ${way}.`);
  }

  begin(origin: Origin, layout: Layout | null = null): void {
    this.turnTo(Session.begin(origin, layout, clock));
  }

  beginNext(): void {
    this.begin(nextOrigin(this.session.origin, randomSeed()));
  }

  /** Goes back to the last game that was left unfinished. */
  resumeEarlier(): void {
    const earlier = this.records.takeSave();
    if (earlier) this.turnTo(new Session(earlier, clock));
  }

  /** The odds go off, or they would spoil the new game's time unasked. */
  turnTo(session: Session): void {
    this.stopSolver();
    this.records.turnAway(this.session);
    this.session = session;
    this.cursor = [0, 0];
    this.message = "";
    this.coach.showsOdds = false;
    this.afterChange();
  }

  /** Plays a solver's next move, and gives its reason. */
  async solve(solver: SolverName, goesOn: boolean): Promise<void> {
    const { session } = this;
    const { game, origin } = session;
    this.stopSolver();
    if (game.status !== "playing") return;
    this.isSolving = goesOn;
    session.aids.add("hints");
    const start = defaultStart(game, origin.kind === "seeded" ? origin.firstClick : "any");
    if (origin.kind === "seeded" && session.layout === null) await this.deal(origin, start, []);
    if (this.session.layout === null) return;
    const move =
      this.session.game.openedCount === 0
        ? { row: start[0], col: start[1], reason: "the usual start" }
        : await this.moves.ask("solverMove", solver, this.session.game.position());
    const square: Square = [move.row, move.col];
    // A flag that is in its way goes first.
    this.play([
      ...(this.session.game.faceAt(...square) === "flag" ? [["flag", ...square] as const] : []),
      ["open", ...square],
    ]);
    this.cursor = square;
    this.isSolving &&= this.session.game.status === "playing";
    this.say(`${solver} opened ${moveText(move)}. ${this.message}`);
    if (this.isSolving)
      this.rest = window.setTimeout(() => this.solve(solver, true), move.risk ? RESTS.guess : RESTS.safe);
  }

  stopSolver(): void {
    clearTimeout(this.rest);
    this.moves.cancel();
    this.isSolving = false;
    this.redraw();
  }

  /** A board that needs no guess may take seconds to find, so a worker lays its mines. */
  private async deal(
    origin: Extract<Origin, { kind: "seeded" }>,
    start: Square,
    turn: readonly Click[],
  ): Promise<void> {
    if (turn.length > 0 && this.session.game.faceAt(...start) === "flag") return;
    this.say("Laying the mines…");
    try {
      const layout = await this.moves.ask("deal", origin, start);
      this.session = new Session({ ...this.session.progress, layout }, clock);
      this.play(turn);
    } catch (error) {
      this.isSolving = false;
      this.say(messageOf(error));
    }
  }

  private afterMove(): void {
    const { status } = this.session.game;
    const record = status === "playing" ? "" : this.records.finish(this.session);
    this.message = { playing: "", won: `Cleared in ${record}`, lost: "That was a mine." }[status];
    this.afterChange();
  }

  private afterChange(): void {
    this.coach.follow();
    this.current.keepOnly(this.session.progress);
    this.redraw();
  }
}

export const table: Table = new Table();
