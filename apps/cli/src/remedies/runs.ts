import type { Remedies } from "@sweeplab/core";

export const RUN_REMEDIES: Remedies = {
  "agent-not-started": () =>
    'An agent answers the hello with a line such as {"batch":64}, flushes it, and logs to stderr. If it was only slow, raise --startup.',
  "unused-option": ({ name }) => `Leave out --${name}.`,
  "unused-mine-count": ({ width, height, mines }) =>
    `Write --board ${width}x${height} for the range, or add --mines ${mines} for that count alone.`,
  "mines-and-density": () => "Leave out --mines or --density.",
  "too-few-layouts": () => "Lower --games, or leave it out.",
  "invalid-labels": ({ solvers }) =>
    `Give --names a different name for each of ${solvers.join(", ")}, with commas between.`,
  "not-a-run-file": () => "Such files come from --out.",
  "run-file-not-writable": () => "Give --out another place.",
  "another-run": () => "Give --out a new file.",
  "solver-changed": ({ wasVouchedFor }) =>
    wasVouchedFor
      ? "It repeats its games, so it has changed. Give --out a new file."
      : "If it has changed, give --out a new file. If it has not, and plays at random, add --same-solver.",
  "different-runs": () => "Report them apart, or add --together.",
  "job-refused": () =>
    "Install the same sweeplab everywhere, and start each worker with the present version of your solvers and models as --solver.",
  "no-workers": () => 'Start it with "sweeplab worker --queue".',
  "worker-started": () => "Ctrl-C stops.",
  "audit-would-help": () => "Add --audit.",
  "shards-to-join": () => 'Join all the run files with "sweeplab report".',
};
