// Bucket elimination, also called variable elimination: it finds a minimal conflict in a long, thin run of clues in
// linear time.
//
// A relation lists the ways to lay mines on a few squares that some clues allow. Joining two relations keeps the ways
// that both allow, and eliminates each square that no other clue touches. So the relations stay small, however many
// clues they stand for. An empty relation is a conflict.
//
//     P: a + b = 1      Joining P and Q eliminates `b`, and leaves "a and c are both safe, or both mines".
//     Q: b + c = 1      R allows neither, so the next join is empty, and the three clues conflict.
//     R: a + c = 1
//
// The joins form a binary tree with a clue at each leaf. A second pass goes down that tree, and gives each subtree the
// relation of all the clues outside it. If that is empty at a leaf, the others conflict without that clue, which goes.
import { type AnyPosition, coveredAround, firstOf } from "@sweeplab/core";
import { sizeOf } from "../deduce/directions.js";
import type { Supposition } from "./backtracking.js";

interface Relation {
  readonly squares: readonly number[];
  /** 1 for each way that is allowed. Bit `i` of a way's index is set for a mine on `squares[i]`. */
  allowed: Uint8Array;
}

/** A subtree of the joins. Its relation is over the squares that it shares with clues outside it. */
interface Cluster extends Relation {
  /** One clue, or the two clusters that were joined, with the smaller first. */
  readonly source: number | readonly [Cluster, Cluster];
  readonly clueCount: number;
  isJoined: boolean;
}

/** A join visits every way to lay mines on its squares. It may have this many squares, which makes 16 million ways. */
const MOST_SQUARES = 24;
/** All joins together may visit as many ways as one of the largest, and this many more for each clue. */
const WAYS_PER_CLUE = 2 ** 12;

/** A long chain has a million relations, nearly all tiny and alike, so equal ones share an array. None is ever changed. */
const tinyArrays = new Map<number, Uint8Array>();

function interned(allowed: Uint8Array): Uint8Array {
  if (allowed.length > 8) return allowed;
  const key = allowed.reduce((bits, bit) => 2 * bits + bit, 1);
  if (!tinyArrays.has(key)) tinyArrays.set(key, allowed);
  return tinyArrays.get(key) ?? allowed;
}

function allWays(squares: readonly number[]): Uint8Array {
  return interned(new Uint8Array(1 << squares.length).fill(1));
}

/** The array that `filter` returns has room to grow, which takes several times the memory. Its copy has none. */
function compactFilter<T>(items: readonly T[], test: (item: T) => boolean): T[] {
  return items.filter(test).slice();
}

function unionOf(a: Relation, b: Relation): number[] {
  return a.squares.concat(b.squares.filter((square) => !a.squares.includes(square)));
}

/** What two relations together allow on some of their squares. The rest are eliminated. */
function join(a: Relation, b: Relation, squares: readonly number[]): Relation {
  const all = unionOf(a, b);
  const bitsIn = (some: readonly number[]): number[] =>
    all.map((square) => (some.includes(square) ? 1 << some.indexOf(square) : 0));
  const bitsOfA = bitsIn(a.squares);
  const bitsOfB = bitsIn(b.squares);
  const bits = bitsIn(squares);
  const allowed = new Uint8Array(1 << squares.length);
  allowed[0] = a.allowed[0] & b.allowed[0];
  // The ways come in the order of a Gray code, so each differs from the last by one square, and each index by one bit.
  for (let nth = 1, wayOfA = 0, wayOfB = 0, way = 0; nth < 1 << all.length; nth++) {
    const flipped = firstOf(nth);
    wayOfA ^= bitsOfA[flipped];
    wayOfB ^= bitsOfB[flipped];
    way ^= bits[flipped];
    allowed[way] |= a.allowed[wayOfA] & b.allowed[wayOfB];
  }
  return { squares, allowed: interned(allowed) };
}

/** A cluster for each clue. The squares that only this clue touches are eliminated at once. */
function leavesOf(position: AnyPosition, clues: readonly number[], supposition?: Supposition): Cluster[] {
  const cluesTouching = new Uint8Array(position.squares.length);
  for (const clue of clues) for (const square of coveredAround(position, clue)) cluesTouching[square]++;
  return clues.map((clue) => {
    const covered = coveredAround(position, clue);
    const free = covered.filter((square) => square !== supposition?.square);
    const need = position.squares[clue] - (supposition?.isMine ? covered.length - free.length : 0);
    const squares = compactFilter(free, (square) => cluesTouching[square] > 1);
    const allowed = new Uint8Array(1 << squares.length);
    for (let way = 0; way < allowed.length; way++) {
      const minesLeft = need - sizeOf(way);
      allowed[way] = Number(minesLeft >= 0 && minesLeft <= free.length - squares.length);
    }
    return { squares, allowed: interned(allowed), source: clue, clueCount: 1, isJoined: false };
  });
}

/** Always joins the two clusters with the fewest squares between them. Returns the first that is empty, or else null. */
function joinUntilConflict(leaves: Cluster[]): Cluster | null {
  /** A square's bucket holds the clusters that have it. */
  const buckets = new Map<number, Cluster[]>();
  const bucketOf = (square: number): Cluster[] => buckets.get(square) ?? [];
  const isUnjoined = (cluster: Cluster): boolean => !cluster.isJoined;
  const addToBuckets = (cluster: Cluster): void => {
    for (const square of cluster.squares)
      buckets.set(square, compactFilter([cluster, ...bucketOf(square)], isUnjoined));
  };
  leaves.forEach(addToBuckets);
  let waysLeft = 2 ** MOST_SQUARES + WAYS_PER_CLUE * leaves.length;
  // A priority queue: each cluster waits under the size that its cheapest join had when that was last worked out.
  const queue = Array.from({ length: MOST_SQUARES + 1 }, (_, size) => (size === 0 ? leaves : []));
  const leastSize = (): number => queue.findIndex(({ length }) => length > 0);
  for (let size = leastSize(); size >= 0 && waysLeft > 0; size = leastSize()) {
    const cluster = queue[size].pop() as Cluster;
    if (cluster.isJoined) continue;
    if (!cluster.allowed.includes(1)) return cluster;
    let partner: Cluster | undefined;
    let fewest = MOST_SQUARES + 1;
    for (const square of cluster.squares) {
      for (const other of bucketOf(square)) {
        const count = other === cluster ? fewest : unionOf(cluster, other).length;
        if (count < fewest) partner = other;
        fewest = Math.min(fewest, count);
      }
    }
    if (partner === undefined) continue;
    if (fewest > size) {
      queue[fewest].push(cluster);
      continue;
    }
    waysLeft -= 2 ** fewest;
    cluster.isJoined = true;
    partner.isJoined = true;
    const squares = compactFilter(unionOf(cluster, partner), (square) => bucketOf(square).some(isUnjoined));
    const joined: Cluster = {
      squares,
      allowed: join(cluster, partner, squares).allowed,
      source: cluster.clueCount < partner.clueCount ? [cluster, partner] : [partner, cluster],
      clueCount: cluster.clueCount + partner.clueCount,
      isJoined: false,
    };
    addToBuckets(joined);
    queue[0].push(joined);
  }
  return null;
}

/**
 * Adds to `needed` each clue of a cluster that its conflict with the `others` cannot do without, and sets its relation
 * to what those clues allow. It recurses only into the smaller half, so the stack stays shallow on the longest chain.
 */
function keepNeeded(cluster: Cluster, others: Relation, needed: number[]): void {
  const path: [whole: Cluster, small: Cluster, large: Cluster][] = [];
  let rest = cluster;
  let outside = others;
  while (typeof rest.source !== "number") {
    const [small, large] = rest.source;
    keepNeeded(small, join(outside, large, small.squares), needed);
    outside = join(outside, small, large.squares);
    path.push([rest, small, large]);
    rest = large;
  }
  if (outside.allowed.includes(1)) needed.push(rest.source);
  else rest.allowed = allWays(rest.squares);
  for (const [whole, small, large] of path.reverse())
    whole.allowed = join(small, large, whole.squares).allowed;
}

/** Some of these clues that conflict, none of which could be left out. Null if they can be met, or are too entangled. */
export function conflictByElimination(
  position: AnyPosition,
  clues: readonly number[],
  supposition?: Supposition,
): number[] | null {
  const root = joinUntilConflict(leavesOf(position, clues, supposition));
  if (root === null) return null;
  const needed: number[] = [];
  keepNeeded(root, { squares: root.squares, allowed: allWays(root.squares) }, needed);
  return needed;
}
