// Answers found the slow and obvious way, with nothing taken from the solver.
import { readFileSync } from "node:fs";
import { COVERED, Game, generateLayout, neighbours, type Position, Random } from "@sweeplab/core";
import fc from "fast-check";

export function readCases(name: string) {
  const text = readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function positionOf(rows: string[], mines: number): Position {
  const squares = Int8Array.from(rows.join(""), (sign) => (sign === "H" ? COVERED : Number(sign)));
  return { width: rows[0].length, height: rows.length, mines, squares };
}

export function around(position: Position, index: number) {
  const { width } = position;
  return neighbours(position, Math.floor(index / width), index % width).map(
    ([row, col]) => row * width + col,
  );
}

/** Every set of mines that fits. `clues` limits the open squares whose numbers count, and null frees the total. */
export function allLayouts(position: Position, clues?: number[], total: number | null = position.mines) {
  const indexes = [...position.squares.keys()];
  const covered = indexes.filter((index) => position.squares[index] === COVERED);
  const checks = (clues ?? indexes.filter((index) => position.squares[index] !== COVERED)).map((clue) => ({
    number: position.squares[clue],
    near: around(position, clue),
  }));
  const layouts: Set<number>[] = [];
  const lay = (next: number, mines: number[]) => {
    if (total !== null && (mines.length > total || mines.length + covered.length - next < total)) return;
    if (next < covered.length) {
      lay(next + 1, mines);
      lay(next + 1, [...mines, covered[next]]);
    } else if (
      checks.every(({ number, near }) => near.filter((index) => mines.includes(index)).length === number)
    ) {
      layouts.push(new Set(mines));
    }
  };
  lay(0, []);
  return layouts;
}

/** How many of the layouts perfect play wins, with no cuts and no shortcuts. */
export function perfectWins(position: Position, layouts: Set<number>[], first?: number) {
  const covered = [...position.squares.keys()].filter((index) => position.squares[index] === COVERED);
  const neighbours = [...position.squares.keys()].map((at) => around(position, at));
  const shown = layouts.map((mines) =>
    neighbours.map((near, at) => (mines.has(at) ? -1 : near.filter((n) => mines.has(n)).length)),
  );
  const known = new Map<string, number>();
  const after = (set: number[], square: number) => {
    const parts: number[][] = [];
    for (const layout of set) {
      const number = shown[layout][square];
      if (number < 0) continue;
      parts[number] ??= [];
      parts[number].push(layout);
    }
    return parts.reduce((wins, part) => wins + worth(part), 0);
  };
  const worth = (set: number[]): number => {
    if (set.length <= 1) return set.length;
    const key = set.join();
    if (!known.has(key)) {
      const telling = covered.filter((square) =>
        set.some((layout) => shown[layout][square] !== shown[set[0]][square]),
      );
      known.set(key, Math.max(...telling.map((square) => after(set, square))));
    }
    return known.get(key) as number;
  };
  const all = [...layouts.keys()];
  return first === undefined ? worth(all) : after(all, first);
}

/** Small positions in which safe squares were opened at random, until at most `mostCovered` are covered. */
export function smallPositions(mostCovered: number) {
  const sizes = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 2, max: 5 }));
  return fc.tuple(sizes, fc.integer({ min: 1, max: 7 }), fc.nat()).map(([[width, height], wanted, seed]) => {
    const squares = width * height;
    const layout = generateLayout(
      { width, height, mines: Math.min(wanted, squares - 1) },
      { seed, firstClick: "any" },
    );
    const game = new Game(layout);
    const random = new Random(seed, 1);
    while (squares - game.openedCount > mostCovered) {
      const index = random.below(squares);
      if (layout.mined[index] === 0) game.open(Math.floor(index / width), index % width);
    }
    return game.position();
  });
}

/** A square board with no mine total, on which each safe square is open by chance. About half open are the hardest to count. */
export function scatteredPosition(side: number, density: number, share: number, seed: number) {
  const board = { width: side, height: side, mines: Math.round(density * side * side) };
  const { mined } = generateLayout(board, { seed, firstClick: "any" });
  const random = new Random(seed, 1);
  const squares = Int8Array.from(mined, (mine, index) =>
    mine || random.fraction() > share ? COVERED : around(board, index).filter((near) => mined[near]).length,
  );
  return { position: { width: side, height: side, squares }, mined };
}
