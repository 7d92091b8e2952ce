// Finds the components and the groups of a position, by breadth-first search from clue to square to clue.
//
//     A A B C C x
//     A 1 B 1 C x
//
// From the left 1, the search finds two groups: A touches that clue alone, and B touches both. B leads on to the right
// 1, where it finds C. Groups are numbered as they are found, so those of one clue get numbers close together, and
// that keeps the decision diagram narrow. No clue leads to an x, which is in the interior.
import { firstOf, withoutFirst } from "@sweeplab/core";
import { besideAll, sizeOf } from "../deduce/directions.js";
import type { Knowledge } from "../deduce/knowledge.js";
import { type Frontier, LAST_MARK } from "./frontier.js";

/** With fewer groups than this, a second search costs more than the narrower diagram saves. */
const WORTH_REORDERING = 36;

/**
 * Fills one frontier after another.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class FrontierSearch {
  /** The clues of the last component, in the order that they were reached. This is the search's queue. */
  readonly clues: Int32Array = new Int32Array(this.knowledge.width * this.knowledge.height + 1);
  clueCount = 0;
  /** By square, `mark` on the clues and the undecided squares that have been found for the frontier at hand. */
  private readonly found = new Int32Array(this.knowledge.length);
  private mark = 0;

  constructor(private readonly knowledge: Knowledge) {}

  begin(frontier: Frontier): void {
    frontier.clear();
    if (++this.mark < LAST_MARK) return;
    this.found.fill(0);
    this.mark = 1;
  }

  hasFound(clue: number): boolean {
    return this.found[clue] === this.mark;
  }

  /**
   * Adds the group of the squares that touch no clue but this one, if there are any. A what-if takes them first, since its
   * branches can then share their nodes from the second layer on.
   */
  readonly addOwnSquares = (frontier: Frontier, clue: number): void => {
    const { knowledge, found, mark } = this;
    const { squares, groupStart, groupClues, marks, firstMark, groupCount: group } = frontier;
    let end = groupStart[group];
    for (let rest = knowledge.undecided[clue]; rest !== 0; rest = withoutFirst(rest)) {
      const square = clue + knowledge.offsets[firstOf(rest)];
      const itsClues = knowledge.cluesAround(square);
      if (withoutFirst(itsClues) !== 0) continue;
      if (end === groupStart[group]) groupClues[group] = itsClues;
      found[square] = mark;
      marks[square] = firstMark + group;
      squares[end++] = square;
    }
    if (end > groupStart[group]) groupStart[++frontier.groupCount] = end;
  };

  /**
   * Adds the groups of a clue's component, unless they are there already. Every square of a group touches each of its
   * clues, so the whole group is found around whichever is reached first.
   */
  readonly addComponent = (frontier: Frontier, firstClue: number): void => {
    const { knowledge, found, mark, clues } = this;
    if (found[firstClue] === mark) return;
    const { offsets, undecided } = knowledge;
    const { squares, groupStart, groupClues, marks, firstMark } = frontier;
    let group = frontier.groupCount;
    let end = groupStart[group];
    let clueCount = 1;
    clues[0] = firstClue;
    found[firstClue] = mark;
    for (let next = 0; next < clueCount; next++) {
      const clue = clues[next];
      for (let ungrouped = undecided[clue]; ungrouped !== 0; ungrouped = withoutFirst(ungrouped)) {
        const direction = firstOf(ungrouped);
        const first = clue + offsets[direction];
        if (found[first] === mark) continue;
        const itsClues = knowledge.cluesAround(first);
        found[first] = mark;
        marks[first] = firstMark + group;
        squares[end++] = first;
        // These squares touch all of the first one's clues. They join its group if they touch no others.
        for (
          let rest = withoutFirst(ungrouped) & besideAll(direction, itsClues);
          rest !== 0;
          rest = withoutFirst(rest)
        ) {
          const square = clue + offsets[firstOf(rest)];
          if (sizeOf(knowledge.cluesAround(square)) !== sizeOf(itsClues)) continue;
          found[square] = mark;
          marks[square] = firstMark + group;
          squares[end++] = square;
        }
        groupClues[group] = itsClues;
        groupStart[++group] = end;
        for (let rest = itsClues; rest !== 0; rest = withoutFirst(rest)) {
          // The clue is written either way, which spares a branch that would be hard to predict.
          const other = first + offsets[firstOf(rest)];
          clues[clueCount] = other;
          clueCount += +(found[other] !== mark);
          found[other] = mark;
        }
      }
    }
    frontier.groupCount = group;
    this.clueCount = clueCount;
  };

  /**
   * The same, but with the groups numbered from one end of the component. A search from the middle of a long component
   * spreads both ways, and the diagram would have to remember the clues of both fronts at once. The last clue that
   * such a search reaches lies at an end, so the search is taken back and done again from there.
   */
  addComponentFromEnd(frontier: Frontier, clue: number): void {
    const { groupCount } = frontier;
    this.addComponent(frontier, clue);
    if (frontier.groupCount - groupCount < WORTH_REORDERING) return;
    const oneEnd = this.clues[this.clueCount - 1];
    this.searchAgain(frontier, groupCount, oneEnd);
    // Neighbours are visited by rows, which keeps the front narrowest where the search goes down or to the right.
    const otherEnd = this.clues[this.clueCount - 1];
    if (otherEnd < oneEnd) this.searchAgain(frontier, groupCount, otherEnd);
  }

  /** Takes back the last component, and finds it again from another of its clues. */
  private searchAgain(frontier: Frontier, firstGroup: number, clue: number): void {
    for (const square of frontier.squaresOf(firstGroup, frontier.groupCount)) this.found[square] = 0;
    for (const reached of this.clues.subarray(0, this.clueCount)) this.found[reached] = 0;
    frontier.groupCount = firstGroup;
    this.addComponent(frontier, clue);
  }
}
