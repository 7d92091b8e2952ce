// Square positions of any size, each hard on the analysis in its own way.
import { COVERED, Game, generateLayout, type Position, type Square } from "@sweeplab/core";
import { SEED } from "./runs.js";

const DENSITY = 0.2;

/** A game in which every safe square is open in a share of the rows, and in the first corner. */
export function played(side: number, share: number): Position {
  const mines = Math.round(DENSITY * side * side);
  const layout = generateLayout({ width: side, height: side, mines }, { seed: SEED });
  const game = new Game(layout);
  for (let index = 0; index <= Math.floor(share * side) * side; index++) {
    if (layout.mined[index] === 0) game.open(Math.floor(index / side), index % side);
  }
  return game.position();
}

/** Squares that wind down a board, so that each shares one corner with the next and nothing with any other. */
function windingPath(side: number): Square[] {
  const steps = 2 * Math.floor((side - 9) / 4) + 1;
  const path: Square[] = [];
  for (let row = 1, col = 3, way = 2; row + 5 < side; row += 6, way = -way) {
    for (let step = 0; step <= steps; step++) path.push([row + 2 * (step % 2), col + way * step]);
    col += way * steps;
    path.push([row + 4, col + way]);
  }
  return path;
}

/**
 * A 0 and then 7 and 1 in turn, which settle each other all the way, and then the numbers of `ending`. `last` is the
 * corner that the last two clues share. The board has the mines of the 7s and `spare` more.
 */
export function chain(side: number, ending: readonly number[], spare: number): Position & { last: Square } {
  const path = windingPath(side);
  const sevens = (path.length - ending.length - 1) >> 1;
  const numbers = [0, ...Array.from({ length: 2 * sevens }, (_, nth) => (nth % 2 ? 1 : 7)), ...ending];
  const squares = new Int8Array(side * side).fill(COVERED);
  numbers.forEach((number, nth) => {
    squares[path[nth][0] * side + path[nth][1]] = number;
  });
  const [a, b] = path.slice(numbers.length - 2);
  const last: Square = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  return { width: side, height: side, mines: 7 * sevens + spare, squares, last };
}
