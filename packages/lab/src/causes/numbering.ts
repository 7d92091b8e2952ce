// Why a final map's numbers do not fit its bombs.
import { type MineMap, OPEN_EMPTY, OPEN_MINE, type Square, squareOf } from "@sweeplab/core";
import { valueAt } from "../click.js";
import { type Cause, differences } from "../fault.js";
import { likeliest, type Model } from "./likeliest.js";
import { type Around, allEight, isOnEdge, WRONG_NEIGHBOURHOODS } from "./neighbourhoods.js";

/** A third of the squares lie on an edge, so this many wrong ones all do by chance about once in a hundred times. */
const TELLING_ON_EDGE = 4;
/** Nearly two thirds lie on an edge or next to it, so the same takes more of them. */
const TELLING_NEAR_EDGE = 10;

/**
 * An uncovered map with the same bombs, numbered anew. Either each square counts the bombs around it, or each bomb adds
 * one to the squares around it. The two differ only where the neighbourhood is wrong.
 */
export function renumbered(map: MineMap, around: Around = allEight, bombsAdd = false): MineMap {
  const counts = new Int8Array(map.squares.length);
  for (const at of map.squares.keys()) {
    for (const [row, col] of around(map, squareOf(map, at))) {
      const other = row * map.width + col;
      const [bomb, counter] = bombsAdd ? [at, other] : [other, at];
      if (map.squares[bomb] === OPEN_MINE) counts[counter]++;
    }
  }
  const squares = map.squares.map((value, at) => (value === OPEN_MINE ? value : counts[at] || OPEN_EMPTY));
  return { ...map, squares };
}

const MODELS: readonly Model<MineMap>[] = WRONG_NEIGHBOURHOODS.flatMap(({ code, text, around }) =>
  [false, true].map((bombsAdd): Model<MineMap> => {
    const reproduces = (map: MineMap): boolean =>
      differences(renumbered(map, around, bombsAdd), map).length === 0;
    if (code === "missed-bound")
      return {
        code: "edge-numbers",
        text: `The numbers are wrong at an edge: the numbering ${text}`,
        reproduces,
      };
    // What a square misses above it, a bomb misses below it. The maps cannot tell which of the two the program does.
    const view = code === "missed-neighbours" ? "Seen from the square that gets the number, the" : "The";
    return { code, text: `${view} numbering ${text}`, reproduces: (map) => !bombsAdd && reproduces(map) };
  }),
);

/** Reading past the board gives whatever lies there, which no model can reproduce. But it spoils only the edges. */
function causeByPlace(maps: readonly MineMap[]): Cause | null {
  const wrong = maps.flatMap((map) =>
    differences(renumbered(map), map).map((at) => ({ map, square: squareOf(map, at) })),
  );
  const places = new Set(wrong.map(({ square }) => String(square))).size;
  const isByEdgeBomb = (map: MineMap, square: Square): boolean =>
    allEight(map, square).some((other) => isOnEdge(map, other) && valueAt(map, other) === OPEN_MINE);
  if (wrong.length >= TELLING_ON_EDGE && wrong.every(({ map, square }) => isOnEdge(map, square)))
    return { code: "edge-numbers", text: "The numbers are wrong at an edge, and right everywhere else." };
  if (places >= TELLING_NEAR_EDGE && wrong.every(({ map, square }) => isByEdgeBomb(map, square)))
    return { code: "edge-numbers", text: "The numbers are wrong only beside bombs that lie at an edge." };
  return null;
}

export function causeOfNumbers(maps: readonly MineMap[]): Cause | null {
  const distinct = [...new Map(maps.map((map) => [String(map.squares), map])).values()];
  return likeliest(MODELS, distinct) ?? causeByPlace(distinct);
}
