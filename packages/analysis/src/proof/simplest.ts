// Chooses among proofs: the fewest clues first, and then the easiest steps.
import type { Position } from "@sweeplab/core";
import { ProofSearch, type RiskAt } from "../conflict/fewest.js";
import { findProof } from "../conflict/find.js";
import { patternOf } from "./patterns.js";
import { type Step, stepsTo } from "./steps.js";

export interface Proof {
  readonly square: number;
  readonly isMine: boolean;
  /** None could be left out. Empty where the proof needs the mine total. */
  readonly clues: readonly number[];
  /** Null where it cannot be told from one clue or two at a time. */
  readonly steps: readonly Step[] | null;
}

/** Every set of up to this many clues is accounted for, whatever it costs. docs/analyze.md promises so. */
export const ALWAYS_FEWEST = 5;
/** Larger sets are searched until this much work is done: about a tenth of a second. */
const MOST_WORK = 100_000;
/** A longer proof is beyond a reader, so it is neither searched for nor told in steps. */
const MOST_CLUES = 12;
/** Where the search fails, this many squares get a proof of any length, which may take a count of the whole board each. */
const LONG_PROOFS = 3;

/** How hard each kind of step is to see. A proof by contradiction is harder than a few direct steps. */
const HARDNESS = { oneClue: 1, pattern: 3, twoClues: 4, clash: 10, untold: 1000 } as const;

function hardnessOf(position: Position, { steps }: Proof): number {
  const of = (step: Step, _: number, all: readonly Step[]): number => {
    if (step.shows === "clash") return HARDNESS.clash;
    if (!step.greater) return HARDNESS.oneClue;
    return patternOf(position, step, all) ? HARDNESS.pattern : HARDNESS.twoClues;
  };
  return steps?.map(of).reduce((sum, hardness) => sum + hardness) ?? HARDNESS.untold;
}

/** The simplest proof of any of some proved squares. Of equals, the earlier square wins. */
export function simplestProof(position: Position, squares: readonly number[], riskAt: RiskAt): Proof {
  const proofOf = (square: number, clues: readonly number[]): Proof => {
    const isMine = riskAt(square) === 1;
    const steps =
      clues.length > MOST_CLUES
        ? null
        : (stepsTo(position, clues, square) ?? stepsTo(position, clues, { square, isMine: !isMine }));
    return { square, isMine, clues, steps };
  };
  const search = new ProofSearch(position, riskAt);
  const proofs: Proof[] = [];
  let hopeful = squares;
  for (let size = 1; size <= MOST_CLUES && proofs.length === 0; size++) {
    const mostWork = size <= ALWAYS_FEWEST ? Number.POSITIVE_INFINITY : MOST_WORK;
    if (search.work > mostWork) break;
    hopeful = hopeful.filter((square) => {
      const found = search.find(square, size, mostWork);
      proofs.push(...found.proofs.map((clues) => proofOf(square, clues)));
      return !found.isHopeless;
    });
  }
  for (const square of proofs.length === 0 ? hopeful.slice(0, LONG_PROOFS) : []) {
    const clues = findProof(position, { square, isMine: riskAt(square) === 0 });
    if (clues) proofs.push(proofOf(square, clues));
  }
  const ranked = proofs
    .map((proof) => ({ proof, size: proof.clues.length, hardness: hardnessOf(position, proof) }))
    .sort((a, b) => a.size - b.size || a.hardness - b.hardness);
  return ranked[0]?.proof ?? proofOf(squares[0], []);
}
