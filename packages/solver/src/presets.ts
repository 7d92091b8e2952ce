import type { Deduction } from "@sweeplab/inference";
import { DEEP, EXACT, LOOKAHEAD, type SolverOptions } from "./options.js";

export const SOLVER_NAMES = ["random", "single", "pairs", "exact", "lookahead", "deep"] as const;
export type SolverName = (typeof SOLVER_NAMES)[number];
export const DEFAULT_SOLVER: SolverName = "lookahead";

/** A built-in solver, as plain data. */
export interface BuiltIn {
  readonly deduction: Deduction;
  /** Null for a solver that counts no layouts, and guesses at random. */
  readonly options: SolverOptions | null;
  /** Raise it whenever the solver may play any game differently: the pinned signatures show when. */
  readonly revision: string;
  /**
   * Its rough time for each square of a board, where `exact` takes 1. It sizes batches, whose bounds run files rely on, so it
   * must stay as it is when a solver gets faster.
   */
  readonly cost: number;
}

/** The revision of `lookahead`, `deep` and every setting with options, which all share their stages. */
export const STAGES_REVISION = "4";

export const BUILT_IN: Readonly<Record<SolverName, BuiltIn>> = {
  random: { deduction: "none", options: null, revision: "1", cost: 0.25 },
  single: { deduction: "one-clue", options: null, revision: "1", cost: 0.5 },
  pairs: { deduction: "two-clue", options: null, revision: "1", cost: 1 },
  exact: { deduction: "count", options: EXACT, revision: "2", cost: 1 },
  lookahead: { deduction: "recount", options: LOOKAHEAD, revision: STAGES_REVISION, cost: 4 },
  deep: { deduction: "recount", options: DEEP, revision: STAGES_REVISION, cost: 32 },
};

/** The preset that a solver's name begins with, if any. */
export function presetOf(name: string): BuiltIn | undefined {
  const preset = name.split(":")[0].trim().toLowerCase();
  return Object.hasOwn(BUILT_IN, preset) ? BUILT_IN[preset as SolverName] : undefined;
}
