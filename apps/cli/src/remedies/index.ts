// What to do about an error or a note, in the terms of the command line.
import type { Remedies } from "@sweeplab/core";
import { FILE_REMEDIES } from "./files.js";
import { RUN_REMEDIES } from "./runs.js";

export const REMEDIES: Remedies = {
  "missing-mine-count": ({ width, height }) => `Add --mines N, or write --board ${width}x${height}/N.`,
  "density-beside-total": () => "Leave out --density.",
  "no-moves": () => "Give a replay or a saved game. A position goes to analyze, with no --move.",
  "game-saved": () => "To go on: sweeplab play --resume",
  ...FILE_REMEDIES,
  ...RUN_REMEDIES,
};
