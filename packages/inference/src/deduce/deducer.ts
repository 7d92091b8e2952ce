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
//
// Whatever a rule could prove, it can still prove after any other square has been decided. So the order in which clues are
// tried makes no difference to what is known in the end, and that depends on the position alone.
import { firstOf, withoutFirst } from "@sweeplab/core";
import { readWord, wordsOf } from "@sweeplab/core/swar";
import { NEARBY_DELTAS, nearbyTouching, seenFromHere, sizeOf } from "./directions.js";
import { type Knowledge, MINE, SAFE } from "./knowledge.js";
import { copyStart } from "./pending-clues.js";

/** Stands where there is no clue. Square 0 is always border, so it can be no real one. */
export const NO_CLUE = 0;

/** Opposite nearby squares mirror each other in their list, so their numbers add up to this. */
const LAST_NEARBY: number = NEARBY_DELTAS.length - 1;

/**
 * Proves squares from one clue or two, and keeps the safe ones until they are opened.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Deducer {
  /** The first `safeCount` are the squares that are proved safe and wait to be opened, oldest first. */
  readonly safeSquares: Int32Array = new Int32Array(this.knowledge.width * this.knowledge.height);
  safeCount = 0;
  /** By square: the clue that proves it safe, and the other clue that this took. */
  private readonly provingClue = new Int32Array(this.knowledge.length);
  private readonly otherClue = new Int32Array(this.knowledge.length);
  /** The clues that have changed since the two-clue rule last tried them, and by square, a 1 on each of them. */
  private readonly unpaired = new Int32Array(this.safeSquares.length);
  private unpairedCount = 0;
  private readonly isUnpaired = new Uint8Array(this.knowledge.length);
  /** One bit for each square, set on every clue that has an undecided neighbour, and on some that had one. */
  private readonly unfinished = new Uint8Array(4 * ((this.knowledge.length >> 5) + 1));
  private readonly unfinishedWords = wordsOf(this.unfinished);
  private readonly nearbyOffsets = Int32Array.from(
    NEARBY_DELTAS,
    ([rows, cols]) => rows * this.knowledge.stride + cols,
  );

  constructor(private readonly knowledge: Knowledge) {}

  reset(): void {
    this.isUnpaired.fill(0);
    this.unfinished.fill(0);
    this.safeCount = 0;
    this.unpairedCount = 0;
  }

  copy(other: Deducer): void {
    this.isUnpaired.set(other.isUnpaired);
    this.unfinished.set(other.unfinished);
    this.unpairedCount = copyStart(other.unpaired, this.unpaired, other.unpairedCount);
    this.safeCount = copyStart(other.safeSquares, this.safeSquares, other.safeCount);
    for (let nth = 0; nth < this.safeCount; nth++) {
      const square = this.safeSquares[nth];
      this.provingClue[square] = other.provingClue[square];
      this.otherClue[square] = other.otherClue[square];
    }
  }

  /** The clues that prove one of the safe squares. The second is `NO_CLUE` if one was enough, and both are if it took a count. */
  cluesProving(nth: number): [clue: number, otherClue: number] {
    const square = this.safeSquares[nth];
    return [this.provingClue[square], this.otherClue[square]];
  }

  /** Marks a square that was proved safe or a mine, by two clues or else by a count. */
  readonly prove = (
    square: number,
    state: typeof SAFE | typeof MINE,
    clue: number = NO_CLUE,
    otherClue: number = NO_CLUE,
  ): void => {
    if (state === SAFE) this.listSafe(square, clue, otherClue);
    this.knowledge.mark(square, state);
  };

  /** Looks at every pending clue. Each square that is decided makes the clues around it pending again. */
  readonly applyOneClueRule = (): void => {
    const knowledge = this.knowledge;
    const { pending, undecided, need, offsets } = knowledge;
    while (!pending.isEmpty) {
      const clue = pending.next();
      const squares = undecided[clue];
      const mines = need[clue];
      if (mines === 0 || mines === sizeOf(squares)) {
        for (let rest = squares; rest !== 0; rest = withoutFirst(rest)) {
          const square = clue + offsets[firstOf(rest)];
          if (mines === 0) this.listSafe(square, clue, NO_CLUE);
          knowledge.mark(square, mines === 0 ? SAFE : MINE);
        }
      } else if (mines > 0 && mines < sizeOf(squares)) {
        pending.watched[clue] = 1;
        this.listUnpaired(clue);
      } else knowledge.contradicted = true;
    }
  };

  /** Tries the changed clues in pairs, until none is left to try or `enough` safe squares wait. */
  readonly applyTwoClueRule = (enough: number): void => {
    while (this.safeCount < enough && this.unpairedCount > 0) {
      const clue = this.unpaired[--this.unpairedCount];
      this.isUnpaired[clue] = 0;
      if (this.knowledge.undecided[clue] === 0) continue;
      if (!this.pairUp(clue)) continue;
      // It stopped at the first partner that proved something, so the others are still to be tried.
      this.listUnpaired(clue);
      this.applyOneClueRule();
    }
  };

  /** Forgets the safe squares that have been opened. */
  dropOpenedSquares(): void {
    const { safeSquares, knowledge } = this;
    let kept = 0;
    for (let nth = 0; nth < this.safeCount; nth++)
      if (knowledge.state[safeSquares[nth]] === SAFE) safeSquares[kept++] = safeSquares[nth];
    this.safeCount = kept;
  }

  /** Lists the clues that have undecided neighbours, by rows, and returns how many they are. The one-clue rule must have run. */
  readonly listUnfinished = (clues: Int32Array): number => {
    const { unfinished, unfinishedWords } = this;
    const { undecided } = this.knowledge;
    let count = 0;
    for (let at = 0; at < unfinished.length; at += 4) {
      for (let rest = readWord(unfinishedWords, at); rest !== 0; rest = withoutFirst(rest)) {
        const clue = (at << 3) | firstOf(rest);
        if (undecided[clue] !== 0) clues[count++] = clue;
        else unfinished[clue >> 3] ^= 1 << (clue & 7);
      }
    }
    return count;
  };

  private listSafe(square: number, clue: number, otherClue: number): void {
    this.safeSquares[this.safeCount++] = square;
    this.provingClue[square] = clue;
    this.otherClue[square] = otherClue;
  }

  private listUnpaired(clue: number): void {
    // The clue is written either way, which spares a branch that would be hard to predict.
    this.unpaired[this.unpairedCount] = clue;
    this.unpairedCount += 1 - this.isUnpaired[clue];
    this.isUnpaired[clue] = 1;
    this.unfinished[clue >> 3] |= 1 << (clue & 7);
  }

  /**
   * Tries the two-clue rule with each clue that shares a square with this one. Says whether one pair proved something.
   */
  private readonly pairUp = (clue: number): boolean => {
    const { nearbyOffsets } = this;
    const { undecided, need } = this.knowledge;
    const ours = undecided[clue];
    for (let rest = this.unfinishedNear(clue) & nearbyTouching(ours); rest !== 0; rest = withoutFirst(rest)) {
      const nearby = firstOf(rest);
      const other = clue + nearbyOffsets[nearby];
      const theirs = undecided[other];
      const onlyOurs = ours & ~seenFromHere(nearby, theirs);
      const onlyTheirs = theirs & ~seenFromHere(LAST_NEARBY - nearby, ours);
      if ((onlyOurs | onlyTheirs) === 0) continue;
      const more = need[clue] - need[other];
      if (more === sizeOf(onlyOurs)) this.provePair(clue, onlyOurs, other, onlyTheirs);
      else if (more + sizeOf(onlyTheirs) === 0) this.provePair(other, onlyTheirs, clue, onlyOurs);
      else continue;
      return true;
    }
    return false;
  };

  /** The unfinished clues near a square, as a set of nearby squares. Any five squares of a row lie within 16 bits. */
  private unfinishedNear(square: number): number {
    const rowBytes = this.knowledge.stride >> 3;
    const left = square - 2;
    let in5x5 = 0;
    for (let shift = 0, at = (left >> 3) - 2 * rowBytes; shift < 25; shift += 5, at += rowBytes)
      in5x5 |= ((this.unfinishedWords.getUint16(at, true) >> (left & 7)) & 0b11111) << shift;
    // Bit 12 is the square itself, which is not one of its nearby squares.
    return (in5x5 & 0xfff) | ((in5x5 >> 13) << 12);
  }

  /** Marks the squares that only the needier clue touches as mines, and those that only the other touches as safe. */
  private readonly provePair = (needier: number, mines: number, other: number, safe: number): void => {
    const { offsets } = this.knowledge;
    for (let rest = mines; rest !== 0; rest = withoutFirst(rest))
      this.prove(needier + offsets[firstOf(rest)], MINE);
    for (let rest = safe; rest !== 0; rest = withoutFirst(rest))
      this.prove(other + offsets[firstOf(rest)], SAFE, other, needier);
  };
}
