import type { Hint } from "@sweeplab/analysis";
import { type Click, countOf, type Game, type Square, squareOf } from "@sweeplab/core";
import { BEFORE_FIRST_MOVE, explodedSquare, hintText, postMortem } from "./advice-text.js";
import { type AskForHint, HintQueue } from "./hint-queue.js";
import type { Session } from "./session.js";

/** What a coach may do to the screen that it serves. */
export interface Screen {
  readonly session: Session;
  say(message: string): void;
  pointAt(square: Square): void;
  /** Plays as the player would, and says whether anything changed. */
  play(turn: readonly Click[], joinsLast: boolean): boolean;
}

/** The clicks that open every proved square and flag every proved mine. */
function provedClicks(game: Game, { probabilities }: Hint): Click[] {
  const clicks: Click[] = [];
  probabilities.forEach((risk, index) => {
    if (risk !== 0 && risk !== 1) return;
    const square = squareOf(game, index);
    if ((game.faceAt(...square) === "flag") === (risk === 0)) clicks.push(["flag", ...square]);
    if (risk === 0) clicks.push(["open", ...square]);
  });
  return clicks;
}

/** The solver at the player's side: hints, the overlay, the proved moves, and the word after a loss. */
export class Coach {
  showsOdds = false;
  /** What is known of the position on the screen. */
  hint: Hint | null = null;
  /** The indexes of the squares to show as proved safe. */
  safe: ReadonlySet<number> = new Set();
  guess: Square | null = null;
  /** The clues to light: those of the proof that was last told. */
  clues: readonly Square[] = [];
  private readonly screen: Screen;
  private readonly hints: HintQueue;

  constructor(screen: Screen, ask: AskForHint) {
    this.screen = screen;
    this.hints = new HintQueue(ask, (cause) => screen.say(`The solver failed: ${cause}`));
  }

  /** Call after every change to the board. */
  follow(): void {
    const { game, layout } = this.screen.session;
    this.hints.withdraw();
    this.hint = null;
    this.safe = new Set();
    this.guess = null;
    this.clues = [];
    if (game.status === "lost") this.explainLoss(game);
    else if (this.showsOdds && layout !== null && game.status === "playing") this.help(undefined, () => {});
  }

  giveHint(cursor: Square): void {
    this.help(cursor, (hint) => {
      const { move } = hint;
      if (move !== null) this.screen.pointAt([move.row, move.col]);
      if (move?.risk === 0) this.safe = new Set([move.row * this.screen.session.game.width + move.col]);
      else if (move) this.guess = [move.row, move.col];
      this.clues = hint.clues;
      this.screen.say(hintText(hint));
    });
  }

  toggleOdds(): void {
    this.showsOdds = !this.showsOdds;
    if (this.showsOdds) this.help(undefined, () => {});
  }

  /** Goes on for as long as opening the proved squares proves more. */
  playProved(opened = 0, joinsLast = false): void {
    this.help(undefined, (hint) => {
      const { game } = this.screen.session;
      const before = game.openedCount;
      const hasMoved = this.screen.play(provedClicks(game, hint), joinsLast);
      if (game.status !== "playing") return;
      if (hasMoved) this.playProved(opened + game.openedCount - before, true);
      else
        this.screen.say(
          `${opened > 0 ? `Opened ${countOf(opened, "proved square")}. Nothing more` : "Nothing"} is proved safe. A hint gives the best guess.`,
        );
    });
  }

  private help(near: Square | undefined, onAnswer: (hint: Hint) => void): void {
    const { session } = this.screen;
    if (session.game.status !== "playing") return;
    if (!session.acceptHelp()) {
      this.screen.say(BEFORE_FIRST_MOVE);
      return;
    }
    if (near) this.screen.say("Thinking...");
    this.consult(session.game, near, onAnswer);
  }

  private explainLoss(game: Game): void {
    const hit = explodedSquare(game);
    this.consult(game, hit, (hint) => {
      const safe = new Set<number>();
      hint.probabilities.forEach((risk, index) => {
        if (risk === 0) safe.add(index);
      });
      this.safe = safe;
      this.clues = hint.clues;
      this.screen.say(postMortem(game, hit, hint));
    });
  }

  private consult(game: Game, near: Square | undefined, onAnswer: (hint: Hint) => void): void {
    this.hints.put({
      position: () => game.position(),
      near,
      onAnswer: (hint) => {
        this.hint = hint;
        onAnswer(hint);
      },
    });
  }
}
