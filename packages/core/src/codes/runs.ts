/** Runs, their files and queues, and users' own solvers. */
export interface RunCodes {
  "unknown-solver": { name: string };
}
