// Shortens a play by simulated annealing on the set of squares that it chords.
//
// That set alone decides how many clicks a play takes. Each chord takes one, and so does the flag on each mine beside a
// chord, and each inland number that no chord reaches. Besides those, a square must be open before it is chorded. A chord
// opens the chords and the openings that it touches, and an opening opens the chords on its edge. So they form chains, and
// each chain takes one click to start.
import { Random } from "@sweeplab/core";
import type { Terrain } from "./terrain.js";

/** How often a change is tried for each number on the board, and the most work, in squares looked at. */
const TRIES_A_NUMBER = 120;
const MOST_WORK = 4_000_000;
/** At first, a change is taken this often for each click that it adds. That falls evenly to never. Of 0.03 to 0.12, this did best on Expert. */
const FIRST_CHANCE = 0.03;

class ChordSet {
  work = 0;
  readonly isChord = new Uint8Array(this.terrain.around.length);
  /** By square, how many chords are on it or beside it. */
  private readonly reached = new Uint8Array(this.terrain.around.length);
  /** The search that last met each link of a chain. A chord goes by its square, and the openings follow the squares. */
  private readonly metIn = new Int32Array(this.terrain.around.length + this.terrain.openings.length);
  private searches = 0;

  constructor(private readonly terrain: Terrain) {}

  toggle(square: number): void {
    const change = this.isChord[square] ? -1 : 1;
    this.isChord[square] += change;
    this.reached[square] += change;
    for (const near of this.terrain.around[square]) this.reached[near] += change;
  }

  /** Whether toggling a square would add at most so many clicks. */
  addsAtMost(square: number, clicks: number): boolean {
    const { terrain, reached } = this;
    const own = this.isChord[square];
    // What the chord costs, as a chain by itself.
    let cost = reached[square] === own && terrain.isInland(square) ? 1 : 2;
    for (const near of terrain.around[square])
      if (reached[near] === own) cost += terrain.layout.mined[near] - Number(terrain.isInland(near));
    const links = this.linksOf(square);
    // It saves a click for each chain that it joins. Those are costly to count, and lie between one and all of its links.
    const adds = (chains: number): number => (own ? chains - cost : cost - chains);
    const [ifOne, ifAll] = [adds(Math.min(1, links.length)) <= clicks, adds(links.length) <= clicks];
    return ifOne === ifAll ? ifOne : adds(this.chainsAmong(links, square)) <= clicks;
  }

  private linksOf(link: number): number[] {
    const { around, openings, openingsAt } = this.terrain;
    const isOpening = link >= around.length;
    const squares = isOpening ? openings[link - around.length] : around[link];
    const links: number[] = [];
    this.work += squares.length;
    for (const square of squares) if (this.isChord[square]) links.push(square);
    if (!isOpening) for (const opening of openingsAt[link]) links.push(around.length + opening);
    return links;
  }

  /** In how many chains some links lie, without one square. */
  private chainsAmong(links: readonly number[], without: number): number {
    const { metIn } = this;
    const search = ++this.searches;
    let chains = 0;
    metIn[without] = search;
    for (const first of links) {
      if (metIn[first] === search) continue;
      chains++;
      metIn[first] = search;
      const chain = [first];
      for (const link of chain) {
        if (links.every((other) => metIn[other] === search)) return chains;
        for (const next of this.linksOf(link)) {
          if (metIn[next] !== search) chain.push(next);
          metIn[next] = search;
        }
      }
    }
    return chains;
  }
}

/** A set of chords that most likely takes fewer clicks. The same set always gives the same result. */
export function anneal(terrain: Terrain, chords: readonly number[]): number[] {
  const set = new ChordSet(terrain);
  for (const square of chords) set.toggle(square);
  const numbers = [...terrain.around.keys()].filter((square) => terrain.isNumber(square));
  const random = new Random(2);
  const tries = TRIES_A_NUMBER * numbers.length;
  // Where the work allows only a few tries for each number, a worse set would not be mended in time.
  const firstChance = 20 * tries < MOST_WORK ? FIRST_CHANCE : 0;
  for (let nth = 0; nth < tries && set.work < MOST_WORK; nth++) {
    const chance = firstChance * (1 - Math.max(nth / tries, set.work / MOST_WORK));
    let allowed = 0;
    while (random.fraction() < chance) allowed++;
    const square = numbers[nth % numbers.length];
    if (set.addsAtMost(square, allowed)) set.toggle(square);
  }
  return numbers.filter((square) => set.isChord[square]);
}
