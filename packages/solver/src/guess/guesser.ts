import { assert } from "@sweeplab/core/assert";
import type { Counter, Reasoner, Solution } from "@sweeplab/inference";
import { hasNarrowedSearch, type SolverOptions } from "../options.js";
import { FiftyFifties } from "./fifty-fifties.js";
import { Lookahead } from "./lookahead/lookahead.js";
import type { Candidate, ListLimits } from "./lookahead/shortlist.js";
import { fullSearchLimits, isCommon, type Narrowed, searchNarrowly } from "./narrowed.js";
import { safestSquare } from "./safest.js";
import { ThirdPly } from "./third-ply/third-ply.js";

/** A guess, with the stage that chose it and what that stage found. */
export type Guess = { readonly square: number } & (
  | { readonly stage: "safest" | "fifty" }
  | { readonly stage: "endgame"; readonly solution: Solution }
  | { readonly stage: "lookahead"; readonly candidates: readonly Candidate[] }
  | ({ readonly stage: "narrowed"; readonly candidates: readonly Candidate[] } & Narrowed)
);

// The riskier the safest guess is, the further down the shortlist the best one may lie. These were fitted to 54,000 guesses on
// Expert, for the most wins at a given cost.
const ALWAYS_WORTH_SCORING = 4;
const MORE_PER_RISK = 60;

/** How many squares are worth a what-if. A narrowed search often overrules the scores, so it gets all that it may have. */
function listLimits(counter: Counter, { candidates, margin, narrow }: SolverOptions): ListLimits {
  const worthScoring = ALWAYS_WORTH_SCORING + Math.ceil(MORE_PER_RISK * counter.lowestRisk());
  return {
    candidates: counter.total.layouts <= narrow ? candidates : Math.min(candidates, worthScoring),
    margin,
  };
}

/** Chooses a square where none is proved safe. The first stage that applies decides. */
export class Guesser {
  private readonly fiftyFifties: FiftyFifties | null;
  private readonly lookahead: Lookahead | null;
  private readonly thirdPly: ThirdPly | null;

  constructor(
    private readonly reasoner: Reasoner,
    private readonly options: SolverOptions,
  ) {
    this.fiftyFifties = options.fifty ? new FiftyFifties(reasoner.counter) : null;
    this.lookahead = options.lookahead ? new Lookahead(reasoner, options) : null;
    const hasThirdPly = options.learned && options.third > 1;
    this.thirdPly = this.lookahead && hasThirdPly ? new ThirdPly(reasoner, this.lookahead, options) : null;
  }

  /**
   * The guess in the position that was last counted. `scoresLone` scores even a lone candidate, to explain the choice.
   */
  guess(scoresLone: boolean): Guess {
    if (this.reasoner.counter.verdict !== "exact") return this.safest();
    const guess = this.fifty() ?? this.endgame() ?? this.bestOutlook(scoresLone) ?? this.safest();
    assert(() => this.reasoner.depth === 0, "a guess leaves no supposition standing");
    return guess;
  }

  private fifty(): Guess | null {
    const square = this.fiftyFifties?.findUnavoidable() ?? null;
    return square === null ? null : { stage: "fifty", square };
  }

  private endgame(): Guess | null {
    const { reasoner, options } = this;
    const solution =
      options.endgame > 0 ? reasoner.endgame.solveBoard(fullSearchLimits(reasoner.counter, options)) : null;
    return solution && { stage: "endgame", square: solution.moves[0].square, solution };
  }

  /**
   * The look-ahead ranks the candidates.
   * A narrowed search chooses among them if it can, and otherwise the third ply may.
   */
  private bestOutlook(scoresLone: boolean): Guess | null {
    const { lookahead, reasoner, options } = this;
    if (lookahead === null) return null;
    const searches = hasNarrowedSearch(options);
    const ranked =
      searches && isCommon(reasoner.counter, options)
        ? lookahead.rankAll()
        : lookahead.rank(scoresLone, listLimits(reasoner.counter, options));
    const narrowed = searches && searchNarrowly(reasoner, ranked, options);
    if (narrowed) return { stage: "narrowed", candidates: ranked, ...narrowed };
    const candidates = this.thirdPly?.rerank(ranked) ?? ranked;
    return { stage: "lookahead", square: candidates[0].square, candidates };
  }

  private safest(): Guess {
    return { stage: "safest", square: safestSquare(this.reasoner.counter) };
  }
}
