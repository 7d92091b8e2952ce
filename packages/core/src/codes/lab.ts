/** The checks of a student's own program or `openAt`. */
export interface LabCodes {
  "program-not-started": { command: string };
  "unusable-fill": { path: string };
  /** The rest are notes on a program that passes. */
  "same-layout-every-run": object;
  "bad-bomb-count-taken": object;
  "end-of-input-ignored": object;
}
