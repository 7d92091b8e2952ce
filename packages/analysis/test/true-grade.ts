// Grades by exhaustive search, with nothing taken from the referee.
import { COVERED, type Position } from "@sweeplab/core";
import { allLayouts, around } from "../../inference/test/brute-force.js";

const MINE = -1;

/** The grade of a click on any covered square of a position, by its index. */
export function trueGrader(position: Position) {
  const indexes = [...position.squares.keys()];
  const covered = indexes.filter((at) => position.squares[at] === COVERED);
  const neighbours = indexes.map((at) => around(position, at));
  const shown = allLayouts(position).map((mines) =>
    neighbours.map((near, at) => (mines.has(at) ? MINE : near.filter((one) => mines.has(one)).length)),
  );
  const all = [...shown.keys()];
  const minesOn = (square: number, set: number[]) => set.filter((at) => shown[at][square] === MINE).length;
  const known = new Map<string, number>();

  function winsAfter(square: number, set: number[]): number {
    const numbers = new Set(set.map((at) => shown[at][square]));
    numbers.delete(MINE);
    return [...numbers].reduce(
      (wins, number) => wins + mostWins(set.filter((at) => shown[at][square] === number)),
      0,
    );
  }

  /** Its only shortcuts: a safe square is opened at once, and no guess wins more layouts than it survives. */
  function mostWins(set: number[]): number {
    if (set.length === 1) return 1;
    const key = set.join();
    if (known.has(key)) return known.get(key);
    const telling = covered.filter((square) => set.some((at) => shown[at][square] !== shown[set[0]][square]));
    const safe = telling.find((square) => minesOn(square, set) === 0);
    let most = 0;
    for (const square of safe === undefined ? telling : [safe])
      if (set.length - minesOn(square, set) > most) most = Math.max(most, winsAfter(square, set));
    known.set(key, most);
    return most;
  }

  return (square: number) => {
    const mines = minesOn(square, all);
    if (mines === 0) return "safe";
    if (mines === all.length) return "doomed";
    if (covered.every((other) => minesOn(other, all) > 0)) return "forced";
    const most = mostWins(all);
    return all.length - mines < most || winsAfter(square, all) < most ? "needless" : "forced";
  };
}
