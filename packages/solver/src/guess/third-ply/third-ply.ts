// The third ply settles close calls. The look-ahead sees a guess and the move after it, or two *plies*. For guesses
// that it scores nearly alike, this follows all that each would clear (chance-tree.ts), and looks ahead again wherever
// that stops (next-guess.ts). A linear model of what it finds (features.ts) then corrects each score.
import type { Counter, Reasoner } from "@sweeplab/inference";
import { weightedSum } from "../../model/network.js";
import type { SolverOptions } from "../../options.js";
import type { Lookahead } from "../lookahead/lookahead.js";
import type { Candidate } from "../lookahead/shortlist.js";
import { ROUNDING } from "../safest.js";
import { ThirdPlyFeatures } from "./features.js";

/**
 * How far behind the leader a rival may be, and still make a close call. The third ply moves a score further where guesses
 * are risky, and where the two differ in their chances of clearing a square. These were fitted to 54,000 guesses on Expert,
 * for the most wins at a given cost.
 */
function reachOf(leader: Candidate, rival: Candidate): number {
  const difference = Math.abs((leader.outlook?.clearsNone ?? 0) - (rival.outlook?.clearsNone ?? 0));
  return (0.007 + 0.07 * Math.min(leader.risk, 0.3)) * (1 + 1.5 * difference);
}

/** Each next guess recounts the whole frontier, so a frontier of more squares than this gets no third ply. */
const LONGEST_FRONTIER = 300;

export class ThirdPly {
  private readonly counter: Counter;
  private readonly most: number;
  /** A network on the same features did no better than their weighted sum. */
  private readonly weights: Float64Array;
  private readonly features: ThirdPlyFeatures;

  constructor(reasoner: Reasoner, lookahead: Lookahead, options: SolverOptions) {
    this.counter = reasoner.counter;
    this.weights = options.model.thirdPly;
    this.most = options.third;
    this.features = new ThirdPlyFeatures(reasoner, lookahead);
  }

  /** Takes the look-ahead's ranking, and leaves it as it is where a count passes its budget. */
  rerank(ranked: Candidate[]): Candidate[] {
    const calls = this.closeCalls(ranked);
    if (calls.length < 2 || calls[0][0] !== ranked[0]) return ranked;
    const corrections: number[] = [];
    for (const values of this.features.describe(calls.map(([candidate]) => candidate))) {
      if (values === null) return ranked;
      corrections.push(weightedSum(this.weights, values));
    }
    // Only the differences between corrections mean anything. Measuring them from the leader's leaves its score as it
    // is, and so keeps it above the candidates that were no close calls.
    calls.forEach((mirrors, at) => {
      for (const candidate of mirrors) candidate.score += corrections[at] - corrections[0];
    });
    return ranked.sort((a, b) => b.score - a.score);
  }

  /** The leading candidates that are not dead. Those with the same score are mirror images, and are listed together. */
  private closeCalls(ranked: readonly Candidate[]): Candidate[][] {
    if (this.counter.frontier.squareCount > LONGEST_FRONTIER) return [];
    const calls: Candidate[][] = [];
    for (const candidate of ranked) {
      if (
        ranked[0].score - candidate.score > reachOf(ranked[0], candidate) ||
        (candidate.outlook?.numbers ?? 0) <= 1
      )
        continue;
      const last = calls.at(-1);
      if (last && last[0].score - candidate.score <= ROUNDING) last.push(candidate);
      else calls.push([candidate]);
    }
    return calls.slice(0, this.most);
  }
}
