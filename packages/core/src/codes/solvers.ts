/** The built-in solvers, their options and their models. */
export interface SolverCodes {
  "not-built-in": { name: string };
  "unknown-solver-option": { option: string };
  /** The option has a value that it cannot take, or is given twice. */
  "invalid-solver-option": { option: string };
  /** The option asks for something that the solver would never do, given its other options. */
  "unused-solver-option": { option: string };
  /** The model's file cannot be read, or is malformed. */
  "unusable-model": { path: string };
  /** A solver was shown a view that no layout fits. */
  "impossible-view": object;
}
