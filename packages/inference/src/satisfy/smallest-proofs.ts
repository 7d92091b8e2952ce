// Finds the proofs with the fewest clues, by iterative deepening that is guided by counterexamples.
//
// A set of clues proves a square if it cannot be met with that square wrong. Where it can, the mines that meet it are a
// counterexample. Imagine those mines on the set's squares, and the true ones everywhere else. Only a clue beside a
// square that differs from the truth can object to that layout. So any proof that contains the set also contains one
// of those few clues, and the search need try no others.
//
//     a b c      To prove that `c` is safe, suppose that it is a mine, and start from the right 1, which touches it. That
//     1 1 d      clue is met with `a`, `b` and `d` safe. Those may differ from the truth, so the left 1, which touches
//                them, is added. The two clues cannot both be met, and are the proof.
import { type AnyPosition, cluesAround, coveredAround } from "@sweeplab/core";
import { Backtracker } from "./backtracking.js";
import { findProof } from "./minimal-conflict.js";

/** Clues that prove a square, none of which could be left out. */
export interface ProvingClues {
  readonly square: number;
  readonly clues: readonly number[];
}

/** Every set of up to this many clues is accounted for, whatever it costs. docs/analyze.md promises so. */
const ALWAYS_SEARCHED = 5;
/** Larger sets are searched until the backtracker has done this much work: about a tenth of a second. */
const MOST_WORK = 150_000;
/** A longer proof is too much for a reader to follow, so it need not be the very smallest. */
const MOST_CLUES = 12;
/** Where no small proof is found, this many squares get one of any length. Each may take a search of the whole board. */
const MOST_LONG_PROOFS = 3;

/**
 * The smallest proofs that any of some proved squares has. Where those are too long to search for, a few proofs of
 * any length. There are none if each square needs the mine total. `risks` has each covered square's chance of a mine,
 * which is 0 or 1 only where that is proved.
 */
export function smallestProofs(
  position: AnyPosition,
  squares: readonly number[],
  risks: Float64Array,
): ProvingClues[] {
  // The nearer a counterexample is to the truth, the fewer clues can object to it.
  const triesMineFirst = (square: number): boolean => risks[square] === 1;
  const backtracker = new Backtracker(position, { triesMineFirst, isExhaustive: true });
  const proofs: ProvingClues[] = [];
  /** The clues of the set that is being tried, and those whose sets have all been tried already. */
  const taken = new Set<number>();

  /** Finds the proofs of a square that extend `clues` to at most `size`. Returns false if none of any size does. */
  const extend = (square: number, size: number, clues: number[]): boolean => {
    if (size > ALWAYS_SEARCHED && backtracker.work > MOST_WORK) return true;
    const result = backtracker.solve(clues, { square, isMine: risks[square] === 0 });
    if (result.answer !== "met") {
      proofs.push({ square, clues: clues.toSorted((a, b) => a - b) });
      return true;
    }
    if (clues.length === size) return true;
    const mayDiffer = clues
      .flatMap((clue) => coveredAround(position, clue))
      .filter((near) => risks[near] !== Number(result.mines.includes(near)));
    const mayObject = new Set([square, ...mayDiffer].flatMap((near) => cluesAround(position, near)));
    const untried = [...mayObject].filter((clue) => !taken.has(clue));
    let mayHaveProof = false;
    // A clue stays taken while those after it are tried, so that no set comes twice.
    for (const clue of untried) {
      taken.add(clue);
      if (extend(square, size, [...clues, clue])) mayHaveProof = true;
    }
    for (const clue of untried) taken.delete(clue);
    return mayHaveProof;
  };

  let provable = squares;
  for (let size = 1; size <= MOST_CLUES; size++) {
    provable = provable.filter((square) => extend(square, size, []));
    if (proofs.length > 0) return proofs;
  }
  return provable.slice(0, MOST_LONG_PROOFS).flatMap((square) => {
    const clues = findProof(position, { square, isMine: risks[square] === 0 });
    return clues === null ? [] : [{ square, clues }];
  });
}
