import type { EndgameLimits, Reasoner, Solution } from "@sweeplab/inference";
import type { SolverOptions } from "../options.js";
import { FiftyFifties } from "./fifty-fifties.js";
import { Lookahead } from "./lookahead/lookahead.js";
import type { Candidate } from "./lookahead/shortlist.js";
import { isCommon, type Narrowed, searchNarrowly } from "./narrowed.js";
import { safestSquare } from "./safest.js";
import { ThirdPly } from "./third-ply/third-ply.js";

/** A guess, with the stage that chose it and what that stage found. */
export type Guess = { readonly square: number } & (
  | { readonly stage: "safest" | "fifty" }
  | { readonly stage: "endgame"; readonly solution: Solution }
  | { readonly stage: "lookahead"; readonly candidates: readonly Candidate[] }
  | ({ readonly stage: "narrowed"; readonly candidates: readonly Candidate[] } & Narrowed)
);

/** Chooses a square where none is proved safe. The first stage that applies decides. */
export class Guesser {
  private readonly reasoner: Reasoner;
  private readonly options: SolverOptions;
  private readonly limits: EndgameLimits;
  private readonly fiftyFifties: FiftyFifties | null;
  private readonly lookahead: Lookahead | null;
  private readonly thirdPly: ThirdPly | null;

  constructor(reasoner: Reasoner, options: SolverOptions) {
    this.reasoner = reasoner;
    this.options = options;
    this.limits = { layouts: options.endgame, work: options.work };
    this.fiftyFifties = options.fifty ? new FiftyFifties(reasoner.counter) : null;
    this.lookahead = options.lookahead ? new Lookahead(reasoner, options) : null;
    this.thirdPly =
      this.lookahead && options.learned && options.third > 1
        ? new ThirdPly(reasoner, this.lookahead, options)
        : null;
  }

  /** The last count must have proved nothing, unless no stage is on. `inFull` scores a guess even if it has no rival. */
  guess(inFull: boolean): Guess {
    if (this.reasoner.counter.verdict !== "exact") return this.safest();
    return this.fifty() ?? this.wholeBoard() ?? this.bestOutlook(inFull) ?? this.safest();
  }

  private fifty(): Guess | null {
    const square = this.fiftyFifties?.findUnavoidable() ?? -1;
    return square < 0 ? null : { stage: "fifty", square };
  }

  private wholeBoard(): Guess | null {
    const solution = this.options.endgame > 0 ? this.reasoner.endgame.solveBoard(this.limits) : null;
    return solution && { stage: "endgame", square: solution.moves[0].square, solution };
  }

  private bestOutlook(inFull: boolean): Guess | null {
    const { lookahead, reasoner, options } = this;
    if (lookahead === null) return null;
    const searches = options.endgame > 0 && options.narrow > 0;
    const ranked =
      searches && isCommon(reasoner.counter, options) ? lookahead.rankAll() : lookahead.rank(inFull);
    const narrowed = searches && searchNarrowly(reasoner, ranked, options);
    if (narrowed) return { stage: "narrowed", candidates: ranked, ...narrowed };
    const candidates = this.thirdPly?.rerank(ranked) ?? ranked;
    return { stage: "lookahead", square: candidates[0].square, candidates };
  }

  private safest(): Guess {
    return { stage: "safest", square: safestSquare(this.reasoner.counter) };
  }
}
