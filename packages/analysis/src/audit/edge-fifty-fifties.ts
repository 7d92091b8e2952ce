import { type Deal, protectedSquares } from "@sweeplab/core";

/**
 * The commonest 50/50s, and a good part of a layout's luck: one mine in `a` or `b`, at the edge, behind a wall of
 * three mines. Every clue that touches one of the two touches the other, so nothing can tell them apart.
 *
 *     ---------
 *     .   a   .
 *     .   b   .
 *     *   *   *
 */
export class EdgeFiftyFifties {
  /** Five squares for each place: the pair and its wall. In a corner the wall's middle is there twice. */
  private readonly places: number[] = [];
  private readonly expected: number = 0;

  constructor({ board, firstClick, start }: Deal) {
    const { width, height, mines } = board;
    const skipped = protectedSquares(board, firstClick, start);
    const allowed = width * height - skipped.length;
    // Each edge's first square, its length, and the steps along it and inwards.
    const edges = [
      [0, width, 1, width],
      [width * (height - 1), width, 1, -width],
      [0, height, width, 1],
      [width - 1, height, width, -1],
    ];
    for (const [first, length, along, inwards] of Math.min(width, height) < 3 ? [] : edges) {
      for (let at = 0; at < length; at++) {
        const a = first + at * along;
        const wall = a + 2 * inwards;
        const before = at > 0 ? wall - along : wall;
        const after = at < length - 1 ? wall + along : wall;
        const place = [a, a + inwards, wall, before, after];
        if (place.some((square) => skipped.includes(square))) continue;
        this.places.push(...place);
        // The chance of one mine in the pair, and then of a mine on each square of the wall.
        let chance = (2 * (allowed - mines)) / allowed;
        for (let laid = 0; laid < new Set(place).size - 1; laid++)
          chance *= (mines - laid) / (allowed - 1 - laid);
        this.expected += chance;
      }
    }
  }

  /** How many more a layout has than the deal's mean, in about standard deviations. */
  excessIn(mined: Uint8Array): number {
    const { places } = this;
    let count = 0;
    for (let at = 0; at < places.length; at += 5) {
      const wall = mined[places[at + 2]] & mined[places[at + 3]] & mined[places[at + 4]];
      count += wall & (mined[places[at]] ^ mined[places[at + 1]]);
    }
    return (count - this.expected) / Math.sqrt(1 + this.expected);
  }
}
