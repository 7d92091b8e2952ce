// A solver as a module. It reads one clue at a time, and otherwise guesses.
//   sweeplab compare single examples/one-clue.mjs --board beginner

const COVERED = -1;

/** The squares known to be mines, as "row,col". */
let mines = new Set();

function coveredAround(view, row, col) {
  const squares = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, view.height - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, view.width - 1); c++) {
      if (view.at(r, c) === COVERED) squares.push([r, c]);
    }
  }
  return squares;
}

/** For each clue, the neighbours that are in doubt, and how many of them are mines. */
export function cluesOf(view) {
  const clues = Array.from({ length: view.openedCount }, (_, nth) => {
    const [row, col] = [view.openedRow(nth), view.openedCol(nth)];
    return { number: view.at(row, col), covered: coveredAround(view, row, col) };
  });
  for (const { number, covered } of clues) {
    if (covered.length === number) for (const square of covered) mines.add(String(square));
  }
  return clues.map(({ number, covered }) => {
    const squares = covered.filter((square) => !mines.has(String(square)));
    return { squares, need: number - (covered.length - squares.length) };
  });
}

export default {
  newGame() {
    mines = new Set();
  },

  nextMoves(view) {
    const safe = cluesOf(view).flatMap(({ squares, need }) => (need === 0 ? squares : []));
    if (safe.length > 0)
      return safe.map(([row, col]) => ({ row, col, risk: 0, reason: "a clue has all its mines" }));
    for (;;) {
      const [row, col] = [Math.floor(view.random() * view.height), Math.floor(view.random() * view.width)];
      if (view.at(row, col) === COVERED && !mines.has(`${row},${col}`))
        return [{ row, col, reason: "a guess" }];
    }
  },
};
