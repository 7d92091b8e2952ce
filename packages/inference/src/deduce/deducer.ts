import { copyStart } from "./agenda.js";
import { firstOf, NEARBY_STEPS, seenFromHere, sizeOf, stepsTouching, withoutFirst } from "./directions.js";
import { type Knowledge, SAFE } from "./knowledge.js";

/** Stands in a proof where there is no clue: square 0 is always border. */
export const NO_CLUE = 0;

const LAST_STEP: number = NEARBY_STEPS.length - 1;

// The lists that a clue is on.
const UNPAIRED = 1;
const UNFINISHED = 2;

/**
 * Proves squares from one clue or two, and keeps the safe ones until they are opened.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class Deducer {
  /** How many safe squares wait in `proofs`. */
  safeCount = 0;
  /** Three entries for each: the square, and the clues that prove it. */
  readonly proofs: Int32Array;
  private readonly knowledge: Knowledge;
  /** Clues that have changed since they were last tried in pairs. */
  private readonly unpaired: Int32Array;
  private unpairedCount = 0;
  /** Clues that were left with undecided neighbours. Some have been finished since. */
  readonly unfinished: Int32Array;
  private unfinishedCount = 0;
  private readonly listed: Uint8Array;

  constructor(knowledge: Knowledge) {
    const squares = knowledge.width * knowledge.height;
    this.knowledge = knowledge;
    this.proofs = new Int32Array(3 * squares);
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
    this.safeCount = copyStart(other.proofs, this.proofs, 3 * other.safeCount) / 3;
    this.unpairedCount = copyStart(other.unpaired, this.unpaired, other.unpairedCount);
    this.unfinishedCount = copyStart(other.unfinished, this.unfinished, other.unfinishedCount);
  }

  /** A clue that needs no more mines clears its neighbours, and one that needs them all mines them. */
  readonly applyOneClueRule = (): void => {
    const knowledge = this.knowledge;
    const { agenda, undecided, need } = knowledge;
    while (!agenda.isEmpty) {
      const clue = agenda.next();
      const squares = undecided[clue];
      const mines = need[clue];
      if (squares === 0 && mines === 0) continue;
      if (mines === 0) this.clear(clue, squares, clue, NO_CLUE);
      else if (mines === sizeOf(squares)) this.mine(clue, squares);
      else if (mines < 0 || mines > sizeOf(squares)) knowledge.contradicted = true;
      else {
        agenda.watch(clue);
        this.list(clue);
      }
    }
  };

  /** Tries the changed clues in pairs, until none is left to try or enough safe squares wait. */
  readonly applyTwoClueRule = (enough: number): void => {
    while (this.safeCount < enough && this.unpairedCount > 0) {
      const clue = this.unpaired[--this.unpairedCount];
      this.listed[clue] = UNFINISHED;
      if (!this.knowledge.agenda.isWatched(clue) || !this.pairUp(clue)) continue;
      // The rest of its partners are still to be tried.
      this.list(clue);
      this.applyOneClueRule();
    }
  };

  /** Leaves in `proofs` just the squares that are still covered. */
  dropOpenedSquares(): void {
    const { proofs } = this;
    let kept = 0;
    for (let at = 0; at < 3 * this.safeCount && kept < this.knowledge.safeCount; at += 3) {
      if (this.knowledge.state[proofs[at]] !== SAFE) continue;
      for (let part = 0; part < 3; part++) proofs[3 * kept + part] = proofs[at + part];
      kept++;
    }
    this.safeCount = kept;
  }

  proveSafe(square: number, clue: number, otherClue: number): void {
    const at = 3 * this.safeCount++;
    this.proofs[at] = square;
    this.proofs[at + 1] = clue;
    this.proofs[at + 2] = otherClue;
    this.knowledge.markSafe(square);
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

  private list(clue: number): void {
    const lists = this.listed[clue];
    if ((lists & UNPAIRED) === 0) this.unpaired[this.unpairedCount++] = clue;
    if ((lists & UNFINISHED) === 0) this.unfinished[this.unfinishedCount++] = clue;
    this.listed[clue] = UNPAIRED | UNFINISHED;
  }

  /**
   * Two clues count their shared squares alike, so the difference of their needs lies in the squares that they
   * do not share. If it takes every square that only one of them sees, those that only the other sees are safe.
   */
  private readonly pairUp = (clue: number): boolean => {
    const { undecided, need, agenda, nearbyOffsets } = this.knowledge;
    const ours = undecided[clue];
    for (let rest = agenda.watchedNear(clue) & stepsTouching(ours); rest !== 0; rest = withoutFirst(rest)) {
      const step = firstOf(rest);
      const other = clue + nearbyOffsets[step];
      const theirs = undecided[other];
      const onlyOurs = ours & ~seenFromHere(step, theirs);
      const onlyTheirs = theirs & ~seenFromHere(LAST_STEP - step, ours);
      if ((onlyOurs | onlyTheirs) === 0) continue;
      const excess = need[clue] - need[other];
      if (excess === sizeOf(onlyOurs)) {
        this.mine(clue, onlyOurs);
        this.clear(other, onlyTheirs, other, clue);
        return true;
      }
      if (need[other] - need[clue] === sizeOf(onlyTheirs)) {
        this.mine(other, onlyTheirs);
        this.clear(clue, onlyOurs, clue, other);
        return true;
      }
    }
    return false;
  };

  private readonly clear = (centre: number, set: number, clue: number, otherClue: number): void => {
    const offsets = this.knowledge.offsets;
    for (let rest = set; rest !== 0; rest = withoutFirst(rest)) {
      this.proveSafe(centre + offsets[firstOf(rest)], clue, otherClue);
    }
  };

  private readonly mine = (centre: number, set: number): void => {
    const knowledge = this.knowledge;
    for (let rest = set; rest !== 0; rest = withoutFirst(rest)) {
      knowledge.markMine(centre + knowledge.offsets[firstOf(rest)]);
    }
  };
}
