// Chooses among proofs: the fewest clues first, and then the easiest steps.
import type { AnyPosition } from "@sweeplab/core";
import { type ProvingClues, smallestProofs } from "@sweeplab/inference/satisfy";
import { patternOf } from "./patterns.js";
import { type Step, stepsTo } from "./steps.js";

/** Why a square is safe, or a mine. It has no clues where it needs the mine total, or those that prove it are too entangled to pick out. */
export interface Proof extends ProvingClues {
  readonly isMine: boolean;
  /** Null where it cannot be told from one clue or two at a time. */
  readonly steps: readonly Step[] | null;
}

/** A proof with more clues is too much for a reader to follow, so it is not told in steps. */
const MOST_CLUES_IN_STEPS = 12;

/** How hard each kind of step is to see. Only the order of the sums matters: a contradiction costs a few direct steps. */
const DIFFICULTY = { oneClue: 1, pattern: 3, twoClues: 4, contradiction: 10, noSteps: 1000 } as const;

function difficultyOf(position: AnyPosition, { steps }: Proof): number {
  if (steps === null) return DIFFICULTY.noSteps;
  const ofStep = (step: Step): number => {
    if (step.shows === "contradiction") return DIFFICULTY.contradiction;
    if (!step.greater) return DIFFICULTY.oneClue;
    return patternOf(position, step, steps) ? DIFFICULTY.pattern : DIFFICULTY.twoClues;
  };
  return steps.reduce((sum, step) => sum + ofStep(step), 0);
}

/** The simplest proof of any of some proved squares. Where two are as simple, the earlier square wins. */
export function simplestProof(position: AnyPosition, squares: readonly number[], risks: Float64Array): Proof {
  const withSteps = ({ square, clues }: ProvingClues): Proof => {
    const isMine = risks[square] === 1;
    if (clues.length > MOST_CLUES_IN_STEPS) return { square, clues, isMine, steps: null };
    const steps = stepsTo(position, clues, square) ?? stepsTo(position, clues, { square, isMine: !isMine });
    return { square, clues, isMine, steps };
  };
  const ranked = smallestProofs(position, squares, risks)
    .map(withSteps)
    .map((proof) => ({ proof, difficulty: difficultyOf(position, proof) }))
    .sort((a, b) => a.proof.clues.length - b.proof.clues.length || a.difficulty - b.difficulty);
  return ranked[0]?.proof ?? withSteps({ square: squares[0], clues: [] });
}
