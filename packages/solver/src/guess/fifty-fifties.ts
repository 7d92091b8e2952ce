import type { Counter } from "@sweeplab/inference";
import {
  BORDER,
  firstOf,
  JointChance,
  MINE,
  NEIGHBOUR_STEPS,
  OPEN,
  SAFE,
  type Step,
  sizeOf,
  UNDECIDED,
  withoutFirst,
} from "@sweeplab/inference";

/** Mines on `heads` and mines on `tails` look alike from everywhere but `walls`. If those are mines too, it is a 50/50. */
interface Shape<T> {
  readonly heads: readonly T[];
  readonly tails: readonly T[];
  readonly walls: readonly T[];
}

// biome-ignore format: one shape a line
const SHAPES: readonly Shape<Step>[] = [
  { heads: [[0, 0]], tails: [[0, 1]], walls: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { heads: [[0, 0]], tails: [[1, 0]], walls: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { heads: [[0, 0], [1, 1]], tails: [[0, 1], [1, 0]], walls: [[-1, -1], [-1, 2], [2, -1], [2, 2]] },
];

/** Which of a square's neighbours are among some squares. */
function around([row, col]: Step, squares: readonly Step[]): number {
  return NEIGHBOUR_STEPS.reduce(
    (set, [rows, cols], direction) =>
      squares.some(([r, c]) => r === row + rows && c === col + cols) ? set | (1 << direction) : set,
    0,
  );
}

/** Each way for a square to be in a shape, with its neighbours that are the other members, and those that are walls. */
const PLACES: readonly { shape: number; member: number; others: number; walls: number }[] = SHAPES.flatMap(
  ({ heads, tails, walls }, shape) =>
    [...heads, ...tails].map((step, member, members) => ({
      shape,
      member,
      others: around(step, members),
      walls: around(step, walls),
    })),
);

/** A shape whose walls are less likely than this moves no score, and is not worth a count. */
const FAINT = 0.02;

/**
 * Finds 50/50s that no later clue can settle: those that are certain, and those that may yet form.
 * Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md.
 */
export class FiftyFifties {
  /** For each square, the part of its risk that a 50/50 would take anyway, as one of its squares. */
  readonly asMember: Float64Array;
  /** The same, as one of the mines that would wall a 50/50 in. */
  readonly asWall: Float64Array;
  private readonly counter: Counter;
  private readonly joint: JointChance;
  private readonly shapes: readonly (Shape<number> & { readonly members: readonly number[] })[];
  private touched: number[] = [];
  /** 1 or -1 on the squares of a chain, by the side of the coin that mines them. */
  private readonly sides: Int8Array;

  constructor(counter: Counter) {
    const { state, stride } = counter.knowledge;
    const offsets = (steps: readonly Step[]): number[] => steps.map(([rows, cols]) => rows * stride + cols);
    this.counter = counter;
    this.joint = new JointChance(counter);
    this.asMember = new Float64Array(state.length);
    this.asWall = new Float64Array(state.length);
    this.sides = new Int8Array(state.length);
    this.shapes = SHAPES.map(({ heads, tails, walls }) => ({
      heads: offsets(heads),
      tails: offsets(tails),
      walls: offsets(walls),
      members: offsets([...heads, ...tails]),
    }));
  }

  /**
   * A square that is either safe or in a 50/50 that nothing can settle, or -1. Its risk must be taken some time,
   * and taken now it brings a clue for nothing.
   */
  readonly findUnavoidable = (): number => {
    const { frontier, paths } = this.counter;
    for (let group = 0; group < frontier.groupCount; group++) {
      const first = frontier.groupStart[group];
      for (let i = first; i < frontier.groupStart[group + 1] - 1; i++) {
        if (this.hasTwin(frontier.squares[i], group)) return frontier.squares[i];
      }
      const isEven = Math.abs(paths.risks[group] - 0.5) < 1e-9;
      if (isEven && this.isInChain(frontier.squares[first])) return frontier.squares[first];
    }
    return -1;
  };

  /** Fills in `asMember` and `asWall` from every shape that has a square on the frontier. */
  readonly weighThreats = (): void => {
    const { frontier, knowledge } = this.counter;
    for (const square of this.touched) {
      this.asMember[square] = 0;
      this.asWall[square] = 0;
    }
    this.touched = [];
    for (let i = 0; i < frontier.squareCount; i++) {
      const square = frontier.squares[i];
      const undecided = knowledge.undecided[square];
      const clues = knowledge.cluesAround(square);
      for (let place = 0; place < PLACES.length; place++) {
        const { shape, member, others, walls } = PLACES[place];
        if (((others & ~undecided) | (walls & clues)) !== 0) continue;
        const { members } = this.shapes[shape];
        if (this.isFirstOnFrontier(members, member, square - members[member]))
          this.weighShape(shape, square - members[member]);
      }
    }
  };

  /** Whether the square right of this one or below it is walled in with it, and they cannot both be mines. */
  private hasTwin(square: number, group: number): boolean {
    const { frontier, knowledge } = this.counter;
    for (let s = 0; s < 2; s++) {
      const { tails, walls } = this.shapes[s];
      const twin = square + tails[0];
      if (knowledge.state[twin] !== UNDECIDED || frontier.groupOf(twin) !== group) continue;
      if (!walls.every((wall) => (knowledge.state[square + wall] & (MINE | BORDER)) !== 0)) continue;
      this.joint.add(square, true);
      this.joint.add(twin, true);
      if (this.joint.take() === 0) return true;
    }
    return false;
  }

  /** Follows clues that need one mine in two squares. The chain is a 50/50 if no square can tell its sides apart. */
  private isInChain(start: number): boolean {
    const { sides } = this;
    const { state, undecided, offsets } = this.counter.knowledge;
    const chain = [start];
    let balance = 0;
    sides[start] = 1;
    for (const square of chain) {
      balance += sides[square];
      for (let direction = 0; direction < 8; direction++) {
        const clue = square - offsets[direction];
        if (state[clue] !== OPEN || sizeOf(undecided[clue]) !== 2) continue;
        const other = clue + offsets[firstOf(undecided[clue] ^ (1 << direction))];
        if (sides[other] !== 0) continue;
        sides[other] = -sides[square];
        chain.push(other);
      }
    }
    const hidden =
      balance === 0 && chain.every((square) => offsets.every((offset) => !this.tellsSides(square + offset)));
    for (const square of chain) sides[square] = 0;
    return hidden;
  }

  private tellsSides(square: number): boolean {
    const { state, undecided, offsets } = this.counter.knowledge;
    if (this.sides[square] !== 0 || (state[square] & (MINE | BORDER)) !== 0) return false;
    let difference = 0;
    for (let rest = undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
      difference += this.sides[square + offsets[firstOf(rest)]];
    }
    return difference !== 0;
  }

  /** True for just one member of a shape, so that it is weighed once. */
  private isFirstOnFrontier(members: readonly number[], index: number, corner: number): boolean {
    for (let m = 0; m < index; m++) if (this.counter.frontier.groupOf(corner + members[m]) >= 0) return false;
    return true;
  }

  private readonly weighShape = (index: number, corner: number): void => {
    const { counter, joint } = this;
    const { state } = counter.knowledge;
    const { heads, tails, walls, members } = this.shapes[index];
    let walled = 1;
    for (let w = 0; w < walls.length; w++) {
      const wall = corner + walls[w];
      if (state[wall] === UNDECIDED) walled *= counter.riskAt(wall);
      if ((state[wall] & (OPEN | SAFE)) !== 0 || walled < FAINT) return;
    }
    for (const head of heads) joint.add(corner + head, true);
    for (const tail of tails) joint.add(corner + tail, false);
    for (const wall of walls) if (state[corner + wall] === UNDECIDED) joint.add(corner + wall, true);
    // Heads is half of the 50/50, and half is what it loses.
    const loss = joint.take();
    for (const member of members) this.credit(this.asMember, corner + member, loss);
    for (const wall of walls)
      if (state[corner + wall] === UNDECIDED) this.credit(this.asWall, corner + wall, loss);
  };

  private credit(table: Float64Array, square: number, loss: number): void {
    table[square] += loss;
    this.touched.push(square);
  }
}
