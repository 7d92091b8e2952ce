// The greedy method of Zimmermann and Nikolaus, from whose names the figure is called ZiNi.
//
// A number's *premium* is the 3BV that a chord on it would clear, less the clicks that this takes. Here the 1 is open, and
// the letters are numbers that no opening reaches:
//
//     * a b
//     c 1 d        One flag and one chord clear four of the 3BV, so the premium is 4 - 2 = 2.
//
// The method chords on the highest premium for as long as one is 0 or more, and otherwise clicks on the first square that
// clears any 3BV. Ties go by an order of the squares, so each mirror and turn of the board gives another play.
import type { Terrain } from "./terrain.js";

/** A tournament tree, which keeps the highest premium at its root. Of equal ones, that of the lowest rank wins. */
class Premiums {
  /** A node is a premium and a rank in one number, or -1 where there is no premium of 0 or more. */
  private readonly nodes = new Int32Array(2 * this.length).fill(-1);

  constructor(private readonly length: number) {}

  /** Null if every premium is below 0. */
  get bestRank(): number | null {
    return this.nodes[1] < 0 ? null : this.length - 1 - (this.nodes[1] % this.length);
  }

  set(rank: number, premium: number): void {
    const { nodes, length } = this;
    let value = premium < 0 ? -1 : premium * length + (length - 1 - rank);
    for (let node = length + rank; node > 0 && nodes[node] !== value; node >>= 1) {
      nodes[node] = value;
      value = Math.max(value, nodes[node ^ 1]);
    }
  }
}

class GreedyPlay {
  readonly chords: number[] = [];
  /** By square: 1 on a safe square that is open, and on a mine that is flagged. */
  private readonly isDone = new Uint8Array(this.order.length);
  private readonly isOpeningDone = new Uint8Array(this.terrain.openings.length);
  private readonly ranks = new Int32Array(this.order.length);
  private readonly premiums = new Premiums(this.order.length);
  /** The squares whose premiums are out of date. */
  private readonly stale = new Set<number>(this.order);

  constructor(
    private readonly terrain: Terrain,
    private readonly order: readonly number[],
  ) {
    order.forEach((square, rank) => {
      this.ranks[square] = rank;
    });
    for (const square of order) {
      if (!terrain.isZero(square) && !terrain.isInland(square)) continue;
      this.chordWhileItPays();
      this.uncover(square);
    }
  }

  private chordWhileItPays(): void {
    for (;;) {
      for (const square of this.stale) this.premiums.set(this.ranks[square], this.premiumOf(square));
      this.stale.clear();
      const rank = this.premiums.bestRank;
      if (rank === null) return;
      const chord = this.order[rank];
      this.chords.push(chord);
      for (const square of [chord, ...this.terrain.around[chord]]) this.uncover(square);
    }
  }

  private premiumOf(square: number): number {
    const { terrain, isDone } = this;
    if (!terrain.isNumber(square)) return -1;
    // The chord is a click. So is opening its square, which pays for itself where that is a part of the 3BV.
    let premium = isDone[square] || terrain.isInland(square) ? -1 : -2;
    for (const opening of terrain.openingsAt[square]) premium += 1 - this.isOpeningDone[opening];
    for (const near of terrain.around[square])
      if (!isDone[near]) premium += Number(terrain.isInland(near)) - terrain.layout.mined[near];
    return premium;
  }

  /** Opens a safe square, or flags a mine. */
  private uncover(square: number): void {
    const { terrain, isDone } = this;
    if (isDone[square]) return;
    const opening = terrain.isZero(square) ? terrain.openingsAt[square][0] : null;
    if (opening !== null) this.isOpeningDone[opening] = 1;
    for (const done of opening === null ? [square] : terrain.openings[opening]) {
      isDone[done] = 1;
      this.stale.add(done);
      if (opening === null) for (const near of terrain.around[done]) this.stale.add(near);
    }
  }
}

/** The squares on which the greedy method chords. `order` lists every square, and breaks its ties. */
export function greedyChords(terrain: Terrain, order: readonly number[]): number[] {
  return new GreedyPlay(terrain, order).chords;
}
