import { firstOf, sizeOf, withoutFirst } from "../deduce/directions.js";
import type { Knowledge } from "../deduce/knowledge.js";
import type { Frontier } from "./frontier.js";

// While a sweep is part of the way through a clue's groups, the mines that the clue still needs sit in a slot of
// four bits. Three hold the need, and the fourth is a guard, which shows whether a subtraction went below zero.
// So one operation on a word updates or tests eight clues.
export const MAX_WORDS = 4;
export const GUARDS: number = 0x88888888 | 0;
export const MAX_NEED = 7;
const ALL_MAX = 0x77777777;
const SLOTS_PER_WORD = 8;
const SLOT_BITS = 5;
const SLOT_MASK: number = (1 << SLOT_BITS) - 1;

/** Gives each clue a slot for as long as it is half finished, and notes what each group does to the slots. */
export class SweepPlan {
  /** How many words the last plan's slots take. */
  words = 1;
  /** How many layers it has, and the size of each one's group. */
  layers = 0;
  readonly sizes: Uint8Array;
  // Each has MAX_WORDS entries for a layer.
  /** The needs of the clues that begin at this group. */
  readonly begun: Int32Array;
  /** 1 for each of this group's clues. */
  readonly touched: Int32Array;
  /** The most that a clue may still need afterwards: as many mines as it has squares to come. */
  readonly room: Int32Array;
  private readonly knowledge: Knowledge;
  private readonly frontier: Frontier;
  /** For a half-finished clue, how many of its squares are to come, above the bits of its slot. Else 0. */
  private readonly progress: Uint16Array;

  constructor(knowledge: Knowledge, frontier: Frontier, maxLayers: number) {
    this.knowledge = knowledge;
    this.frontier = frontier;
    this.sizes = new Uint8Array(maxLayers);
    this.begun = new Int32Array(maxLayers * MAX_WORDS);
    this.touched = new Int32Array(maxLayers * MAX_WORDS);
    this.room = new Int32Array(maxLayers * MAX_WORDS);
    this.progress = new Uint16Array(knowledge.state.length);
  }

  /**
   * Plans a sweep from the last group down to the first, and says whether the slots sufficed. `supposed` is a
   * clue with no number yet: it may take any count up to 7, and keeps its slot so that each count ends apart.
   */
  make(firstGroup: number, endGroup: number, supposed: number): boolean {
    const { frontier, progress } = this;
    const { offsets, undecided, need } = this.knowledge;
    const steps = (endGroup - firstGroup) * MAX_WORDS;
    if (steps > this.room.length) return false;
    this.layers = endGroup - firstGroup;
    this.words = 1;
    let taken = 0;
    let fits = true;
    for (let group = endGroup - 1, step = 0; group >= firstGroup; group--, step += MAX_WORDS) {
      const square = frontier.firstSquareOf(group);
      const size = frontier.sizeOf(group);
      // Nearly every sweep fits in one word, so that word is kept at hand.
      let begun = 0;
      let touched = 0;
      let room = ALL_MAX;
      let freed = 0;
      for (let rest = frontier.groupClues[group]; rest !== 0; rest = withoutFirst(rest)) {
        const clue = square + offsets[firstOf(rest)];
        const soFar = progress[clue];
        let slot = soFar & SLOT_MASK;
        let toCome = (soFar >> SLOT_BITS) - size;
        let firstNeed = 0;
        if (soFar === 0) {
          if (taken === -1) fits = false;
          slot = firstOf(~taken) & SLOT_MASK;
          taken |= 1 << slot;
          toCome += sizeOf(undecided[clue]);
          firstNeed = clue === supposed ? MAX_NEED : need[clue];
        }
        progress[clue] = toCome === 0 ? 0 : (toCome << SLOT_BITS) | slot;
        if (toCome === 0 && clue !== supposed) freed |= 1 << slot;
        const noRoom = clue === supposed ? 0 : MAX_NEED - toCome;
        if (slot >= SLOTS_PER_WORD) this.noteHighSlot(steps, step, slot, firstNeed, noRoom);
        else {
          begun |= firstNeed << (slot << 2);
          touched |= 1 << (slot << 2);
          room = (room - (noRoom << (slot << 2))) | 0;
        }
      }
      this.sizes[endGroup - 1 - group] = size;
      this.begun[step] = begun;
      this.touched[step] = touched;
      this.room[step] = room;
      taken &= ~freed;
    }
    return fits;
  }

  /** The same for a slot past the first word. A word is made blank in every layer when it is first needed. */
  private noteHighSlot(steps: number, step: number, slot: number, firstNeed: number, noRoom: number): void {
    const { begun, touched, room } = this;
    const word = slot >> 3;
    const shift = (slot & 7) << 2;
    if (word === this.words) {
      this.words++;
      for (let at = word; at < steps; at += MAX_WORDS) {
        begun[at] = 0;
        touched[at] = 0;
        room[at] = ALL_MAX;
      }
    }
    begun[step + word] |= firstNeed << shift;
    touched[step + word] |= 1 << shift;
    room[step + word] -= noRoom << shift;
  }
}
