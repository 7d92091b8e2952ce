import type { Remedies } from "@sweeplab/core";
import { flagName } from "../flag-name.js";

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
  "different-runs": () =>
    'Report them apart, or add --together. "sweeplab compare" pairs runs of the same boards.',
  "file-for-solver": ({ path }) =>
    `Give --solver a solver. To print the file's result, use "sweeplab report ${path}".`,
  "no-outcomes": ({ command }) =>
    `Name its solver in its place, or play it once more with: ${command} --out NEW.jsonl`,
  "different-boards": ({ isSweep }) =>
    isSweep
      ? "Choose a board that both have, with --board, --mines or --start."
      : 'Name the solver of one in place of its file, or show both unpaired with "sweeplab report --together".',
  "option-against-file": ({ option }) => `Leave out ${flagName(option)}, since the run files settle that.`,
  "no-stored-audit": () => "Leave out --audit, or name its solver in its place.",
  "too-few-stored-games": ({ asked }) =>
    asked === undefined
      ? "Finish each run, and give all its shards."
      : "Leave out --games to pair all that it has, or first extend its run with a larger --games.",
  "other-layouts": ({ isSeeded }) =>
    isSeeded ? "Leave out --layouts." : "Say where they are with --layouts.",
  "job-refused": () =>
    "Install the same sweeplab everywhere, and start each worker with the present version of your solvers and models as --solver.",
  "no-workers": () => 'Start it with "sweeplab worker --queue".',
  "worker-started": () => "Ctrl-C stops.",
  "audit-would-help": () => "Add --audit.",
  "shards-to-join": () => 'Join all the run files with "sweeplab report".',
};
