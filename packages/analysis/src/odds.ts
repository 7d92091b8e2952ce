import { checkSquare, InputError, type View } from "@sweeplab/core";
import { type Branch, exactWhatIf, MINE, OPEN, type Reasoner, sizeOf, UNDECIDED } from "@sweeplab/inference";
import type { Referee } from "./referee.js";

export type { Branch };

/** The exact odds of a position, worked out when asked for, and from nothing but what a player sees. */
export interface Odds {
  /** Each square's chance of a mine, at `row * width + col`: NaN if it is open, and 0 or 1 only if that is proved. */
  risks(): Float64Array;
  /** Each number that a covered square could show if it is safe, with what would follow. A proved mine has none. */
  whatIf(row: number, col: number): Branch[];
  /** False where the position is too entangled to count. `risks` then estimates, and `whatIf` gives nothing. */
  isExact(): boolean;
}

/** What a user's solver is shown. */
export interface SolverView extends View, Odds {}

/** Risks whose ratio is under this are equal ones that were rounded differently. */
const ROUNDED_APART = 1 + 1e-12;

/** Sets all the least risks to one value, so that a solver sees a tie as a tie. */
function levelLeast(risks: Float64Array, least: number): void {
  const limit = least * ROUNDED_APART;
  for (let at = 0; at < risks.length; at++) if (risks[at] <= limit && risks[at] > 0) risks[at] = least;
}

/**
 * Far from the clues, a square's what-if depends only on how many of its neighbours are undecided, and how many are
 * proved mines. Hundreds of squares are alike in that. This gives a key for such a square, and null for any other.
 */
function likenessOf({ knowledge, counter }: Reasoner, square: number): string | null {
  const { frontier } = counter;
  const neighbours = sizeOf(knowledge.undecided[square]);
  const isInterior = knowledge.state[square] === UNDECIDED && frontier.groupOf(square) < 0;
  if (!isInterior || frontier.interiorNeighbours(square) < neighbours) return null;
  return `${neighbours},${knowledge.need[square]}`;
}

/** The odds of whatever position a referee follows, from the referee's own count. Every answer is the caller's to keep. */
export function oddsOf(referee: Referee): Odds {
  /** What has been worked out from the count that has this serial number. */
  let serial = -1;
  let risks: Float64Array | undefined;
  let hasRisks = false;
  const whatIfs = new Map<string | number, Branch[]>();

  const settled = (): Reasoner => {
    const reasoner = referee.settled();
    if (reasoner.counter.serial !== serial) {
      serial = reasoner.counter.serial;
      hasRisks = false;
      if (whatIfs.size > 0) whatIfs.clear();
    }
    return reasoner;
  };

  return {
    risks() {
      const reasoner = settled();
      if (risks === undefined || !hasRisks) {
        risks = reasoner.probabilities(risks);
        levelLeast(risks, reasoner.counter.lowestRisk());
        hasRisks = true;
      }
      return risks.slice();
    },

    whatIf(row, col) {
      const reasoner = settled();
      const { knowledge } = reasoner;
      checkSquare(knowledge, row, col);
      const square = knowledge.squareAt(row, col);
      if (knowledge.state[square] === OPEN) {
        const text = `whatIf needs a covered square, and ${row},${col} is open.`;
        throw new InputError("invalid-value", { name: "whatIf" }, text);
      }
      if (knowledge.state[square] === MINE || reasoner.counter.verdict !== "exact") return [];
      const key = likenessOf(reasoner, square) ?? square;
      const branches = whatIfs.get(key) ?? exactWhatIf(reasoner, square);
      whatIfs.set(key, branches);
      return branches.map((branch) => ({ ...branch }));
    },

    isExact: () => settled().counter.verdict === "exact",
  };
}
