// What a proof asks of a player: the hardest kind of step in it, and how many clues it takes.
import type { AnyPosition, Square } from "@sweeplab/core";
import { settlePossible } from "../settle-possible.js";
import { patternOf } from "./patterns.js";
import { type Proof, simplestProof } from "./simplest.js";
import type { Step } from "./steps.js";

/**
 * Easiest first. `two-clues` is a step from two clues that has no name, and `many-clues` a proof that cannot be told from one
 * clue or two at a time.
 */
export const PROOF_PATTERNS = [
  "one-clue",
  "1-1",
  "1-2",
  "1-2-1",
  "two-clues",
  "many-clues",
  "mine-total",
] as const;
export type ProofPattern = (typeof PROOF_PATTERNS)[number];

export interface ProofKind {
  readonly pattern: ProofPattern;
  /** How many clues the proof takes. It is 0 for one by the mine total. */
  readonly depth: number;
}

function hardestStepOf(position: AnyPosition, { clues, steps }: Proof): ProofPattern {
  if (steps === null) return clues.length === 0 ? "mine-total" : "many-clues";
  const kindOf = (step: Step): ProofPattern => {
    if (step.shows === "contradiction") return "many-clues";
    return step.greater ? (patternOf(position, step, steps)?.pattern ?? "two-clues") : "one-clue";
  };
  return PROOF_PATTERNS[Math.max(...steps.map((step) => PROOF_PATTERNS.indexOf(kindOf(step))))];
}

/** The kind of a proved square's simplest proof. */
export function proofKindAt(position: AnyPosition, [row, col]: Square): ProofKind {
  const risks = settlePossible(position, false).reasoner.probabilities();
  const proof = simplestProof(position, [row * position.width + col], risks);
  return { pattern: hardestStepOf(position, proof), depth: proof.clues.length };
}
