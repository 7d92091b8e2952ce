/** The built-in solvers, their options and their models. */
export interface SolverCodes {
  "not-built-in": { name: string };
}
