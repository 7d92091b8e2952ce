import { EDGES_PER_NODE, type Layers } from "./layers.js";
import { GUARDS, MAX_NEED, MAX_WORDS, type SweepPlan } from "./sweep-plan.js";

const LAST_STAMP = 2 ** 29;
/** 2^32 over the golden ratio. The top bits of a product with it make a good hash. */
const GOLDEN: number = 0x9e3779b1 | 0;
const DEAD_END = -1;

/** Enough for play on boards of up to 180x180. */
const SHARED_CAPACITY = 2 ** 16;

/** The size of a draft, dead ends and all. */
export interface Draft {
  readonly fits: boolean;
  readonly nodes: number;
  readonly edges: number;
  /** How many nodes its last layer has. */
  readonly ends: number;
  /** Over all its nodes, how many numbers of mines lie from the fewest to the most. */
  readonly spread: number;
}

/** Drafts one component's graph at a time. Nothing in it outlasts the next draft. */
export interface Sweeper {
  /** Follows a plan through all its layers, or until it comes to one of the limits. */
  draft(plan: SweepPlan, mostNodes: number, mostEdges: number): Draft;
  /**
   * Copies a draft without its dead ends, which are over half of it, and returns its first node.
   * The nodes and edges keep their order, and are numbered so as to end just before `endNode` and `endEdge`.
   */
  keep(
    draft: Draft,
    plan: SweepPlan,
    into: Layers,
    firstGroup: number,
    endNode: number,
    endEdge: number,
  ): number;
}

let shared: Sweeper | null = null;

/** Graphs of ordinary size share one sweeper. */
export function sweeperFor(capacity: number): Sweeper {
  if (capacity > SHARED_CAPACITY) return createSweeper(capacity);
  shared ??= createSweeper(SHARED_CAPACITY);
  return shared;
}

/**
 * This is a closure and no class, for speed. While there is only one, the engine compiles its arrays as constants,
 * and reads an element in three instructions where an array in a field takes ten.
 */
function createSweeper(capacity: number): Sweeper {
  const arrays = {
    // For each node.
    needs: new Int32Array(capacity * MAX_WORDS),
    fewest: new Int32Array(capacity),
    most: new Int32Array(capacity),
    keptAs: new Int32Array(capacity),
    // For each edge.
    from: new Int32Array(capacity * EDGES_PER_NODE),
    to: new Int32Array(capacity * EDGES_PER_NODE),
    laid: new Uint8Array(capacity * EDGES_PER_NODE),
    /** Where each layer's edges begin. */
    firstEdge: new Int32Array(capacity),
  };
  // `draft` and `keep` take these out again before their loops, within which the engine would not see them as constants.
  const { needs, fewest, most, keptAs } = arrays;
  /** A hash table of the newest layer's nodes, each plus `stamp`. Lower entries are stale, and count as empty. */
  const table = new Int32Array(4 << (31 - Math.clz32(capacity)));
  let stamp = 1;

  function draft(plan: SweepPlan, mostNodes: number, mostEdges: number): Draft {
    const { needs, fewest, most, keptAs, from, to, laid, firstEdge } = arrays;
    // Nearly every sweep fits in one word, so that word is kept at hand and the others are left to helpers.
    const { words, layers } = plan;
    for (let word = 0; word < words; word++) needs[word] = 0;
    fewest[0] = 0;
    most[0] = 0;
    keptAs[0] = DEAD_END;
    let source = 0;
    let node = 1;
    let edge = 0;
    let spread = 0;
    let fits = true;
    for (let layer = 0; layer < layers && fits; layer++) {
      const step = layer * MAX_WORDS;
      const size = plan.sizes[layer];
      const begun = plan.begun[step];
      const touched = plan.touched[step];
      const room = plan.room[step] | GUARDS;
      const firstTarget = node;
      // What a clue that begins here still needs tells an edge's mines, and so its source. Then no two edges meet.
      const slots =
        begun === 0 && firstTarget - source > 1 ? slotsFor((firstTarget - source) * (size + 1)) : 0;
      firstEdge[layer] = edge;
      for (; source < firstTarget && node + size < mostNodes && edge + size < mostEdges; source++) {
        spread += most[source] - fewest[source] + 1;
        let guarded = needs[source * MAX_WORDS] | begun | GUARDS;
        for (
          let mines = 0;
          mines <= size && (guarded & GUARDS) === GUARDS;
          mines++, guarded = (guarded - touched) | 0
        ) {
          const left = guarded & ~GUARDS;
          if (((room - left) & GUARDS) !== GUARDS) continue;
          if (words > 1 && !writeHighWords(plan, source, node, step, mines)) continue;
          needs[node * MAX_WORDS] = left;
          const target = slots === 0 ? node : findTwin(node, words, firstTarget, slots);
          if (target === node) {
            node++;
            keptAs[target] = DEAD_END;
            fewest[target] = fewest[source] + mines;
            most[target] = most[source] + mines;
          } else {
            fewest[target] = Math.min(fewest[target], fewest[source] + mines);
            most[target] = Math.max(most[target], most[source] + mines);
          }
          from[edge] = source;
          to[edge] = target;
          laid[edge++] = mines;
        }
      }
      fits = node + size < mostNodes && edge + size < mostEdges;
    }
    for (let end = source; end < node; end++) spread += most[end] - fewest[end] + 1;
    forgetTable(node);
    return { fits, nodes: node, edges: edge, ends: node - source, spread };
  }

  function keep(
    { nodes, edges, ends }: Draft,
    plan: SweepPlan,
    into: Layers,
    firstGroup: number,
    endNode: number,
    endEdge: number,
  ): number {
    const { keptAs, from, to, laid, firstEdge } = arrays;
    let keptNode = endNode;
    let keptEdge = endEdge;
    for (let node = nodes - 1; node >= nodes - ends; node--) {
      keepNode(node, into, --keptNode);
      into.supposedMines[keptNode] = supposedMinesAt(node, plan.words);
    }
    let edge = edges;
    for (let layer = plan.layers - 1, group = firstGroup; layer >= 0; layer--, group++) {
      into.layerEnd[group] = keptEdge;
      while (edge > firstEdge[layer]) {
        const target = keptAs[to[--edge]];
        if (target === DEAD_END) continue;
        const source = from[edge];
        if (keptAs[source] === DEAD_END) keepNode(source, into, --keptNode);
        into.from[--keptEdge] = keptAs[source];
        into.to[keptEdge] = target;
        into.mines[keptEdge] = laid[edge];
      }
      into.layerStart[group] = keptEdge;
    }
    return keptNode;
  }

  function keepNode(node: number, into: Layers, as: number): void {
    keptAs[node] = as;
    into.fewest[as] = fewest[node];
    into.most[as] = most[node];
  }

  /** In the last layer, the supposed clue's slot is the only one in use. */
  function supposedMinesAt(node: number, words: number): number {
    let left = 0;
    for (let word = 0; word < words; word++) left |= needs[node * MAX_WORDS + word];
    while (left > MAX_NEED) left >>= 4;
    return MAX_NEED - left;
  }

  /** A small layer uses a small corner of the table, which stays in the cache. */
  function slotsFor(nodes: number): number {
    return Math.min(table.length, 8 << (31 - Math.clz32(nodes + 1)));
  }

  function forgetTable(nodes: number): void {
    stamp += nodes;
    if (stamp < LAST_STAMP) return;
    table.fill(0);
    stamp = 1;
  }

  /** The node of its layer that has a new node's needs. If there is none, the new node is entered and returned. */
  function findTwin(node: number, words: number, firstOfLayer: number, slots: number): number {
    const left = needs[node * MAX_WORDS];
    let slot =
      (Math.imul(words > 1 ? left ^ hashHighWords(node, words) : left, GOLDEN) >>> 1) >> Math.clz32(slots);
    for (let twin = table[slot] - stamp; twin >= firstOfLayer; twin = table[slot] - stamp) {
      if (needs[twin * MAX_WORDS] === left && !(words > 1 && highWordsDiffer(twin, node, words))) return twin;
      slot = (slot + 1) & (slots - 1);
    }
    table[slot] = stamp + node;
    return node;
  }

  /** Writes what the clues past the first word need after an edge. Says whether they can all still be met. */
  function writeHighWords(
    plan: SweepPlan,
    source: number,
    node: number,
    step: number,
    mines: number,
  ): boolean {
    const { words, begun, touched, room } = plan;
    for (let word = 1; word < words; word++) {
      const before = needs[source * MAX_WORDS + word] | begun[step + word] | GUARDS;
      const guarded = (before - Math.imul(mines, touched[step + word])) | 0;
      const left = guarded & ~GUARDS;
      if ((guarded & ((room[step + word] | GUARDS) - left) & GUARDS) !== GUARDS) return false;
      needs[node * MAX_WORDS + word] = left;
    }
    return true;
  }

  function hashHighWords(node: number, words: number): number {
    let hash = 0;
    for (let word = 1; word < words; word++) {
      hash = Math.imul(hash ^ needs[node * MAX_WORDS + word], GOLDEN);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  function highWordsDiffer(a: number, b: number, words: number): boolean {
    for (let word = 1; word < words; word++) {
      if (needs[a * MAX_WORDS + word] !== needs[b * MAX_WORDS + word]) return true;
    }
    return false;
  }

  return { draft, keep };
}
