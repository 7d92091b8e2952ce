import type { Remedies } from "@sweeplab/core";

export const RUN_REMEDIES: Remedies = {};
