import type { Remedies } from "@sweeplab/core";

export const FILE_REMEDIES: Remedies = {
  "missing-total": () => "Give the total with --mines N.",
  "assumed-total": () => "Give --mines if the total is another.",
};
