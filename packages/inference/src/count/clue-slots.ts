// Gives each active clue a place for its need while a diagram is built, as a compiler gives variables their registers.
//
// A node's needs are packed into 32-bit words, with a *slot* of four bits for each active clue. A clue takes the lowest
// free slot at its first group, and gives it back after its last. Three of the bits hold the need. The fourth is a
// *guard*: it is set before a subtraction, and a need that goes below zero borrows it. So one subtraction lays a mine
// beside eight clues, and one test shows whether any of them has too many. With two clues that need 0 and 2:
//
//     needs, with guards     1000 1010
//     one mine beside both - 0001 0001
//                          = 0111 1001       The first guard is gone, so that mine cannot be laid.
import { firstOf, offHeap, withoutFirst } from "@sweeplab/core";
import { sizeOf } from "../deduce/directions.js";
import type { Knowledge } from "../deduce/knowledge.js";

/** So 32 clues can be active at once, which is as many as one integer can mark as taken. */
export const MAX_WORDS = 4;
export const SLOT_BITS = 4;
const SLOTS_PER_WORD = 8;
export const GUARDS: number = 0x88888888 | 0;
/** A need of 8 never gets this far, since the one-clue rule of deduce/deducer.ts settles it. */
export const MAX_NEED = 7;
const ALL_TAKEN = -1;

// What is kept for an active clue:
// its slot in the low bits, and above them how many of its squares are yet to be assigned.
const SLOT_MASK = 0b11111;
const SQUARES_SHIFT = 5;

/** For a set of one word's slots, the word that has a 1 in each of them. */
const ONE_IN_EACH: Int32Array = new Int32Array(1 << SLOTS_PER_WORD);
for (let slots = 1; slots < ONE_IN_EACH.length; slots++)
  ONE_IN_EACH[slots] = ONE_IN_EACH[withoutFirst(slots)] | (1 << (SLOT_BITS * firstOf(slots)));

/**
 * Plans one layer after another. Its fields describe the layer that was planned last.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class ClueSlots {
  /** How many words the slots have taken so far. Nearly always it is one. */
  words = 1;
  /** The slots of the clues that the layer's group touches, and of those among them that have no square left after it. */
  touched = 0;
  finished = 0;
  /** By word: the whole needs of the clues that become active at this layer. */
  readonly newNeeds: Int32Array = offHeap(new Int32Array(MAX_WORDS));
  /** By word: the most that each clue may still need after the layer, which is a mine for each square that it has left. */
  readonly mostNeeds: Int32Array = offHeap(new Int32Array(MAX_WORDS));
  private taken = 0;
  /** By square. It is 0 for a clue that is not active. */
  private readonly active = new Uint16Array(this.knowledge.length);

  constructor(private readonly knowledge: Knowledge) {}

  /** Begins a component. */
  begin(): void {
    this.words = 1;
    this.taken = 0;
    this.mostNeeds[0] = 0;
  }

  /** Makes a clue of the component's first group active in the lowest slot, with a need that the caller puts there. */
  reserveFirstSlot(clue: number): void {
    const squares = sizeOf(this.knowledge.undecided[clue]);
    this.active[clue] = squares << SQUARES_SHIFT;
    this.mostNeeds[0] = squares;
    this.taken = 1;
  }

  /** A 1 for each clue of a word that the layer's group touches: what one mine there takes off the needs. */
  perMine(word: number): number {
    return ONE_IN_EACH[(this.touched >> (SLOTS_PER_WORD * word)) & 0xff];
  }

  /** Plans the layer of a group, given its first square, its clues and its size. Says whether there were enough slots. */
  readonly plan = (square: number, clues: number, size: number): boolean => {
    const { active, newNeeds, mostNeeds } = this;
    const { offsets, undecided, need } = this.knowledge;
    let { taken } = this;
    let touched = 0;
    let finished = 0;
    newNeeds[0] = newNeeds[1] = newNeeds[2] = newNeeds[3] = 0;
    for (let rest = clues; rest !== 0; rest = withoutFirst(rest)) {
      const clue = square + offsets[firstOf(rest)];
      let kept = active[clue];
      if (kept === 0) {
        if (taken === ALL_TAKEN) return false;
        const slot = firstOf(~taken);
        const squares = sizeOf(undecided[clue]);
        if (slot === SLOTS_PER_WORD * this.words) mostNeeds[this.words++] = 0;
        taken |= 1 << slot;
        newNeeds[slot >> 3] |= need[clue] << (slot * SLOT_BITS);
        mostNeeds[slot >> 3] += squares << (slot * SLOT_BITS);
        kept = (squares << SQUARES_SHIFT) | slot;
      }
      kept -= size << SQUARES_SHIFT;
      // This is 1 or 0. Multiplying by it spares branches that would be hard to predict.
      const isFinished = +(kept <= SLOT_MASK);
      active[clue] = kept * (1 - isFinished);
      // A shift goes by the low five bits alone, which are the slot.
      touched |= 1 << kept;
      finished |= isFinished << kept;
    }
    this.touched = touched;
    this.finished = finished;
    this.taken = taken & ~finished;
    for (let word = 0; word < this.words; word++) mostNeeds[word] -= Math.imul(size, this.perMine(word));
    return true;
  };

  /** Frees the clues around a square of a component that was given up. */
  release(square: number): void {
    for (const offset of this.knowledge.offsets) this.active[square + offset] = 0;
  }
}
