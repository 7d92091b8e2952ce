import { MINE, type Reasoner, SAFE } from "@sweeplab/inference";
import type { SolverOptions } from "../../options.js";
import { Lookahead } from "../lookahead/lookahead.js";
import type { Candidate } from "../lookahead/shortlist.js";

/** A guess a ply away needs only its best two scores, so its shortlist is short. */
const NARROW = { candidates: 3, margin: 0.04 } as const;

/** Looks ahead from the position that the reasoner supposes. */
export class NextGuess {
  /** Afterwards its features describe the best guess. */
  readonly lookahead: Lookahead;
  private readonly reasoner: Reasoner;

  constructor(reasoner: Reasoner, options: SolverOptions) {
    this.reasoner = reasoner;
    this.lookahead = new Lookahead(reasoner.supposed, { ...options, ...NARROW });
  }

  /** The guesses after the what-if's chosen number, best first. There are none if no doubt is left. */
  rank(): Candidate[] {
    const { reasoner, lookahead } = this;
    const { knowledge, depth } = reasoner;
    const { frontier, risks } = reasoner.whatIf;
    for (let group = 0; group < frontier.groupCount; group++) {
      if (risks[group] !== 0 && risks[group] !== 1) continue;
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++)
        reasoner.suppose(frontier.squares[i], risks[group] === 0 ? SAFE : MINE);
    }
    const isInDoubt = knowledge.minesLeft > 0 && knowledge.minesLeft < knowledge.undecidedCount;
    const ranked =
      isInDoubt && reasoner.countSupposed().counter.verdict === "exact" ? lookahead.rank(true) : [];
    if (ranked[0]?.outlook) lookahead.features.describeGuess(ranked[0], ranked[0].outlook);
    reasoner.undo(depth);
    return ranked;
  }
}
