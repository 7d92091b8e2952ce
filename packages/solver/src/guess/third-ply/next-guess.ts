import { MINE, type Reasoner, SAFE } from "@sweeplab/inference";
import type { SolverOptions } from "../../options.js";
import { Lookahead } from "../lookahead/lookahead.js";
import type { Candidate } from "../lookahead/shortlist.js";

/** A guess a ply away needs only its best two scores, so its shortlist is short. */
const SHORT_LIST = { candidates: 2, margin: 0.03 } as const;

/** Looks ahead from a leaf of a chance tree. It has a count of its own, so that of the real position stays as it is. */
export class NextGuess {
  /** Afterwards its features describe the best guess. */
  readonly lookahead: Lookahead;

  constructor(
    private readonly reasoner: Reasoner,
    options: SolverOptions,
  ) {
    this.lookahead = new Lookahead(reasoner.supposed, { ...options, ...SHORT_LIST });
  }

  /** The guesses in the what-if's selected branch, best first. There are none if the game is as good as won there. */
  rank(): Candidate[] {
    const { reasoner, lookahead } = this;
    const { knowledge, depth } = reasoner;
    const { frontier, risks } = reasoner.whatIf;
    // Whatever the branch proves is supposed too, so that the look-ahead sees only squares that are still uncertain.
    for (let group = 0; group < frontier.groupCount; group++) {
      if (risks[group] !== 0 && risks[group] !== 1) continue;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++)
        reasoner.suppose(frontier.squares[i], risks[group] === 0 ? SAFE : MINE);
    }
    const needsGuess = knowledge.minesLeft > 0 && knowledge.minesLeft < knowledge.undecidedCount;
    const ranked =
      needsGuess && reasoner.countSupposed().counter.verdict === "exact" ? lookahead.rank(true) : [];
    if (ranked[0]?.outlook) lookahead.features.describeGuess(ranked[0], ranked[0].outlook);
    reasoner.undo(depth);
    return ranked;
  }
}
