// Diagnosis by fault models. A model is a known mistake that can be run, such as a fill that looks at four neighbours.
// It is named as the cause only if it does all that the student's code was seen to do, right and wrong alike.
//
// Say that a click leaves one diagonal square hidden. "Four neighbours" and "misses the neighbour at the top left" both
// do that. Another click opens a square across its bottom right corner, which rules out the first.
import type { Cause } from "../fault.js";

export interface Model<Evidence> extends Cause {
  readonly reproduces: (seen: Evidence) => boolean;
}

/** The first model that reproduces all the evidence. Null if none does, or if models of different causes do. */
export function likeliest<Evidence>(
  models: readonly Model<Evidence>[],
  evidence: readonly Evidence[],
): Cause | null {
  const fitting = models.filter((model) => evidence.every(model.reproduces));
  if (fitting.length === 0) return null;
  const [{ code, text }] = fitting;
  return fitting.every((model) => model.code === code) ? { code, text } : null;
}
