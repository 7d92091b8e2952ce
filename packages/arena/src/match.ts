import {
  type Auditor,
  type Reasoner,
  Referee,
  type SharedReasoner,
  type SolverView,
} from "@sweeplab/analysis";
import {
  COVERED,
  checkSquare,
  FieldView,
  isValid,
  type Layout,
  Minefield,
  messageOf,
  Random,
  restartDice,
  type Square,
} from "@sweeplab/core";
import { type Move, type PlayedMove, provedMoves, StagedSolver } from "@sweeplab/solver";
import type { Solver } from "./solver.js";
import { MatchView } from "./solver-view.js";

export type Outcome = "won" | "lost" | "error";

export interface MatchStart {
  readonly start: Square;
  /** Whether the first-click rule keeps mines off the start square. */
  readonly startIsSafe: boolean;
  /** The game's index in its run, which picks the stream of `View.random`. */
  readonly game: number;
  /** What an agent knows the game by, if not its index. */
  readonly id?: number;
}

/** The guesses of a game whose true risks the referee could count exactly. */
export interface RisksTaken {
  /** The sum of those risks, which is how many mines the guesses should hit on average. */
  readonly sum: number;
  /** How many they did hit. */
  readonly hits: number;
}

const NO_RISKS: RisksTaken = { sum: 0, hits: 0 };

/**
 * A solver's game: it opens the squares that the solver names, counts the guesses, and tells a loss from
 * an error. One match plays any number of games of one size, one after another.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Match {
  readonly field: Minefield;
  readonly view: SolverView;
  /** Its count serves the checks on a user's solver, an audit, and the odds in the view. */
  readonly referee: Referee;
  /** The game's index in its run. */
  game = 0;
  /** Null while the game is in play. */
  outcome: Outcome | null = null;
  /** The cause, where the outcome is an error. */
  error = "";
  guesses = 0;
  /** A built-in solver adds nothing, since only its word is taken for a risk. */
  risks: RisksTaken = NO_RISKS;
  /** Set this to hear of each square clicked, just after it has opened. */
  onMove: ((move: PlayedMove) => void) | null = null;
  /** Set this to have each click graded. */
  auditor: Auditor | null = null;
  /** How many turns have begun in this game. */
  turns = 0;
  /** Whether the solver has had a turn. The proved moves that are played for a guess rule are none. */
  wasAsked = false;
  private isBuiltIn = false;
  private readonly dice = new Random(0);

  constructor(layout: Layout, sharedReasoner?: SharedReasoner) {
    this.field = new Minefield(layout);
    // The referee has a view of its own, which a solver cannot tamper with.
    this.referee = new Referee(new FieldView(this.field), sharedReasoner);
    this.view = new MatchView(this.field, this.dice, this.referee);
  }

  /** Starts a game and opens its start square, which may already end it. */
  begin(layout: Layout, { start, startIsSafe, game }: MatchStart): void {
    const field = this.field;
    field.reset(layout);
    restartDice(this.dice, game);
    this.referee.newGame();
    this.auditor?.newGame(layout);
    this.game = game;
    this.error = "";
    this.guesses = 0;
    this.risks = NO_RISKS;
    this.isBuiltIn = false;
    this.turns = 0;
    this.wasAsked = false;
    field.open(start[0], start[1]);
    this.outcome = field.status === "playing" ? null : field.status;
    const risk = startIsSafe ? 0 : layout.mines / layout.mined.length;
    this.onMove?.({ row: start[0], col: start[1], risk, reason: "start" });
  }

  /** Plays a begun game to its end. Whatever the solver throws makes the game an error. */
  play(solver: Solver<readonly Move[]>): Outcome {
    this.isBuiltIn = solver instanceof StagedSolver;
    try {
      if (this.outcome === null) solver.newGame?.(this.view);
      while (this.outcome === null) {
        if (solver instanceof StagedSolver) this.playBuiltInTurn(solver);
        else this.apply(solver.nextMoves(this.view));
      }
      return this.outcome;
    } catch (thrown) {
      this.fail(`the solver threw: ${messageOf(thrown)}`);
      return "error";
    }
  }

  /** Plays one turn's moves. A turn that opens nothing is an error, since the game would never end. */
  apply(moves: readonly Move[]): void {
    const before = this.field.openedCount;
    this.wasAsked = true;
    this.turns++;
    for (let i = 0; i < moves.length && this.outcome === null; i++) this.open(moves[i]);
    if (this.outcome === null && this.field.openedCount === before) this.fail("the reply opened no square");
  }

  /** Plays one move, unless its square is open already. */
  open(move: Move): void {
    const field = this.field;
    const { row, col } = move;
    if (!isValid(field, row, col)) {
      const isWhole = Number.isInteger(row) && Number.isInteger(col);
      this.fail(
        `the move ${row},${col} is ${isWhole ? "off the board" : "off the board's squares, which have whole numbers"}`,
      );
      return;
    }
    if (field.numberAt(row, col) !== COVERED) return;
    const risk = this.isBuiltIn && move.risk !== undefined ? move.risk : this.checkedRisk(move);
    if (risk !== 0) this.guesses++;
    this.auditor?.click(row, col, move.risk);
    field.open(row, col);
    this.onMove?.({ row, col, risk, reason: move.reason ?? "no reason given" });
    if (field.status !== "playing") this.end(move.risk ?? risk);
  }

  /** Opens every square that can be proved safe, until none is left or the game is won. */
  openProved(): void {
    while (this.outcome === null) {
      const reasoner = this.referee.findSafe();
      if (reasoner === null) return;
      this.openSafeSquares(reasoner);
    }
  }

  private readonly playBuiltInTurn = (solver: StagedSolver): void => {
    const reasoner = solver.think(this.view);
    this.wasAsked = true;
    if (reasoner.deducer.safeCount > 0) this.openSafeSquares(reasoner);
    else this.apply(solver.guess(reasoner, this.view));
  };

  /** A turn of the squares that the engine has proved safe. They are not made into moves unless someone listens. */
  private readonly openSafeSquares = (reasoner: Reasoner): void => {
    const { field } = this;
    const { safeSquares, safeCount } = reasoner.deducer;
    this.turns++;
    const clicks =
      this.onMove === null ? field.openAll(safeSquares, safeCount) : this.openEach(provedMoves(reasoner));
    this.auditor?.provedClicks(clicks);
    if (field.status !== "playing") this.end(0);
  };

  /** Returns how many of the moves were played. */
  private openEach(moves: readonly PlayedMove[]): number {
    let clicks = 0;
    for (const move of moves) {
      if (this.field.open(move.row, move.col) === 0) continue;
      clicks++;
      this.onMove?.(move);
    }
    return clicks;
  }

  /** Takes the outcome from the click that ended the game. */
  private end(risk: number): void {
    const { exploded } = this.field;
    if (exploded !== null && risk === 0) this.fail(`${exploded} was called safe but holds a mine`);
    else this.outcome = exploded === null ? "won" : "lost";
  }

  /** Has the referee count a move's true risk. The solver's own figure stands, unless it claims a proof that there is not. */
  private checkedRisk({ row, col, risk: stated }: Move): number {
    const { field, referee, risks } = this;
    const risk = referee.riskOf(row, col);
    const isProved = risk === 0 || risk === 1;
    const isExact = isProved || referee.reasoner.counter.verdict === "exact";
    if (isExact && !isProved) {
      const isMine = field.isMine(row, col);
      this.risks = { sum: risks.sum + risk, hits: risks.hits + Number(isMine) };
    }
    return stated === undefined || (stated === 0 && isExact) ? risk : stated;
  }

  /** Ends the game as an error of the run. */
  fail(cause: string): void {
    this.outcome = "error";
    this.error = cause;
  }
}

/** One game in full. */
export interface GameRecord {
  readonly outcome: Outcome;
  /** The squares clicked, the start first. */
  readonly moves: readonly PlayedMove[];
  /** The cause, where the outcome is an error. */
  readonly error?: string;
}

/** Begins a game whose moves are kept. `finish` gives the record, once the match has been played. */
export function beginRecorded(layout: Layout, start: MatchStart): { match: Match; finish(): GameRecord } {
  checkSquare(layout, ...start.start);
  const match = new Match(layout);
  const moves: PlayedMove[] = [];
  match.onMove = (move) => moves.push(move);
  match.begin(layout, start);
  const finish = (): GameRecord =>
    match.outcome === "won" || match.outcome === "lost"
      ? { outcome: match.outcome, moves }
      : { outcome: "error", moves, error: match.error };
  return { match, finish };
}
