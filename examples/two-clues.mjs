// one-clue.mjs with its worst habit mended: before it guesses, it looks for one clue that lies inside another.
//   sweeplab compare examples/one-clue.mjs examples/two-clues.mjs --board beginner --audit

import oneClue, { cluesOf } from "./one-clue.mjs";

export default {
  newGame: oneClue.newGame,

  nextMoves(view) {
    const moves = oneClue.nextMoves(view);
    if (moves[0].risk === 0) return moves;
    const clues = cluesOf(view).filter(({ squares }) => squares.length > 0);
    for (const inner of clues) {
      const shared = new Set(inner.squares.map(String));
      for (const outer of clues) {
        // If the inner clue takes all the mines that the outer one needs, the outer one's other squares are safe.
        const others = outer.squares.filter((square) => !shared.has(String(square)));
        const isInside = outer.squares.length - others.length === shared.size;
        if (isInside && inner.need === outer.need && others.length > 0)
          return others.map(([row, col]) => ({ row, col, risk: 0, reason: "one clue lies inside another" }));
      }
    }
    return moves;
  },
};
