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

/** Gives each clue a slot for as long as it is half finished, and notes what each group does to the slots. */
export class SweepPlan {
  /** How many words the last plan's slots take. */
  words = 1;
  // Each has MAX_WORDS entries for a layer.
  /** The needs of the clues that begin at this group. */
  readonly begun: Int32Array;
  /** 1 for each of this group's clues. */
  readonly touched: Int32Array;
  /** The most that a clue may still need afterwards: as many mines as it has squares to come. */
  readonly room: Int32Array;
  private readonly knowledge: Knowledge;
  private readonly frontier: Frontier;
  private readonly slotOf: Uint8Array;
  /** For a half-finished clue, how many of its squares are to come. Else 0. */
  private readonly toCome: Uint8Array;

  constructor(knowledge: Knowledge, frontier: Frontier, maxLayers: number) {
    this.knowledge = knowledge;
    this.frontier = frontier;
    this.begun = new Int32Array(maxLayers * MAX_WORDS);
    this.touched = new Int32Array(maxLayers * MAX_WORDS);
    this.room = new Int32Array(maxLayers * MAX_WORDS);
    this.slotOf = new Uint8Array(knowledge.state.length);
    this.toCome = new Uint8Array(knowledge.state.length);
  }

  /**
   * Plans a sweep from the last group down to the first, and says whether the slots sufficed. `supposed` is a
   * clue with no number yet: it may take any count up to 7, and keeps its slot so that each count ends apart.
   */
  make(firstGroup: number, endGroup: number, supposed: number): boolean {
    const { frontier, begun, touched, room, slotOf, toCome } = this;
    const { offsets, undecided, need } = this.knowledge;
    if ((endGroup - firstGroup) * MAX_WORDS > room.length) return false;
    let taken = 0;
    let everTaken = 0;
    let fits = true;
    for (let group = endGroup - 1, layer = 0; group >= firstGroup; group--, layer += MAX_WORDS) {
      for (let word = layer; word < layer + MAX_WORDS; word++) {
        begun[word] = 0;
        touched[word] = 0;
        room[word] = ALL_MAX;
      }
      const square = frontier.firstSquareOf(group);
      const size = frontier.sizeOf(group);
      let freed = 0;
      for (let rest = frontier.groupClues[group]; rest !== 0; rest = withoutFirst(rest)) {
        const clue = square + offsets[firstOf(rest)];
        if (toCome[clue] === 0) {
          if (taken === -1) fits = false;
          const slot = firstOf(~taken) & 31;
          taken |= 1 << slot;
          slotOf[clue] = slot;
          toCome[clue] = sizeOf(undecided[clue]);
          begun[layer + (slot >> 3)] |= (clue === supposed ? MAX_NEED : need[clue]) << ((slot & 7) << 2);
        }
        const slot = slotOf[clue];
        const shift = (slot & 7) << 2;
        toCome[clue] -= size;
        touched[layer + (slot >> 3)] |= 1 << shift;
        if (clue === supposed) continue;
        room[layer + (slot >> 3)] -= (MAX_NEED - toCome[clue]) << shift;
        if (toCome[clue] === 0) freed |= 1 << slot;
      }
      everTaken |= taken;
      taken &= ~freed;
    }
    this.words = Math.max(1, (39 - Math.clz32(everTaken)) >> 3);
    return fits;
  }
}
