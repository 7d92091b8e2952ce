import type { Board } from "../board.js";

/** Runs, their files and queues, and users' own solvers. */
export interface RunCodes {
  // A user's solver. `name` is the solver as it was named.
  "unknown-solver": { name: string };
  "solver-not-loaded": { name: string };
  "agent-not-started": { name: string };
  /** The processes of one agent state different revisions. */
  "revisions-differ": { name: string };
  "async-solver": object;
  /** An agent failed in a run, and could not be started again. */
  "agent-lost": { name: string };

  // What a run was asked for.
  /** An option that none of the solvers has a use for. */
  "unused-option": { name: "timeout" | "startup" | "revision" };
  /** A sweep climbs through the mine counts of a lone board, so the board's own count would not be played. */
  "unused-mine-count": Board;
  "mines-and-density": object;
  "too-many-boards": { most: number };
  "too-few-layouts": { count: number };
  "invalid-labels": { solvers: readonly string[] };

  // Run files.
  "not-a-run-file": { path: string };
  "newer-run-file": { path: string; version: number };
  "damaged-run-file": { path: string; line: number };
  "run-file-in-use": { path: string };
  "run-file-not-writable": { path: string };
  "run-file-in-utf16": { path: string };
  /** The file to resume holds some other run. */
  "another-run": { path: string };
  /** The solver is not the one that wrote the file, or that cannot be told. `wasVouchedFor` if the user gave their word. */
  "solver-changed": { path: string; name: string; wasVouchedFor: boolean };
  "mixed-run-file": { path: string };
  /** The files to join hold more than one run. */
  "different-runs": { path: string };
  /** The file could not be written to any more, part-way through a run. */
  "run-file-write-failed": { path: string };

  // A comparison that has run files in place of solvers. `path` names one, or those of a run's shards.
  /** A run file was given to a run that is no comparison. */
  "file-for-solver": { path: string };
  /** The file is of version 1 or 2, in whole or in part. `command` plays its run again. */
  "no-outcomes": { path: string; command: string };
  "damaged-outcomes": { path: string; first: number };
  "different-boards": { path: string; isSweep: boolean };
  "option-against-file": { path: string; option: string };
  "no-stored-audit": { path: string };
  /** The files have no game in common, or not all that were `asked` for. */
  "too-few-stored-games": { path: string; asked?: number };
  /** The layouts from files that are at hand, if any, are not those that the run was played on. */
  "other-layouts": { path: string; isSeeded: boolean };
  "nothing-to-pair": object;
  "no-working-copy": { folder: string };

  // Lines of input: those of `env`, and of any file that is read line by line.
  "unreadable-lines": { path: string };
  "line-too-long": { most: number };
  "not-json": object;
  "too-many-games": { most: number };
  "game-not-in-play": { id: number };
  "game-named-twice": { id: number };

  // The queue. `server` is its host and port.
  "invalid-queue-address": object;
  "queue-unreachable": { server: string };
  "queue-password-refused": { server: string };
  "queue-denied": { server: string };
  /** The server refused a command for a reason that may pass, such as a lack of memory. */
  "queue-refused": { server: string };
  "batch-failed": object;
  /** A worker lacks a job's solver at the job's revision, or cannot read the job. */
  "job-refused": object;

  // Notes.
  "agent-started": { name: string; batch: number; processes: number };
  "ambiguous-number": object;
  "checking-solver": { path: string; games: number };
  resuming: { path: string };
  "queue-lost": { server: string };
  "queue-back": { server: string };
  "no-workers": { server: string };
  "worker-started": { server: string; threads: number };
  "audit-would-help": object;
  "shards-to-join": object;
  "no-positions": object;
}
