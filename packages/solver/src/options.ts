// The options of the solvers that count layouts, and the three presets among them.
import { BUILT_IN_MODEL, type Model } from "./model/model.js";

/** The stages of guessing, and their budgets. A stage is off at `false` or 0. */
export interface SolverOptions {
  /** Play 50/50s that no clue can settle before other guesses. */
  readonly fifty: boolean;
  /** The most layouts that the endgame search takes on. In a common position it may take on more: see guess/narrowed.ts. */
  readonly endgame: number;
  /** The most layouts for a narrowed search to choose among the look-ahead's candidates. It needs the endgame on. */
  readonly narrow: number;
  /** The most work that one search may do, in reads of its list of layouts. */
  readonly work: number;
  /** Score guesses by what they lead to. Without this, the guess is a safest square. */
  readonly lookahead: boolean;
  /** The most squares for the look-ahead to score. It scores fewer where some guess is fairly safe. */
  readonly candidates: number;
  /** How far a candidate's quick score may be behind the best one. */
  readonly margin: number;
  /** Leave dead squares, which can show only one number, for last, and count on none as a next move. */
  readonly dead: boolean;
  /** Discount the part of a square's risk that a likely 50/50 would take anyway. */
  readonly threats: boolean;
  /** Correct each score with the model's network. */
  readonly learned: boolean;
  /** The most guesses of a close call to follow one move further. It needs the learned score. */
  readonly third: number;
  readonly model: Model;
}

export type OptionName = keyof SolverOptions;

/** Every stage is off. The budgets are the ones that a stage gets when an option turns it on. */
export const EXACT: SolverOptions = {
  fifty: false,
  endgame: 0,
  narrow: 0,
  work: 200_000,
  lookahead: false,
  candidates: 4,
  margin: 0.08,
  dead: true,
  threats: true,
  learned: false,
  third: 0,
  model: BUILT_IN_MODEL,
};

// These two were chosen by paired games on tuning seeds, as the least work that kept nearly all the wins.
export const LOOKAHEAD: SolverOptions = {
  ...EXACT,
  fifty: true,
  endgame: 150,
  lookahead: true,
  learned: true,
};
export const DEEP: SolverOptions = {
  ...LOOKAHEAD,
  endgame: 300,
  narrow: 12_000,
  work: 3_000_000,
  candidates: 18,
  third: 5,
  margin: 0.14,
};

/** Whether any stage comes before the plain safest square. */
export function hasStages({ fifty, endgame, lookahead }: SolverOptions): boolean {
  return fifty || endgame > 0 || lookahead;
}

export function hasNarrowedSearch({ lookahead, endgame, narrow }: SolverOptions): boolean {
  return lookahead && endgame > 0 && narrow > 0;
}

/** What an option lacks to be of use beside the other options, or null if it lacks nothing. */
export function missingFor(name: OptionName, options: SolverOptions): string | null {
  const { endgame, work, lookahead, candidates, learned, third } = options;
  const narrows = hasNarrowedSearch(options);
  if (name === "fifty" || name === "lookahead") return null;
  if (name === "endgame" || name === "work") {
    if (work === 0) return "work above 0";
    return endgame > 1 || narrows ? null : "endgame of 2 or more, since every guess has two layouts or more";
  }
  if (!lookahead) return "lookahead=on";
  if (name === "narrow") return narrows && work > 0 ? null : "endgame and work above 0";
  if (name === "third" && !learned) return "learned=on";
  if (name === "third" && third < 2) return "2 or more guesses to compare";
  // A lone candidate is played unscored. But in a common position, a narrowed search has every square scored.
  const needsRivals = name === "margin" || (!narrows && (name === "learned" || name === "third"));
  return needsRivals && candidates < 2 ? "2 or more candidates" : null;
}
