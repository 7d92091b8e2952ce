// Finds the proofs with the fewest clues, by growing sets of clues from the square outwards.
import { cluesAround, coveredAround, type Position } from "@sweeplab/core";
import { firstOf, withoutFirst } from "@sweeplab/inference";

/** A covered square's chance of a mine, which is 0 or 1 only where that is proved. */
export type RiskAt = (square: number) => number;

/** Squares that touch the same clues of a set, so that only how many mines they hold matters. */
interface Group {
  /** Bit `i` is the set's clue `i`. */
  readonly clues: number;
  readonly squares: number[];
  provedMines: number;
  isDecided: boolean;
  /** How many mines are laid on it. */
  mines: number;
}

export interface Found {
  readonly proofs: number[][];
  /** Whether no set of any size proves the square, so that its proof needs the mine total. */
  readonly isHopeless: boolean;
}

/**
 * Where a set of clues fails to prove a square, some mines meet the set and get the square wrong. Lay the rest of the
 * board as it truly is. Then only a clue beside a square that may differ from the truth can object, so every proof that
 * holds the set holds one of those few clues too, and no others need trying.
 */
export class ProofSearch {
  /** How many groups have been given mines so far, which is in step with the time taken. */
  work = 0;
  private readonly position: Position;
  private readonly riskAt: RiskAt;
  private readonly covered = new Map<number, number[]>();

  constructor(position: Position, riskAt: RiskAt) {
    this.position = position;
    this.riskAt = riskAt;
  }

  /** The proofs of a proved square that have `size` clues, if none has fewer. It gives up once `work` is past `mostWork`. */
  find(square: number, size: number, mostWork: number): Found {
    const proofs: number[][] = [];
    const taken = new Set<number>();
    let isHopeless = true;
    const grow = (clues: number[]): void => {
      const groups = this.counterexample(square, clues);
      if (groups === null) proofs.push(clues.toSorted((a, b) => a - b));
      if (groups === null || clues.length === size || this.work > mostWork) {
        isHopeless = false;
        return;
      }
      const doubted = groups.flatMap((group) =>
        group.isDecided && group.mines === group.provedMines ? [] : group.squares,
      );
      const objectors = new Set([square, ...doubted].flatMap((at) => cluesAround(this.position, at)));
      const untried = [...objectors].filter((clue) => !taken.has(clue));
      // A clue stays taken while those after it are tried, so that no set comes twice.
      for (const clue of untried) {
        taken.add(clue);
        grow([...clues, clue]);
      }
      for (const clue of untried) taken.delete(clue);
    };
    grow([]);
    return { proofs, isHopeless };
  }

  /** Mines that meet the clues and get the square wrong, as near to the proved ones as comes easily. Null if there are none. */
  private counterexample(square: number, clues: readonly number[]): Group[] | null {
    const touched = new Map<number, number>();
    const needs = clues.map((clue) => this.position.squares[clue]);
    const rooms = clues.map(() => 0);
    clues.forEach((clue, nth) => {
      for (const near of this.coveredAround(clue)) {
        if (near === square) needs[nth] -= 1 - this.riskAt(square);
        else {
          touched.set(near, (touched.get(near) ?? 0) | (1 << nth));
          rooms[nth]++;
        }
      }
    });
    if (needs.some((need, nth) => need < 0 || need > rooms[nth])) return null;
    const groups = this.groupsOf(touched);
    return this.lay(groups, 0, needs, rooms) ? groups : null;
  }

  /** The groups of one clue come last, since they can always take what the others leave. */
  private groupsOf(touched: ReadonlyMap<number, number>): Group[] {
    const groups: Group[] = [];
    for (const [square, clues] of touched) {
      let group = groups.find((known) => known.clues === clues);
      if (!group) {
        group = { clues, squares: [], provedMines: 0, isDecided: true, mines: 0 };
        if (withoutFirst(clues) === 0) groups.push(group);
        else groups.unshift(group);
      }
      const risk = this.riskAt(square);
      group.squares.push(square);
      if (risk === 1) group.provedMines++;
      else if (risk !== 0) group.isDecided = false;
    }
    return groups;
  }

  private lay(groups: readonly Group[], next: number, needs: number[], rooms: number[]): boolean {
    if (next === groups.length) return true;
    this.work++;
    const group = groups[next];
    const { length } = group.squares;
    const add = (counts: number[], change: number): void => {
      for (let rest = group.clues; rest !== 0; rest = withoutFirst(rest)) counts[firstOf(rest)] += change;
    };
    add(rooms, -length);
    let [least, most] = [0, length];
    for (let rest = group.clues; rest !== 0; rest = withoutFirst(rest)) {
      least = Math.max(least, needs[firstOf(rest)] - rooms[firstOf(rest)]);
      most = Math.min(most, needs[firstOf(rest)]);
    }
    const choices = most - least + 1;
    const truest = Math.max(least, Math.min(most, group.provedMines));
    for (let tried = 0; tried < choices; tried++) {
      group.mines = least + ((truest - least + tried) % choices);
      add(needs, -group.mines);
      if (this.lay(groups, next + 1, needs, rooms)) return true;
      add(needs, group.mines);
    }
    add(rooms, length);
    return false;
  }

  private coveredAround(clue: number): number[] {
    const squares = this.covered.get(clue) ?? coveredAround(this.position, clue);
    this.covered.set(clue, squares);
    return squares;
  }
}
