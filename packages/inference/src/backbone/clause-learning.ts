// Conflict-driven clause learning (CDCL): finds a layout that meets some clues, or shows that there is none.
//
// The search *decides* a square of a clue that its layout does not meet, and *propagates*: a clue that has all its mines
// makes its other squares safe, and one that has all its safe squares makes the others mines. When a clue breaks, the
// search traces the conflict back to its causes, and learns a *nogood*: literals that cannot all hold. Nogoods propagate
// as clues do, so that no conflict is met twice.
//
//     a b c      Decide that `b` is a mine. Each 1 then has its mine, so `a` and `c` are safe, and the 2 breaks: it has
//     1 2 1      two safe squares. Both were made safe by `b`, so the nogood is just "b is a mine", and `b` is safe.
//
// The search ends as soon as the layout meets every clue. So from a layout that fits, it finds another with one square
// changed in a time that follows the size of the change, and not of the board.
import { firstOf, withoutFirst } from "@sweeplab/core";
import { type Assignment, literalOf, opposite, squareOfLiteral } from "./assignment.js";

/** `conflict` says that the clues cannot be met, or not with the literal that was supposed. */
export type SearchAnswer = "met" | "conflict" | "unknown";

/** The first two literals are *watched*: the nogood is looked at only when one of those comes to hold. */
type Nogood = number[];

export class ClauseLearner {
  /** How many literals it has looked at, over all calls. Callers budget by it. */
  work = 0;
  /** The clue that broke last, which lies at or near any fault in the clues. */
  brokenClue = 0;
  private readonly nogoods: Nogood[] = [];
  /** By literal, the numbers of the nogoods that watch it. */
  private readonly watchers = new Map<number, number[]>();
  /** By square, what fixed it: a clue, or the complement (`~`) of a nogood's number. */
  private readonly reasons: Int32Array;
  /** By square, the number of the last conflict in which it had a part. */
  private readonly lastConflict: Int32Array;
  private conflicts = 0;
  /** How much of the trail has been propagated. */
  private propagated = 0;

  constructor(private readonly assignment: Assignment) {
    this.reasons = new Int32Array(assignment.values.length);
    this.lastConflict = new Int32Array(assignment.values.length);
  }

  /** Mends the assignment's layout until it meets every clue, and the literal if one is supposed. */
  solve(mostWork: number, supposed?: number): SearchAnswer {
    const answer = this.search(this.work + mostWork, supposed);
    this.backtrack(0);
    return answer;
  }

  private search(lastWork: number, supposed?: number): SearchAnswer {
    const { assignment } = this;
    for (;;) {
      const conflict = this.propagate();
      if (conflict !== null) {
        if (assignment.level === 0) return "conflict";
        this.learn(this.nogoodOf(conflict));
      } else if (supposed !== undefined && !assignment.holds(supposed)) {
        if (assignment.holds(opposite(supposed))) return "conflict";
        assignment.decide(supposed);
      } else {
        const clue = assignment.unmetClue();
        if (clue === null) return "met";
        if (this.work > lastWork) return "unknown";
        assignment.decide(this.bestChangeFor(clue));
      }
    }
  }

  /** Of the changes that bring a clue nearer to being met, the one that does most for all the clues of its square. */
  private bestChangeFor(clue: number): number {
    const { assignment } = this;
    const { values, lacking, cluesAround } = assignment;
    const { undecided, offsets } = assignment.knowledge;
    const wanted = Number(lacking[clue] > 0);
    let best = 0;
    let mostGain = Number.NEGATIVE_INFINITY;
    for (let squares = undecided[clue]; squares !== 0; squares = withoutFirst(squares)) {
      const square = clue + offsets[firstOf(squares)];
      if (assignment.isFixed(square) || values[square] === wanted) continue;
      let gain = 0;
      for (let rest = cluesAround[square]; rest !== 0; rest = withoutFirst(rest))
        gain += lacking[square + offsets[firstOf(rest)]] * lacking[clue] > 0 ? 1 : -1;
      if (gain <= mostGain) continue;
      best = square;
      mostGain = gain;
    }
    return literalOf(best, wanted);
  }

  /** Fixes all that follows from the trail. Returns literals that hold and cannot, or null if there are none. */
  private propagate(): number[] | null {
    const { trail } = this.assignment;
    while (this.propagated < trail.length) {
      const literal = trail[this.propagated++];
      this.work++;
      const conflict = this.propagateClues(literal) ?? this.propagateNogoods(literal);
      if (conflict !== null) return conflict;
    }
    return null;
  }

  private propagateClues(literal: number): number[] | null {
    const { assignment } = this;
    const { undecided, offsets } = assignment.knowledge;
    const square = squareOfLiteral(literal);
    const value = assignment.values[square];
    for (let clues = assignment.cluesAround[square]; clues !== 0; clues = withoutFirst(clues)) {
      const clue = square + offsets[firstOf(clues)];
      const room = assignment.room[literalOf(clue, value)];
      if (room > 0) continue;
      if (room < 0) {
        this.brokenClue = clue;
        return this.fixedAround(clue, value);
      }
      for (let rest = undecided[clue]; rest !== 0; rest = withoutFirst(rest)) {
        const other = clue + offsets[firstOf(rest)];
        if (!assignment.isFixed(other)) this.imply(literalOf(other, 1 - value), clue);
      }
    }
    return null;
  }

  /** Each nogood that watches the literal moves its watch to one that does not hold. If it has none, it propagates. */
  private propagateNogoods(literal: number): number[] | null {
    const { assignment } = this;
    const watchers = this.watchers.get(literal) ?? [];
    for (let at = watchers.length - 1; at >= 0; at--) {
      const number = watchers[at];
      const nogood = this.nogoods[number];
      const other = nogood[0] === literal ? nogood[1] : nogood[0];
      this.work++;
      if (assignment.holds(opposite(other))) continue;
      let free = 2;
      while (free < nogood.length && assignment.holds(nogood[free])) free++;
      if (free < nogood.length) {
        nogood[0] = other;
        nogood[1] = nogood[free];
        nogood[free] = literal;
        this.watch(nogood[1], number);
        watchers[at] = watchers[watchers.length - 1];
        watchers.pop();
      } else if (assignment.holds(other)) return nogood;
      else this.imply(opposite(other), ~number);
    }
    return null;
  }

  /**
   * Replaces the conflict's newest literal by its causes, again and again, until just one literal of the present level
   * is left: the *first unique implication point*. That one comes first in the nogood.
   */
  private nogoodOf(conflict: readonly number[]): Nogood {
    const { trail, levels, level } = this.assignment;
    const { lastConflict } = this;
    const stamp = ++this.conflicts;
    const earlier: number[] = [];
    let atThisLevel = 0;
    let causes = conflict;
    for (let at = trail.length - 1; ; at--) {
      this.work += causes.length;
      for (const literal of causes) {
        const square = squareOfLiteral(literal);
        if (lastConflict[square] === stamp || levels[square] === 0) continue;
        lastConflict[square] = stamp;
        if (levels[square] === level) atThisLevel++;
        else earlier.push(literal);
      }
      while (lastConflict[squareOfLiteral(trail[at])] !== stamp) at--;
      if (--atThisLevel === 0) {
        earlier.sort((a, b) => levels[squareOfLiteral(b)] - levels[squareOfLiteral(a)]);
        return [trail[at], ...earlier];
      }
      causes = this.causesOf(squareOfLiteral(trail[at]));
    }
  }

  /** The literals from which a square's value followed. A nogood's include the square itself. */
  private causesOf(square: number): readonly number[] {
    const reason = this.reasons[square];
    return reason < 0 ? this.nogoods[~reason] : this.fixedAround(reason, 1 - this.assignment.values[square]);
  }

  /** Goes back to the level of the nogood's second literal. All but the first hold there, so the first must not. */
  private learn(nogood: Nogood): void {
    const [newest, second] = nogood;
    const number = this.nogoods.push(nogood) - 1;
    this.backtrack(second === undefined ? 0 : this.assignment.levels[squareOfLiteral(second)]);
    if (second !== undefined) {
      this.watch(newest, number);
      this.watch(second, number);
    }
    this.imply(opposite(newest), ~number);
  }

  private fixedAround(clue: number, value: number): number[] {
    const { undecided, offsets } = this.assignment.knowledge;
    const literals: number[] = [];
    for (let rest = undecided[clue]; rest !== 0; rest = withoutFirst(rest)) {
      const literal = literalOf(clue + offsets[firstOf(rest)], value);
      if (this.assignment.holds(literal)) literals.push(literal);
    }
    return literals;
  }

  private imply(literal: number, reason: number): void {
    this.reasons[squareOfLiteral(literal)] = reason;
    this.assignment.fix(literal);
  }

  private watch(literal: number, nogood: number): void {
    const watchers = this.watchers.get(literal);
    if (watchers === undefined) this.watchers.set(literal, [nogood]);
    else watchers.push(nogood);
  }

  private backtrack(level: number): void {
    this.assignment.backtrack(level);
    this.propagated = Math.min(this.propagated, this.assignment.trail.length);
  }
}
