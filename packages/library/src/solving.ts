// Solvers, and what they make of a layout or a position, on this thread.
import * as analysis from "@sweeplab/analysis";
import {
  beginRecorded,
  type GameRecord,
  type GuessRule,
  type Match,
  type Solver,
  solverViewOf,
} from "@sweeplab/arena";
import { isGuessRule, readGuess, readMoves } from "@sweeplab/arena/read-moves";
import {
  type AnyPosition,
  checked,
  checkSquare,
  hasTotal,
  InputError,
  type Layout,
  messageOf,
  type Position,
  type Square,
  type View,
} from "@sweeplab/core";
import { type Move, type PlayedMove, StagedSolver } from "@sweeplab/solver";
import * as z from "zod";
import {
  callback,
  checkedBuiltIn,
  checkedLayout,
  checkedPosition,
  checkedPositionOrView,
  checkedView,
  square,
  whole,
} from "./checks.js";

/** A `Solver` that answers at once, gives every move as an object, and needs no odds in its view. */
export interface BuiltInSolver {
  newGame(view?: View): void;
  nextMoves(view: View): readonly Move[];
}

export interface SolveOptions {
  /** A built-in solver's name, or your own solver, which must not be async. */
  readonly solver?: string | Solver | GuessRule;
  /** By default the layout's own start, or else the top left corner. Any but the layout's own may hold a mine. */
  readonly start?: Square;
  /** The game's index in a run, which picks the stream of `View.random`. */
  readonly game?: number;
}

interface DensityOption {
  /** For a position with no mine total: the percentage of squares that are mines, on which the odds rest. */
  readonly density?: number;
}

export interface AnalyzeOptions extends DensityOption {
  /** The built-in solver that chooses the best move. */
  readonly solver?: string;
  /** A covered square to explain. */
  readonly explain?: Square;
  /** Covered squares, for the chance to win after opening each. */
  readonly try?: readonly Square[];
  /** Multiplies the budget of the search for perfect play, and the games of an estimate. By default 1. */
  readonly effort?: number;
}

export interface HintOptions extends DensityOption {
  /** Of the safe squares whose proofs are simplest, the hint is the nearest to this one. By default the top left corner. */
  readonly near?: Square;
}

const solver = z.unknown().optional();
const solveOptions = z.strictObject(
  { solver, start: square.optional(), game: whole().default(0) },
  "an object",
);
const effort = z.custom<number>(analysis.isEffort, analysis.EFFORTS).optional();
const density = z.custom<number>(analysis.isDensity, analysis.DENSITIES).optional();
const analyzeOptions = z.strictObject(
  {
    solver,
    explain: square.optional(),
    try: z.array(square, "a list of squares").optional(),
    effort,
    density,
  },
  "an object",
);
const hintOptions = z.strictObject({ near: square.default([0, 0]), density }, "an object");
const OWN_SOLVER = "a name, or an object with guess or nextMoves";
const ownSolver = z
  .object(
    { nextMoves: callback().optional(), guess: z.unknown().optional(), newGame: callback().optional() },
    OWN_SOLVER,
  )
  .refine(({ nextMoves, guess }) => nextMoves !== undefined || typeof guess === "function", OWN_SOLVER);

/** A built-in solver, by its name and any options. It is right for any view, and gives every move a reason. */
export function createSolver(name?: string): BuiltInSolver {
  const builtIn = new StagedSolver(checkedBuiltIn(name));
  return { newGame: () => builtIn.newGame(), nextMoves: (view) => builtIn.nextMoves(checkedView(view)) };
}

/** A position as a solver is shown it, with `risks` and `whatIf`. With this, a rule can be tried on one position. */
export function viewOf(position: Position): analysis.SolverView {
  const sound = checkedPosition(position);
  if (!hasTotal(sound)) throw analysis.solverNeedsTotal(sound);
  analysis.settlePossible(sound, false);
  return solverViewOf(sound).view;
}

function refusePromise(reply: unknown): void {
  if (!(reply instanceof Promise)) return;
  reply.catch(() => {});
  const text = "The solver returned a promise, and solve cannot wait.";
  const remedy = "Put an async solver in a module, and give its path to simulate or compare.";
  throw new InputError("async-solver", {}, text, remedy);
}

/** Plays a begun game with the caller's own solver, whose replies are checked. */
function playOwn(match: Match, player: Solver | GuessRule): void {
  checked(ownSolver, player, "solver");
  let refusal: InputError | undefined;
  match.play({
    newGame: (view) => player.newGame?.(view),
    nextMoves(view) {
      if (isGuessRule(player)) match.openProved();
      if (match.outcome !== null) return [];
      const reply = isGuessRule(player) ? player.guess(view) : player.nextMoves(view);
      try {
        refusePromise(reply);
        return isGuessRule(player) ? [readGuess(reply, view)] : readMoves(reply);
      } catch (error) {
        if (error instanceof InputError) refusal = error;
        match.fail(messageOf(error));
        return [];
      }
    },
  });
  if (refusal) throw refusal;
}

/** Plays one game on this thread, and returns every move. A solver's fault in play makes the game an error. */
export function solve(layout: Layout, options: SolveOptions = {}): GameRecord {
  const { game, ...given } = checked(solveOptions, options, "options");
  const sound = checkedLayout(layout);
  const start = given.start ?? sound.start ?? [0, 0];
  const startIsSafe = start[0] === sound.start?.[0] && start[1] === sound.start[1];
  const { match, finish } = beginRecorded(sound, { start, game, startIsSafe });
  if (options.solver === undefined || typeof options.solver === "string")
    match.play(new StagedSolver(checkedBuiltIn(options.solver)));
  else playOwn(match, options.solver);
  return finish();
}

/** The odds and the best move. An impossible position is refused with an `InputError` that names the cause. */
export function analyze(
  position: Position | View,
  options?: AnalyzeOptions,
): analysis.Analysis & { readonly mines: number };
export function analyze(position: AnyPosition | View, options?: AnalyzeOptions): analysis.Analysis;
export function analyze(position: AnyPosition | View, options: AnalyzeOptions = {}): analysis.Analysis {
  const { solver: name, ...rest } = checked(analyzeOptions, options, "options");
  const builtIn = name === undefined ? undefined : checkedBuiltIn(name);
  return analysis.analyze(checkedPositionOrView(position), { ...rest, solver: builtIn });
}

/** A hint's move, with its reason: a safe square, or else the best guess. Null if the game is won. */
export function hint(position: AnyPosition | View, options: HintOptions = {}): PlayedMove | null {
  const sound = checkedPositionOrView(position);
  const { near, density: percent } = checked(hintOptions, options, "options");
  checkSquare(sound, ...near);
  return analysis.hintFor(sound, near, percent).move;
}
