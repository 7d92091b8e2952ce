// Finds unavoidable 50/50s, by pattern matching on the frontier.
//
// A 50/50 is a few squares whose mines can lie in two ways that nothing will ever tell apart. Here one of `a` and `b`
// is a mine. The squares above and below touch both, so they count the same either way. Only the six `*` touch one and
// not the other, and they are all mines, which can never be opened:
//
//     * . . *
//     * a b *        (`*` is a proved mine, and a dot is an open square)
//     * 3 3 *
//
// `a` and `b` are its *members*, and the six are its *walls*. The edge of the board serves as a wall too. This risk
// must be taken some time. Taking it first costs nothing extra, and the number that it uncovers may save another guess.
//
// Two patterns are found:
//
// - A *pair*, as above: two adjacent squares that cannot both be mines, with walls at both ends. They hold one mine
//   and are a 50/50, or else they hold none. Either way nothing is lost by opening one now.
// - A *chain*. A clue that has two undecided squares and needs one mine ties them together: one is a mine just when the
//   other is not. Such ties link squares into a chain with two *sides*, of which one is all mines. It is a 50/50 if the
//   sides are of one size, so that the mine total cannot tell, and every square that could be opened touches equally
//   many of each side. This box is one. Each 2 ties two squares together, and the sides are the diagonals `a` and `b`:
//
//       * 2 2 *
//       2 a b 2
//       2 b a 2
//       * 2 2 *
//
// lookahead/threats.ts weighs the 50/50s that have not formed yet.

import { firstOf, withoutFirst } from "@sweeplab/core";
import { assert } from "@sweeplab/core/assert";
import { BORDER, type Counter, JointChance, MINE, OPEN, sizeOf, UNDECIDED } from "@sweeplab/inference";

/** Whether a risk is a half, but for rounding. */
function isHalf(risk: number): boolean {
  return Math.abs(risk - 0.5) < 1e-9;
}

/** Its hot methods are arrow functions, for speed: see "Hot code" in docs/architecture.md. */
export class FiftyFifties {
  private readonly joint = new JointChance(this.counter);
  /** 1 on the squares of one side of the chain at hand, and -1 on the other. All are 0 between calls. */
  private readonly sides = new Int8Array(this.counter.knowledge.state.length);

  constructor(private readonly counter: Counter) {}

  /** A square that is either safe or in an unavoidable 50/50, or null if none is found. */
  readonly findUnavoidable = (): number | null => {
    const { frontier, paths, knowledge } = this.counter;
    assert(() => this.counter.isExactAndCurrent, "50/50s are found in an exact count of this position");
    for (let group = 0; group < frontier.groupCount; group++) {
      // No clue may tell a pair's squares apart, so they are in one group. Its last square begins no pair.
      for (let i = frontier.groupStart[group]; i < frontier.groupStart[group + 1] - 1; i++) {
        const square = frontier.squares[i];
        if (this.beginsPair(square, 1, knowledge.stride) || this.beginsPair(square, knowledge.stride, 1))
          return square;
      }
      const first = frontier.firstSquareOf(group);
      if (isHalf(paths.risks[group]) && this.isInChain(first)) return first;
    }
    return null;
  };

  /**
   * Whether a square makes a pair with the one that lies `along` from it.
   * `across` is the offset at right angles to that.
   */
  private beginsPair(square: number, along: number, across: number): boolean {
    const { frontier, knowledge } = this.counter;
    const other = square + along;
    if (knowledge.state[other] !== UNDECIDED || frontier.groupOf(other) !== frontier.groupOf(square))
      return false;
    for (let aside = -across; aside <= across; aside += across) {
      if (!this.isWall(square - along + aside) || !this.isWall(other + along + aside)) return false;
    }
    this.joint.add(square, true);
    this.joint.add(other, true);
    const chanceOfTwoMines = this.joint.take();
    return chanceOfTwoMines === 0;
  }

  private isInChain(start: number): boolean {
    const { sides } = this;
    const { offsets } = this.counter.knowledge;
    const chain = this.markChain(start);
    const hasEqualSides = chain.reduce((sum, square) => sum + sides[square], 0) === 0;
    const isUnavoidable =
      hasEqualSides &&
      !chain.some((square) => offsets.some((offset) => this.tellsSidesApart(square + offset)));
    for (const square of chain) sides[square] = 0;
    return isUnavoidable;
  }

  /** Follows the ties from a square, breadth first, and marks each square's side. Returns the squares. */
  private markChain(start: number): number[] {
    const { sides } = this;
    const { state, undecided, offsets } = this.counter.knowledge;
    const chain = [start];
    sides[start] = 1;
    for (const square of chain) {
      for (let direction = 0; direction < 8; direction++) {
        // A clue with two undecided squares needs one mine, or else deduction would have decided them.
        const clue = square - offsets[direction];
        if (state[clue] !== OPEN || sizeOf(undecided[clue]) !== 2) continue;
        const other = clue + offsets[firstOf(undecided[clue] ^ (1 << direction))];
        if (sides[other] !== 0) continue;
        sides[other] = -sides[square];
        chain.push(other);
      }
    }
    return chain;
  }

  /**
   * Whether a square outside the chain is open or may be opened,
   * and touches more squares of one side than of the other.
   */
  private tellsSidesApart(square: number): boolean {
    const { undecided, offsets } = this.counter.knowledge;
    if (this.sides[square] !== 0 || this.isWall(square)) return false;
    let difference = 0;
    for (let rest = undecided[square]; rest !== 0; rest = withoutFirst(rest)) {
      difference += this.sides[square + offsets[firstOf(rest)]];
    }
    return difference !== 0;
  }

  private isWall(square: number): boolean {
    return (this.counter.knowledge.state[square] & (MINE | BORDER)) !== 0;
  }
}
