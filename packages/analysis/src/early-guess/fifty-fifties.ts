// Finds the 50/50s that a square would be in if it were a mine, by backtracking.
//
// A 50/50 has two *sides* of equally many squares. One side holds mines and the other is safe, and if they changed
// places, nothing outside them would show it. So every outside square must touch as many squares of one side as of the
// other, unless it is a proved mine, which is never opened.
//
//     * . . *        (`*` is a proved mine, and a dot is an open square)
//     * a b *
//     * 3 3 *
//
// The search supposes that `a` is a mine, and counts the layouts to see what follows: here, that `b` is safe. It starts
// with `a` alone, and looks for an outside square that is out of balance, such as the left 3. That can be mended by
// adding one of its neighbours to the lighter side, or by adding the square itself if it is covered. Only a square whose
// content follows from the supposition may be added, so that every layout with a mine on `a` has the same 50/50.
import { BORDER, type Counter, type Knowledge, MINE, type Reasoner, UNDECIDED } from "@sweeplab/inference";

export interface FiftyFifty {
  /** The side of the supposed mine. All its squares are then mines. */
  readonly near: readonly number[];
  /** The other side, whose squares are then safe. */
  readonly far: readonly number[];
}

/**
 * The search gives up after adding this many squares, which bounds its work on any board. The longest chains in 4,000
 * games of Expert had 10 squares.
 */
const MOST_STEPS = 200;

/** A half, with room for the error of a risk that is only estimated. */
const MOST_RISK = 0.6;
/** With this many mines expected in the interior, some layouts have more than one there. */
const SEVERAL_MINES = 2;

const NEAR = 1;
const FAR = -1;

/** A square's eight neighbours, of which some may be off the board. */
export function squaresAround({ offsets }: Knowledge, square: number): number[] {
  const around: number[] = [];
  for (const offset of offsets) around.push(square + offset);
  return around;
}

class Search {
  readonly found: FiftyFifty[] = [];
  /** The side of each square that has been added. */
  private readonly sides = new Map<number, number>();
  private readonly knowledge = this.supposed.knowledge;
  private steps = 0;

  /** `supposed` holds the count in which the first square is a mine. */
  constructor(private readonly supposed: Reasoner) {}

  /** Adds a square to a side, tries every way to finish the 50/50, and takes the square off again. */
  tryWith(square: number, side: number): void {
    if (this.steps++ >= MOST_STEPS) return;
    this.sides.set(square, side);
    const choices = this.nextChoices();
    if (choices === null) this.found.push({ near: this.squaresOn(NEAR), far: this.squaresOn(FAR) });
    else for (const choice of choices) this.tryWith(choice, this.sideFor(choice));
    this.sides.delete(square);
  }

  /** The squares of which one must be added next. Null if all is in balance. */
  private nextChoices(): number[] | null {
    let fewest: number[] | null = null;
    for (const member of this.sides.keys()) {
      for (const outside of squaresAround(this.knowledge, member)) {
        const choices = this.choicesToBalance(outside);
        if (choices?.length === 0) return choices;
        if (choices !== null && (fewest === null || choices.length < fewest.length)) fewest = choices;
      }
    }
    return fewest ?? this.choicesToBalanceTotal();
  }

  /** Null if the square's number could not tell the sides apart. */
  private choicesToBalance(square: number): number[] | null {
    if (this.sides.has(square) || (this.knowledge.state[square] & (MINE | BORDER)) !== 0) return null;
    const around = squaresAround(this.knowledge, square);
    const excess = this.excessAmong(around);
    if (excess === 0) return null;
    const choices = this.ableToOffset(excess, around);
    return this.sideFor(square) === 0 ? choices : [...choices, square];
  }

  /** The mine total is one more clue, which touches every square. */
  private choicesToBalanceTotal(): number[] | null {
    const excess = this.excessAmong([...this.sides.keys()]);
    if (excess === 0) return null;
    const { counter } = this.supposed;
    const frontier = counter.frontier.squaresOf(0, counter.frontier.groupCount);
    return this.ableToOffset(excess, [...frontier, ...counter.interiorSquares(MOST_STEPS)]);
  }

  private ableToOffset(excess: number, squares: readonly number[]): number[] {
    return squares.filter((square) => this.sideFor(square) === -Math.sign(excess));
  }

  /** The side that a square could be added to, or 0 if there is none. */
  private sideFor(square: number): number {
    if (this.knowledge.state[square] !== UNDECIDED || this.sides.has(square)) return 0;
    const risk = this.supposed.riskAt(square);
    if (risk === 1) return NEAR;
    return risk === 0 ? FAR : 0;
  }

  /** How many more of some squares are on the near side than on the far one. */
  private excessAmong(squares: readonly number[]): number {
    return squares.reduce((sum, square) => sum + (this.sides.get(square) ?? 0), 0);
  }

  private squaresOn(side: number): number[] {
    return [...this.sides.keys()].filter((square) => this.sides.get(square) === side);
  }
}

/**
 * Spares most careless guesses a count. Each layout with a mine on the square has a twin without, so the risk is a half
 * at most. And a mine in the interior implies nothing while it could be one of several there.
 */
function mayBeInFiftyFifty(counter: Counter, square: number): boolean {
  const risk = counter.riskAt(square);
  const isInterior = counter.frontier.groupOf(square) < 0;
  return risk < MOST_RISK && !(isInterior && risk * counter.interior >= SEVERAL_MINES);
}

/** The 50/50s that an undecided square is in wherever it is a mine. The reasoner must have proved all that it can. */
export function fiftyFiftiesIfMine(reasoner: Reasoner, square: number): FiftyFifty[] {
  if (!mayBeInFiftyFifty(reasoner.counter, square)) return [];
  reasoner.suppose(square, MINE);
  const search = new Search(reasoner.countSupposed());
  search.tryWith(square, NEAR);
  reasoner.undo();
  return search.found;
}
