// Plans where each active clue keeps its need while a diagram is built, as a compiler gives variables their registers.
//
// A node's needs are packed into 32-bit words, with a *slot* of four bits for each active clue. A clue takes the lowest
// free slot at its first group, and gives it back after its last. Three of the bits hold the need. The fourth is a
// *guard*: it is set before a subtraction, and a need that goes below zero borrows it. So one subtraction lays a mine
// beside eight clues, and one test shows whether any of them has too many. With two clues that need 0 and 2:
//
//     needs, with guards     1000 1010
//     one mine beside both - 0001 0001
//                          = 0111 1001       The first guard is gone, so that mine cannot be laid.
import { firstOf, withoutFirst } from "@sweeplab/core";
import { sizeOf } from "../deduce/directions.js";
import type { Frontier } from "./frontier.js";

/** So 32 clues can be active at once, which is as many as one integer can mark as taken. */
export const MAX_WORDS = 4;
export const SLOT_BITS = 4;
const SLOTS_PER_WORD = 8;
export const GUARDS: number = 0x88888888 | 0;
/** A need of 8 never gets this far, since the one-clue rule of deduce/deducer.ts settles it. */
export const MAX_NEED = 7;
const MAX_NEED_IN_ALL = 0x77777777;
const ALL_TAKEN = -1;

// What is kept for an active clue:
// its slot in the low bits, and above them how many of its squares are yet to be assigned.
const SLOT_MASK = 0b11111;
const SQUARES_SHIFT = 5;

/** What each layer of one component does to the slots. Layer 0 is at the root, and assigns the last of the groups. */
export class ClueSlots {
  /** How many words the slots take. Nearly always it is one. */
  words = 1;
  layerCount = 0;
  /** The size of each layer's group. */
  readonly sizes: Uint8Array;
  // These three have `MAX_WORDS` words for each layer.
  /** The whole needs of the clues that become active at this layer. */
  readonly newNeeds: Int32Array;
  /** A 1 for each clue that the layer's group touches: what one mine there takes off the needs. */
  readonly perMine: Int32Array;
  /** The most that each clue may still need after the layer, which is a mine for each square that it has left. */
  readonly mostNeeds: Int32Array;
  /** By square. It is 0 for a clue that is not active, and so for every clue between two plans. */
  private readonly active: Uint16Array;

  constructor(
    private readonly frontier: Frontier,
    mostLayers: number,
  ) {
    this.sizes = new Uint8Array(mostLayers);
    this.newNeeds = new Int32Array(mostLayers * MAX_WORDS);
    this.perMine = new Int32Array(mostLayers * MAX_WORDS);
    this.mostNeeds = new Int32Array(mostLayers * MAX_WORDS);
    this.active = new Uint16Array(frontier.knowledge.state.length);
  }

  /**
   * Plans the layers of a range of groups, and says whether there were enough slots.
   * `supposed` is a what-if's clue, whose number is not known. It starts with a need of 7, may be left with any, and
   * never gives its slot back. So paths that lay 0 to 7 mines around it end in different nodes, and none lays 8.
   */
  plan(firstGroup: number, endGroup: number, supposed: number): boolean {
    const { frontier, active } = this;
    const { offsets, undecided, need } = frontier.knowledge;
    this.layerCount = endGroup - firstGroup;
    if (this.layerCount > this.sizes.length) return false;
    this.words = 1;
    let takenSlots = 0;
    let fits = true;
    for (let group = endGroup - 1, layer = 0; group >= firstGroup; group--, layer++) {
      const square = frontier.firstSquareOf(group);
      const size = frontier.sizeOf(group);
      // The first word is built up in these variables. Any others are rare, and are left to `planLaterWord`.
      let newNeeds = 0;
      let perMine = 0;
      let mostNeeds = MAX_NEED_IN_ALL;
      let freedSlots = 0;
      for (let rest = frontier.groupClues[group]; rest !== 0; rest = withoutFirst(rest)) {
        const clue = square + offsets[firstOf(rest)];
        const kept = active[clue];
        let slot = kept & SLOT_MASK;
        let squaresLeft = (kept >> SQUARES_SHIFT) - size;
        let newNeed = 0;
        if (kept === 0) {
          // A plan that has run out of slots still goes on to its end, so that no clue is left active.
          if (takenSlots === ALL_TAKEN) fits = false;
          slot = firstOf(~takenSlots) & SLOT_MASK;
          takenSlots |= 1 << slot;
          squaresLeft += sizeOf(undecided[clue]);
          newNeed = clue === supposed ? MAX_NEED : need[clue];
        }
        active[clue] = squaresLeft === 0 ? 0 : (squaresLeft << SQUARES_SHIFT) | slot;
        if (squaresLeft === 0 && clue !== supposed) freedSlots |= 1 << slot;
        const belowMax = clue === supposed ? 0 : MAX_NEED - squaresLeft;
        if (slot >= SLOTS_PER_WORD) this.planLaterWord(layer, slot, newNeed, belowMax);
        else {
          newNeeds |= newNeed << (slot * SLOT_BITS);
          perMine |= 1 << (slot * SLOT_BITS);
          mostNeeds = (mostNeeds - (belowMax << (slot * SLOT_BITS))) | 0;
        }
      }
      this.sizes[layer] = size;
      this.newNeeds[layer * MAX_WORDS] = newNeeds;
      this.perMine[layer * MAX_WORDS] = perMine;
      this.mostNeeds[layer * MAX_WORDS] = mostNeeds;
      takenSlots &= ~freedSlots;
    }
    return fits;
  }

  /** The same for a slot past the first word. A word is made blank in every layer when it is first needed. */
  private planLaterWord(layer: number, slot: number, newNeed: number, belowMax: number): void {
    const { newNeeds, perMine, mostNeeds } = this;
    const word = Math.floor(slot / SLOTS_PER_WORD);
    const shift = (slot % SLOTS_PER_WORD) * SLOT_BITS;
    if (word === this.words) {
      this.words++;
      for (let at = word; at < this.layerCount * MAX_WORDS; at += MAX_WORDS) {
        newNeeds[at] = 0;
        perMine[at] = 0;
        mostNeeds[at] = MAX_NEED_IN_ALL;
      }
    }
    newNeeds[layer * MAX_WORDS + word] |= newNeed << shift;
    perMine[layer * MAX_WORDS + word] |= 1 << shift;
    mostNeeds[layer * MAX_WORDS + word] -= belowMax << shift;
  }
}
