// Builds a component's decision diagram, layer by layer from the root to the ends. diagram.ts shows a finished one.
//
// 1. *Plan* where each of the group's clues keeps its need: see clue-slots.ts.
// 2. *Expand* the nodes of the last layer. From each, try every number of mines in the group. Make no edge if a clue
//    would get too many mines, or would need more than it has squares left. Each edge gets a new node.
// 3. *Merge* the new nodes that are alike: see nodes.ts. Paths seldom meet until a clue is finished and its need is
//    forgotten, so only such a layer is merged. So is the first, where the paths from a what-if's roots meet.
//
// The groups come in the order of frontier-search.ts, which finishes one clue before it goes on to the next. So a choice
// that cannot work is found out at once, and few nodes are dead ends.
import { firstOf } from "@sweeplab/core";
import { NO_CLUE } from "../deduce/deducer.js";
import { sizeOf } from "../deduce/directions.js";
import type { Knowledge } from "../deduce/knowledge.js";
import { choiceOf, minesIn } from "./choice.js";
import { ClueSlots, GUARDS, MAX_NEED, SLOT_BITS } from "./clue-slots.js";
import type { Component, Diagram, Edges } from "./diagram.js";
import { laterWordOf, Nodes } from "./nodes.js";

/** A count gives up on its remaining components once it has spent so many budgets on ones that proved too large. */
const MOST_WASTED_BUDGETS = 2;

/** A layer with fewer nodes is cheaper to carry on with than to merge. */
const FEWEST_TO_MERGE = 10;

/** Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md. */
export class DiagramBuilder {
  private readonly slots = new ClueSlots(this.knowledge);
  private readonly nodes = new Nodes(this.edges.target);

  constructor(
    private readonly knowledge: Knowledge,
    private readonly edges: Edges,
  ) {}

  /**
   * Adds the frontier's groups from `firstGroup` on to its diagram, as one component. Null if that would pass the budget.
   *
   * `supposed` is a what-if's clue, whose number is not known, and whose groups must come first. It gets a root for each
   * number of mines, from 0 up. Unless `countsMines`, the nodes do not record the mines laid, and there is just one end.
   */
  readonly build = (
    diagram: Diagram,
    firstGroup: number,
    supposed: number,
    countsMines: boolean,
  ): Component | null => {
    const { slots } = this;
    const { frontier, layerStart, range, nextNode: root } = diagram;
    const endGroup = frontier.groupCount;
    const hasGivenUp = diagram.edgesWasted > MOST_WASTED_BUDGETS * (range.end - range.first);
    if (hasGivenUp || root + MAX_NEED >= range.end) return null;
    // The newest layer has the nodes from `firstNode` up to `endNode`, and its edges likewise.
    let firstNode = root;
    let endNode = root + this.addRoots(root, supposed);
    let firstEdge = diagram.nextEdge;
    let endEdge = firstEdge;
    for (let group = firstGroup; group < endGroup; group++) {
      const size = frontier.sizeOf(group);
      const { words } = slots;
      const fits = Math.max(endNode, endEdge) + (endNode - firstNode) * (size + 1) <= range.end;
      if (!fits || !slots.plan(frontier.firstSquareOf(group), frontier.groupClues[group], size)) {
        for (const square of frontier.squaresOf(firstGroup, group + 1)) slots.release(square);
        diagram.edgesWasted += endEdge - diagram.nextEdge;
        return null;
      }
      firstEdge = endEdge;
      layerStart[group] = firstEdge;
      let count = this.expand(firstNode, endNode, firstEdge, size, countsMines ? 1 : 0);
      if (slots.words > 1) count = this.checkLaterWords(endNode, firstEdge, count, words);
      const merges = count >= FEWEST_TO_MERGE && (slots.finished !== 0 || group === firstGroup);
      firstNode = endNode;
      endNode += merges ? this.nodes.merge(firstNode, firstEdge, count, slots.words) : count;
      endEdge += count;
    }
    layerStart[endGroup] = endEdge;
    const { fewestMines, endCount } = this.numberEnds(firstNode, endNode, firstEdge, endEdge);
    if (firstNode + endCount > range.end) return null;
    diagram.nextNode = firstNode + endCount;
    diagram.nextEdge = endEdge;
    return { firstGroup, endGroup, root, firstEnd: firstNode, endCount, fewestMines };
  };

  /** Returns how many there are. */
  private addRoots(root: number, supposed: number): number {
    const { slots } = this;
    const squares = supposed === NO_CLUE ? 0 : sizeOf(this.knowledge.undecided[supposed]);
    const count = Math.min(squares, MAX_NEED) + 1;
    slots.begin();
    if (squares > 0) slots.reserveFirstSlot(supposed);
    for (let need = 0; need < count; need++) {
      this.nodes.needs[root + need] = need;
      this.nodes.laid[root + need] = 0;
    }
    return count;
  }

  /**
   * Makes a layer from a range of nodes, going by the first word of the needs. Each new edge leads to a new node, and this
   * returns how many there are. Each mine adds `laidPerMine` to the mines laid.
   */
  private readonly expand = (
    firstSource: number,
    endSource: number,
    firstEdge: number,
    size: number,
    laidPerMine: number,
  ): number => {
    const { slots } = this;
    const { needs, laid } = this.nodes;
    const { source: sourceOf, target: targetOf, choices } = this.edges;
    const newNeeds = slots.newNeeds[0] | GUARDS;
    const mostNeeds = slots.mostNeeds[0] | GUARDS;
    const perMine = slots.perMine(0);
    // A clue that is finished here must get just the mines that it needs, which leaves one number to try.
    const finished = slots.finished & 0xff;
    const shift = SLOT_BITS * firstOf(finished);
    const mask = finished === 0 ? 0 : MAX_NEED;
    const more = finished === 0 ? size : 0;
    const noMines = choiceOf(size, 0);
    let node = endSource;
    let edge = firstEdge;
    for (let source = firstSource; source < endSource; source++) {
      const before = needs[source] | newNeeds;
      let mines = (before >> shift) & mask;
      const most = mines + more;
      do {
        // A guard is lost if a clue has too many mines, or if it needs more than it has squares left.
        const guarded = (before - Math.imul(mines, perMine)) | 0;
        if ((guarded & GUARDS) !== GUARDS) break;
        const after = guarded ^ GUARDS;
        if (((mostNeeds - after) & GUARDS) !== GUARDS) continue;
        needs[node] = after;
        laid[node] = laid[source] + Math.imul(mines, laidPerMine);
        sourceOf[edge] = source;
        targetOf[edge] = node++;
        choices[edge++] = noMines | mines;
      } while (mines++ < most);
    }
    return edge - firstEdge;
  };

  /**
   * Where over eight clues are active, this works out the needs past the first word, and drops each new edge that fails
   * them. Returns how many are left. The sources have `sourceWords` words, and the layer may have begun another.
   */
  private readonly checkLaterWords = (
    firstNode: number,
    firstEdge: number,
    count: number,
    sourceWords: number,
  ): number => {
    const { slots } = this;
    const { needs, laterNeeds, laid } = this.nodes;
    const { source, target, choices } = this.edges;
    const { words, newNeeds, mostNeeds } = slots;
    let kept = 0;
    for (let nth = 0; nth < count; nth++) {
      const edge = firstEdge + nth;
      const node = firstNode + kept;
      let guards = GUARDS;
      for (let word = 1; word < words; word++) {
        const before = word < sourceWords ? laterNeeds[laterWordOf(source[edge], word)] : 0;
        const guarded =
          ((before | newNeeds[word] | GUARDS) - Math.imul(minesIn(choices[edge]), slots.perMine(word))) | 0;
        const after = guarded & ~GUARDS;
        guards &= guarded & ((mostNeeds[word] | GUARDS) - after);
        laterNeeds[laterWordOf(node, word)] = after;
      }
      if (guards !== GUARDS) continue;
      needs[node] = needs[firstNode + nth];
      laid[node] = laid[firstNode + nth];
      source[firstEdge + kept] = source[edge];
      target[firstEdge + kept] = node;
      choices[firstEdge + kept++] = choices[edge];
    }
    return kept;
  };

  /** The last layer's nodes differ only in their mines, so they are numbered afresh by that. */
  private numberEnds(
    firstNode: number,
    endNode: number,
    firstEdge: number,
    endEdge: number,
  ): Pick<Component, "fewestMines" | "endCount"> {
    const { laid } = this.nodes;
    const { target } = this.edges;
    let fewestMines = endNode > firstNode ? laid[firstNode] : 0;
    let mostMines = -1;
    for (let node = firstNode; node < endNode; node++) {
      fewestMines = Math.min(fewestMines, laid[node]);
      mostMines = Math.max(mostMines, laid[node]);
    }
    for (let edge = firstEdge; edge < endEdge; edge++)
      target[edge] = firstNode + laid[target[edge]] - fewestMines;
    return { fewestMines, endCount: mostMines - fewestMines + 1 };
  }
}
