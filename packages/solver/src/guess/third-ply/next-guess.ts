import { MINE, OPEN, type Reasoner, SAFE } from "@sweeplab/inference";
import type { Lookahead } from "../lookahead/lookahead.js";
import type { Candidate, ListLimits } from "../lookahead/shortlist.js";

/** A guess a ply away needs only its best two scores, so its shortlist is short. */
const SHORT_LIST: ListLimits = { candidates: 2, margin: 0.03 };

/** How a leaf of a chance tree differs from the real position. */
export interface Leaf {
  /** The squares that were opened on the way, each with its need. */
  readonly opened: readonly (readonly [square: number, need: number])[];
  /** What their numbers prove. */
  readonly proved: readonly (readonly [square: number, state: typeof SAFE | typeof MINE])[];
}

/** The leaf that the reasoner supposes, with the what-if's selected branch. */
export function leafAtHand({ opened, knowledge, whatIf }: Reasoner): Leaf {
  const { frontier, risks } = whatIf;
  const proved: Leaf["proved"][number][] = [];
  for (let group = 0; group < frontier.groupCount; group++) {
    if (risks[group] !== 0 && risks[group] !== 1) continue;
    for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1]; i++)
      proved.push([frontier.squares[i], risks[group] === 0 ? SAFE : MINE]);
  }
  return { opened: opened.map((square) => [square, knowledge.need[square]]), proved };
}

/**
 * The guesses at a leaf, best first. There are none if the game is as good as won there. Afterwards the look-ahead's features
 * describe the best guess, and the reasoner holds the leaf's count until the caller has it `recount`.
 */
export function rankNextGuesses(
  reasoner: Reasoner,
  lookahead: Lookahead,
  { opened, proved }: Leaf,
): Candidate[] {
  const { knowledge, counter } = reasoner;
  for (const [square, need] of opened) {
    reasoner.suppose(square, OPEN);
    reasoner.supposeClue(need);
  }
  // With these supposed too, the look-ahead sees only squares that are still uncertain.
  for (const [square, state] of proved) reasoner.suppose(square, state);
  const needsGuess = knowledge.minesLeft > 0 && knowledge.minesLeft < knowledge.undecidedCount;
  if (needsGuess) reasoner.recount();
  const ranked = needsGuess && counter.verdict === "exact" ? lookahead.rank(true, SHORT_LIST) : [];
  if (ranked[0]?.outlook) lookahead.features.describeGuess(ranked[0], ranked[0].outlook);
  reasoner.undo(0);
  return ranked;
}
