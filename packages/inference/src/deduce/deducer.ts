// Constraint propagation: the two rules by which people prove squares, applied until nothing more follows.
//
// One clue. A clue that needs no more mines makes its undecided neighbours safe.
// One that needs them all makes them mines.
//
// Two clues. Two clues count the squares that they share alike, so any difference between their needs must lie in the
// squares that they do not share. Here the 2 needs one mine more than the 1, and only `d` can give it that. So `d` is
// a mine, the shared `b` and `c` hold the other one, and `a` is safe.
//
//     a b c d
//     . 1 2 .        (a dot is an open square of no interest)
import { firstOf, withoutFirst } from "@sweeplab/core";
import { NEARBY_DELTAS, nearbyTouching, seenFromHere, sizeOf } from "./directions.js";
import { type Knowledge, SAFE } from "./knowledge.js";
import { copyStart } from "./pending-clues.js";

/** Stands where there is no clue. Square 0 is always border, so it can be no real one. */
export const NO_CLUE = 0;

/** Opposite nearby squares mirror each other in their list, so their numbers add up to this. */
const LAST_NEARBY: number = NEARBY_DELTAS.length - 1;

// A proof is a safe square, the clue that proves it, and the other clue that this took.
const PROOF_LENGTH = 3;
const CLUE = 1;
const OTHER_CLUE = 2;

// A bit for each list that a clue can be on.
const UNPAIRED = 1;
const UNFINISHED = 2;

/**
 * Proves squares from one clue or two, and keeps the safe ones until they are opened.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Deducer {
  /** How many squares are proved safe and wait to be opened. `safeSquare` lists them. */
  safeCount = 0;
  private readonly proofs: Int32Array;
  /** Every clue that has an undecided neighbour, and some that had one. `dropFinishedClues` gives its length. */
  readonly unfinished: Int32Array;
  private unfinishedCount = 0;
  /** The clues that have changed since the two-clue rule last tried them. */
  private readonly unpaired: Int32Array;
  private unpairedCount = 0;
  /** For each clue, the bits of the lists that it is on. */
  private readonly listed: Uint8Array;

  constructor(private readonly knowledge: Knowledge) {
    const squares = knowledge.width * knowledge.height;
    this.proofs = new Int32Array(PROOF_LENGTH * squares);
    this.unpaired = new Int32Array(squares);
    this.unfinished = new Int32Array(squares);
    this.listed = new Uint8Array(knowledge.state.length);
  }

  reset(): void {
    this.listed.fill(0);
    this.safeCount = 0;
    this.unpairedCount = 0;
    this.unfinishedCount = 0;
  }

  copy(other: Deducer): void {
    this.listed.set(other.listed);
    this.safeCount = copyStart(other.proofs, this.proofs, PROOF_LENGTH * other.safeCount) / PROOF_LENGTH;
    this.unpairedCount = copyStart(other.unpaired, this.unpaired, other.unpairedCount);
    this.unfinishedCount = copyStart(other.unfinished, this.unfinished, other.unfinishedCount);
  }

  /** The safe squares that wait, in the order that they were proved. */
  safeSquare(nth: number): number {
    return this.proofs[PROOF_LENGTH * nth];
  }

  /** The clues that prove one of them. The second is `NO_CLUE` if one was enough, and both are if it took a count. */
  cluesProving(nth: number): [clue: number, otherClue: number] {
    return [this.proofs[PROOF_LENGTH * nth + CLUE], this.proofs[PROOF_LENGTH * nth + OTHER_CLUE]];
  }

  proveSafe(square: number, clue: number, otherClue: number): void {
    const at = PROOF_LENGTH * this.safeCount++;
    this.proofs[at] = square;
    this.proofs[at + CLUE] = clue;
    this.proofs[at + OTHER_CLUE] = otherClue;
    this.knowledge.markSafe(square);
  }

  /** Looks at every pending clue. Each square that is decided makes the clues around it pending again. */
  readonly applyOneClueRule = (): void => {
    const knowledge = this.knowledge;
    const { pending, undecided, need } = knowledge;
    while (!pending.isEmpty) {
      const clue = pending.next();
      const squares = undecided[clue];
      const mines = need[clue];
      if (squares === 0 && mines === 0) continue;
      if (mines === 0) this.proveAllSafe(clue, squares, NO_CLUE);
      else if (mines === sizeOf(squares)) this.proveAllMines(clue, squares);
      else if (mines < 0 || mines > sizeOf(squares)) knowledge.contradicted = true;
      else {
        pending.watch(clue);
        this.list(clue);
      }
    }
  };

  /** Tries the changed clues in pairs, until none is left to try or `enough` safe squares wait. */
  readonly applyTwoClueRule = (enough: number): void => {
    while (this.safeCount < enough && this.unpairedCount > 0) {
      const clue = this.unpaired[--this.unpairedCount];
      this.listed[clue] = UNFINISHED;
      if (!this.knowledge.pending.isWatched(clue) || !this.pairUp(clue)) continue;
      // It stopped at the first partner that proved something, so the others are still to be tried.
      this.list(clue);
      this.applyOneClueRule();
    }
  };

  /** Forgets the safe squares that have been opened. */
  dropOpenedSquares(): void {
    const { proofs, knowledge } = this;
    let kept = 0;
    for (let nth = 0; nth < this.safeCount && kept < knowledge.safeCount; nth++) {
      if (knowledge.state[this.safeSquare(nth)] !== SAFE) continue;
      for (let i = 0; i < PROOF_LENGTH; i++) proofs[PROOF_LENGTH * kept + i] = proofs[PROOF_LENGTH * nth + i];
      kept++;
    }
    this.safeCount = kept;
  }

  /** Leaves in `unfinished` just the clues that have undecided neighbours, and returns how many they are. */
  readonly dropFinishedClues = (): number => {
    const { unfinished } = this;
    const { undecided } = this.knowledge;
    let kept = 0;
    for (let i = 0; i < this.unfinishedCount; i++) {
      if (undecided[unfinished[i]] !== 0) unfinished[kept++] = unfinished[i];
    }
    this.unfinishedCount = kept;
    return kept;
  };

  /** Puts a clue on both lists, unless it is there already. */
  private list(clue: number): void {
    const lists = this.listed[clue];
    if ((lists & UNPAIRED) === 0) this.unpaired[this.unpairedCount++] = clue;
    if ((lists & UNFINISHED) === 0) this.unfinished[this.unfinishedCount++] = clue;
    this.listed[clue] = UNPAIRED | UNFINISHED;
  }

  /**
   * Tries the two-clue rule with each clue that shares a square with this one. Says whether one pair proved something.
   */
  private readonly pairUp = (clue: number): boolean => {
    const { undecided, need, pending, nearbyOffsets } = this.knowledge;
    const ours = undecided[clue];
    for (let rest = pending.watchedNear(clue) & nearbyTouching(ours); rest !== 0; rest = withoutFirst(rest)) {
      const nearby = firstOf(rest);
      const other = clue + nearbyOffsets[nearby];
      const theirs = undecided[other];
      const onlyOurs = ours & ~seenFromHere(nearby, theirs);
      const onlyTheirs = theirs & ~seenFromHere(LAST_NEARBY - nearby, ours);
      if ((onlyOurs | onlyTheirs) === 0) continue;
      if (need[clue] - need[other] === sizeOf(onlyOurs)) {
        this.proveAllMines(clue, onlyOurs);
        this.proveAllSafe(other, onlyTheirs, clue);
        return true;
      }
      if (need[other] - need[clue] === sizeOf(onlyTheirs)) {
        this.proveAllMines(other, onlyTheirs);
        this.proveAllSafe(clue, onlyOurs, other);
        return true;
      }
    }
    return false;
  };

  private readonly proveAllSafe = (clue: number, neighbours: number, otherClue: number): void => {
    const offsets = this.knowledge.offsets;
    for (let rest = neighbours; rest !== 0; rest = withoutFirst(rest)) {
      this.proveSafe(clue + offsets[firstOf(rest)], clue, otherClue);
    }
  };

  private readonly proveAllMines = (clue: number, neighbours: number): void => {
    const knowledge = this.knowledge;
    for (let rest = neighbours; rest !== 0; rest = withoutFirst(rest)) {
      knowledge.markMine(clue + knowledge.offsets[firstOf(rest)]);
    }
  };
}
