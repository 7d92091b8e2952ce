// The exact what-if, by one whole count for each number that the square could show. With 2 mines, open `?` here:
//
//     A A B c d ?
//     A 1 B 1 d e
//
// With a 0 there, 3 layouts fit, and with a 1, 8 do. So those numbers have the chances 3/11 and 8/11, and each count
// also gives the risks that would follow. The built-in solvers use what-if.ts, which is quicker but not always exact.
import { assert } from "@sweeplab/core/assert";
import { sizeOf } from "../deduce/directions.js";
import { MINE, OPEN, SAFE } from "../deduce/knowledge.js";
import type { Reasoner } from "../reasoner.js";
import type { Counter } from "./counter.js";
import type { Magnitude } from "./magnitude.js";

/** One number that a covered square could show, and what would follow from it. */
export interface Branch {
  readonly number: number;
  /** Its chance, given that the square is safe. */
  readonly chance: number;
  /** How many of the other covered squares would then be proved safe. */
  readonly safe: number;
  /** The least risk among the other covered squares. It is 1 if only mines are left. */
  readonly leastRisk: number;
}

function safeByCount({ frontier, paths, interior, total }: Counter): number {
  let safe = total.interiorRisk === 0 ? interior : 0;
  for (let group = 0; group < frontier.groupCount; group++)
    if (paths.risks[group] === 0) safe += frontier.sizeOf(group);
  return safe;
}

function branchesOfUndecided(reasoner: Reasoner, square: number, alreadySafe: number): Branch[] {
  const { need, undecided, offsets } = reasoner.knowledge;
  const provedMines = -need[square];
  const counts: (Omit<Branch, "chance"> & { readonly layouts: Magnitude })[] = [];
  let isExact = true;
  reasoner.suppose(square, OPEN);
  for (let mines = 0; mines <= sizeOf(undecided[square]) && isExact; mines++) {
    reasoner.supposeClue(mines);
    // A count has no room for a need of 8 (see clue-slots.ts), so those mines are supposed one by one.
    if (mines === 8) for (const offset of offsets) reasoner.suppose(square + offset, MINE);
    const { counter } = reasoner.countSupposed();
    isExact = counter.verdict !== "estimate";
    if (counter.verdict !== "exact") continue;
    const safe = alreadySafe + safeByCount(counter);
    const leastRisk = safe > 0 ? 0 : counter.lowestRisk();
    counts.push({ number: provedMines + mines, safe, leastRisk, layouts: counter.total.magnitude() });
  }
  reasoner.undo(0);
  if (!isExact) return [];
  return counts.map(({ number, safe, leastRisk, layouts }) => {
    const chance = 1 / counts.reduce((sum, other) => sum + other.layouts.over(layouts), 0);
    return { number, chance, safe, leastRisk };
  });
}

/**
 * The branches of a square that is undecided or proved safe, by rising number. The reasoner must have counted this
 * position, and is left as it was. There are none where the position is too entangled to count.
 */
export function exactWhatIf(reasoner: Reasoner, square: number): Branch[] {
  const { knowledge } = reasoner;
  assert(() => reasoner.depth === 0, "an exact what-if starts from the real position");
  if (knowledge.state[square] !== SAFE)
    return branchesOfUndecided(reasoner, square, reasoner.deducer.safeCount);
  // Only an undecided square can be supposed open, so the proof is set aside meanwhile.
  knowledge.toggle(square, SAFE);
  const branches = branchesOfUndecided(reasoner, square, reasoner.deducer.safeCount - 1);
  knowledge.toggle(square, SAFE);
  return branches;
}
