// Proves that a guess in a 50/50 loses nothing by being made at once. The method is strategy stealing: whatever a player
// who waits could do, the guesser can copy it and win as many layouts.
//
//     * . . *        (`*` is a proved mine, and a dot is an open square)
//     * a b *
//     * 3 3 *
//
// The guess is `a`. Each layout with a mine there has a twin with the two sides exchanged (see fifty-fifties.ts), and
// the twins look alike until a square of the 50/50 is opened. So the guesser opens `a`, and then follows the waiting
// player's moves up to the first that is in the 50/50.
//
// - If that move is on the near side, it loses every layout that the guess lost, and the guesser goes on copying.
// - If it is on the far side, it loses the twins and survives the layouts that the guess lost. So in a twin, the guesser
//   *pretends* that the sides are exchanged, and wins it just when the waiting player wins the other of the two.
//
// Nothing here needs the risk to be a half. If `a` and `b` may also both be safe, such a layout is copied as it is.
//
// To pretend, the guesser must work out each number that the waiting player sees in the 50/50. Above, the number on `a`
// tells what `b` would have shown. That is the one thing to check, and it can fail:
//
//     1 2 2 2 s        (`s` is proved safe, and one `c` is a mine)
//     a b * a b
//     2 * c 3 c
//
// No clue will ever tell the two `a` from the two `b`. But an open `b` tells which `c` is the mine, and an open `a` does
// not. So a guess on `b` wins half the layouts, and one on `a` only a quarter.
import { type Knowledge, MINE, type Reasoner, SAFE, UNDECIDED } from "@sweeplab/inference";
import { type FiftyFifty, squaresAround } from "./fifty-fifties.js";

/** The squares of a 50/50 that hold mines. */
type Mines = readonly number[];

/** The mines that the guesser pretends to be there, and those that are. */
interface Pretence {
  readonly pretended: Mines;
  readonly real: Mines;
}

/** Each way to lay a 50/50's mines takes two counts to find, so this bounds the work. Played games seldom have over 3. */
const MOST_WAYS = 8;

/** Every way in which mines may lie on some squares, under the suppositions that stand. Past the limit, only some. */
function waysToLay(reasoner: Reasoner, squares: readonly number[], ways: Mines[] = []): Mines[] {
  const supposed = reasoner.countSupposed();
  if (supposed.counter.verdict === "impossible") return ways;
  const unsure = squares.find((square) => supposed.riskAt(square) > 0 && supposed.riskAt(square) < 1);
  if (unsure === undefined) {
    ways.push(squares.filter((square) => supposed.riskAt(square) === 1));
    return ways;
  }
  for (const state of [SAFE, MINE] as const) {
    if (ways.length > MOST_WAYS) break;
    reasoner.suppose(unsure, state);
    waysToLay(reasoner, squares, ways);
    reasoner.undo();
  }
  return ways;
}

function whereSafe(square: number, pretences: readonly Pretence[]): Pretence[] {
  return pretences.filter(({ pretended }) => !pretended.includes(square));
}

/**
 * Whether the guesser can tell what a square of the 50/50 would show, with no need to know which pretence is the true
 * one. Either the number is always the same, or it is always that of another square, which is safe, plus a constant.
 */
function canTellNumber(
  knowledge: Knowledge,
  members: readonly number[],
  square: number,
  pretences: readonly Pretence[],
): boolean {
  const minesAround = (centre: number, mines: Mines): number =>
    squaresAround(knowledge, centre).filter((near) => mines.includes(near)).length;
  const unknownsAround = (centre: number): string =>
    squaresAround(knowledge, centre)
      .filter((near) => knowledge.state[near] === UNDECIDED && !members.includes(near))
      .join();
  const isConstant = (numberIn: (pretence: Pretence) => number): boolean =>
    new Set(pretences.map(numberIn)).size === 1;

  if (pretences.length === 0) return true;
  if (unknownsAround(square) === "" && isConstant(({ pretended }) => minesAround(square, pretended)))
    return true;
  return members.some(
    (other) =>
      pretences.every(({ real }) => !real.includes(other)) &&
      unknownsAround(other) === unknownsAround(square) &&
      isConstant(({ pretended, real }) => minesAround(square, pretended) - minesAround(other, real)),
  );
}

/** Whether the guesser can copy a waiting player, whichever far square that one opens first, and whatever follows. */
export function canStealStrategy(reasoner: Reasoner, guess: number, { near, far }: FiftyFifty): boolean {
  const members = [...near, ...far];
  reasoner.suppose(guess, SAFE);
  const survived = waysToLay(reasoner, members);
  reasoner.undo();
  if (survived.length > MOST_WAYS) return false;
  const pretences = [{ pretended: near, real: far }, ...survived.map((real) => ({ pretended: real, real }))];
  return far.every((first) => {
    const afterFirst = whereSafe(first, pretences);
    return members.every((later) =>
      canTellNumber(reasoner.knowledge, members, later, whereSafe(later, afterFirst)),
    );
  });
}
