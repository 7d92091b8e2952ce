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
  /** The what-ifs of the count that has this serial number. */
  let serial = -1;
  const whatIfs = new Map<string | number, Branch[]>();

  return {
    risks: () => referee.probabilities(),

    whatIf(row, col) {
      const reasoner = referee.settled();
      const { knowledge } = reasoner;
      checkSquare(knowledge, row, col);
      const square = knowledge.squareAt(row, col);
      if (knowledge.state[square] === OPEN) {
        const text = `whatIf needs a covered square, and ${row},${col} is open.`;
        throw new InputError("invalid-value", { name: "whatIf" }, text);
      }
      if (knowledge.state[square] === MINE || reasoner.counter.verdict !== "exact") return [];
      if (serial !== reasoner.counter.serial) whatIfs.clear();
      serial = reasoner.counter.serial;
      const key = likenessOf(reasoner, square) ?? square;
      const branches = whatIfs.get(key) ?? exactWhatIf(reasoner, square);
      whatIfs.set(key, branches);
      return branches.map((branch) => ({ ...branch }));
    },

    isExact: () => referee.settled().counter.verdict === "exact",
  };
}
