// Weighs *threats*: 50/50s that may yet form. fifty-fifties.ts explains members, sides and walls.
//
//     * . . *
//     * a b w        One of `a` and `b` is a mine. If `w` is a mine too, they are a 50/50.
//     * . . *
//
// Say that `w` has a risk of 0.4, whichever of the two is the mine. Then the 50/50 forms in 0.4 of the layouts, and any
// player loses half of those, or 0.2 of all. So of the 0.4 that opening `w` risks, 0.2 would have been lost anyway, and
// the same goes for 0.2 of the 0.5 at `a` or `b`. That part of a square's risk is *sunk*, and the scores discount it.
//
// With the walls in place, the two sides are equally likely to be the mined one. So half the chance of the 50/50 is
// simply the chance that the walls and the first side are mines, and the second side safe: one joint chance.
import { firstOf, withoutFirst } from "@sweeplab/core";
import {
  type Counter,
  type Delta,
  directionBit,
  JointChance,
  OPEN,
  SAFE,
  UNDECIDED,
} from "@sweeplab/inference";

/** The squares of a 50/50, by where they lie from its top left member. */
interface Outline<Place> {
  readonly firstSide: readonly Place[];
  readonly secondSide: readonly Place[];
  readonly walls: readonly Place[];
}

/** A pair across, a pair down, and a 2x2 box. */
// biome-ignore format: one outline a line
const OUTLINES: readonly Outline<Delta>[] = [
  { firstSide: [[0, 0]], secondSide: [[0, 1]], walls: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { firstSide: [[0, 0]], secondSide: [[1, 0]], walls: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { firstSide: [[0, 0], [1, 1]], secondSide: [[0, 1], [1, 0]], walls: [[-1, -1], [-1, 2], [2, -1], [2, 2]] },
];

/** The set of a square's neighbours that are among some squares. */
function neighboursAmong([row, col]: Delta, squares: readonly Delta[]): number {
  return squares.reduce((set, [r, c]) => set | directionBit(r - row, c - col), 0);
}

/**
 * Each way for a square to be a member of an outline, with the sets of its neighbours that are then members and walls.
 */
const ROLES = OUTLINES.flatMap(({ firstSide, secondSide, walls }, outline) =>
  [...firstSide, ...secondSide].map((delta, member, members) => ({
    outline,
    member,
    memberNeighbours: neighboursAmong(delta, members),
    wallNeighbours: neighboursAmong(delta, walls),
  })),
);

/** For each set of a square's neighbours, the roles that pass a test, with one bit for each. */
function rolesWhere(passes: (role: (typeof ROLES)[number], set: number) => boolean): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, set) =>
    ROLES.reduce((roles, role, at) => roles | (+passes(role, set) << at), 0),
  );
}

// Every member must be undecided, and no wall open.
const ROLES_BY_UNDECIDED = rolesWhere(
  ({ memberNeighbours }, undecided) => (memberNeighbours & ~undecided) === 0,
);
const ROLES_BY_CLUES = rolesWhere(({ wallNeighbours }, clues) => (wallNeighbours & clues) === 0);

/** An outline whose walls are less likely than this moves a score too little to be worth a joint chance. */
const UNLIKELY_WALLS = 0.02;

/** Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md. */
export class Threats {
  /** By square, the risk that is sunk in the 50/50s of which it would be a member, and of which it would be a wall. */
  readonly asMember: Float64Array;
  readonly asWall: Float64Array;
  /** The squares that have any, so that only those need clearing. */
  private threatened: number[] = [];
  private readonly joint: JointChance;
  /** `OUTLINES`, as offsets on this board. */
  private readonly outlines: readonly (Outline<number> & { readonly members: readonly number[] })[];

  constructor(private readonly counter: Counter) {
    const { state, stride } = counter.knowledge;
    const offsets = (deltas: readonly Delta[]): number[] =>
      deltas.map(([rows, cols]) => rows * stride + cols);
    this.joint = new JointChance(counter);
    this.asMember = new Float64Array(state.length);
    this.asWall = new Float64Array(state.length);
    this.outlines = OUTLINES.map(({ firstSide, secondSide, walls }) => ({
      firstSide: offsets(firstSide),
      secondSide: offsets(secondSide),
      walls: offsets(walls),
      members: offsets([...firstSide, ...secondSide]),
    }));
  }

  /** Fills in `asMember` and `asWall` from every outline that has a member on the frontier. */
  readonly weighAll = (): void => {
    const { frontier, knowledge } = this.counter;
    for (const square of this.threatened) {
      this.asMember[square] = 0;
      this.asWall[square] = 0;
    }
    this.threatened = [];
    for (let i = 0; i < frontier.squareCount; i++) {
      const square = frontier.squares[i];
      const roles =
        ROLES_BY_UNDECIDED[knowledge.undecided[square]] & ROLES_BY_CLUES[knowledge.cluesAround(square)];
      for (let rest = roles; rest !== 0; rest = withoutFirst(rest)) {
        const { outline, member } = ROLES[firstOf(rest)];
        const { members } = this.outlines[outline];
        const corner = square - members[member];
        if (this.isFirstOnFrontier(members, member, corner)) this.weigh(outline, corner);
      }
    }
  };

  /** True for just one member of an outline, so that it is weighed once. */
  private isFirstOnFrontier(members: readonly number[], member: number, corner: number): boolean {
    for (let m = 0; m < member; m++)
      if (this.counter.frontier.groupOf(corner + members[m]) >= 0) return false;
    return true;
  }

  private readonly weigh = (outline: number, corner: number): void => {
    const { counter, joint } = this;
    const { state } = counter.knowledge;
    const { firstSide, secondSide, walls, members } = this.outlines[outline];
    // Taking the walls to be independent is good enough to rule most outlines out.
    let chanceOfWalls = 1;
    for (let w = 0; w < walls.length; w++) {
      const wall = corner + walls[w];
      if (state[wall] === UNDECIDED) chanceOfWalls *= counter.riskAt(wall);
      if ((state[wall] & (OPEN | SAFE)) !== 0 || chanceOfWalls < UNLIKELY_WALLS) return;
    }
    for (const member of firstSide) joint.add(corner + member, true);
    for (const member of secondSide) joint.add(corner + member, false);
    for (const wall of walls) if (state[corner + wall] === UNDECIDED) joint.add(corner + wall, true);
    const sunkRisk = joint.take();
    for (const member of members) this.add(this.asMember, corner + member, sunkRisk);
    for (const wall of walls)
      if (state[corner + wall] === UNDECIDED) this.add(this.asWall, corner + wall, sunkRisk);
  };

  private add(risks: Float64Array, square: number, sunkRisk: number): void {
    risks[square] += sunkRisk;
    this.threatened.push(square);
  }
}
