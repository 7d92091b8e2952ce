import { readFileSync } from "node:fs";
import { COVERED, layoutRows, mapFromLayout, positionRows, squareOf } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { readLayout, readPosition } from "../src/index.js";
import { playedPosition } from "./played.js";
import { readBoard } from "./read-board.js";

const fault = (name: string) => readFileSync(new URL(`fixtures/faults/${name}`, import.meta.url));

it.each(["board-and-mask.json", "layout-and-open-mask.json"])("reads the position in %s", (name) => {
  const position = readBoard(fault(name));
  expect([position.mines, positionRows(position).join(" ")]).toEqual([
    6,
    "000001HH 110001HH H10001HH H21101HH HHH212HH HHHHHHHH",
  ]);
});

it.each(["mine-coordinates.json", "layout-and-open-mask.json"])("reads the layout in %s", (name) => {
  expect(layoutRows(readLayout(fault(name)), ".*").join(" ")).toBe(
    "......*. ........ *....... ......*. ..*..... ....*..*",
  );
});

/** The parts of which programs make their states. */
function partsOf({ layout, position }) {
  const { width, height, mines, mined } = layout;
  const { squares } = mapFromLayout(layout);
  const flagged = new Set(position.flags.map(([row, col]) => row * width + col));
  const grid = (valueAt) =>
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) => valueAt(row * width + col)),
    );
  const list = (has) => [...mined.keys()].filter(has).map((at) => squareOf(layout, at));
  const isOpen = (at) => position.squares[at] !== COVERED;
  const isMine = (at) => mined[at] === 1;
  const isFlag = (at) => flagged.has(at);
  const count = (at) => (mined[at] ? 0 : Math.abs(squares[at]));
  const view = grid((at) => position.squares[at]);
  const solution = grid((at) => (mined[at] ? -1 : count(at)));
  return { width, height, mines, grid, list, isOpen, isMine, isFlag, count, view, solution };
}

/** Each says what it holds: the layout, the total, the flags. */
const STATES = {
  "a layout and a mask of open squares": [
    "layout total flags",
    (p) => ({ grid: p.solution, revealed: p.grid(p.isOpen), flags: p.grid(p.isFlag) }),
  ],
  "masks of bits and a grid of counts": [
    "layout total flags",
    (p) => ({
      isMine: p.grid((at) => Number(p.isMine(at))),
      adjacentMineCounts: p.grid(p.count),
      isOpened: p.grid((at) => Number(p.isOpen(at))),
      isFlagged: p.grid((at) => Number(p.isFlag(at))),
    }),
  ],
  "a mask of covered squares": [
    "layout total",
    (p) => ({ board: p.grid(p.isMine), hidden: p.grid((at) => !p.isOpen(at)) }),
  ],
  "a position and a mask of moves": [
    "total",
    (p) => ({ obs: p.view, info: { action_mask: p.grid((at) => !p.isOpen(at)).flat(), n_mines: p.mines } }),
  ],
  "a position and a mask of open squares": [
    "total",
    (p) => ({ board: p.view, visible: p.grid(p.isOpen), mine_count: p.mines }),
  ],
  "a layout and a mask of moves": [
    "layout total",
    (p) => ({ mine_map: p.grid(p.isMine), legal_moves: p.grid((at) => !p.isOpen(at)) }),
  ],
  "a layout and a view": [
    "layout total",
    (p) => ({ solution: p.solution, player_view: p.view.map((row) => row.map((n) => (n < 0 ? "?" : n))) }),
  ],
  "counts and a mask of open squares": [
    "",
    (p) => ({ numbers: p.grid((at) => (p.isOpen(at) ? p.count(at) : 0)), uncovered: p.grid(p.isOpen) }),
  ],
  "flat lists": [
    "layout total",
    (p) => ({
      width: p.width,
      height: p.height,
      mines: p.grid(p.isMine).flat(),
      open: p.grid(p.isOpen).flat(),
    }),
  ],
  "lists of rows and columns": [
    "layout total flags",
    (p) => ({
      config: { rows: p.height, cols: p.width },
      bombs: p.list(p.isMine),
      revealed_cells: p.list(p.isOpen).map(String),
      flagged: p.list(p.isFlag),
    }),
  ],
  "lists of x and y": [
    "layout total",
    (p) => ({
      width: p.width,
      height: p.height,
      mineLocations: p.list(p.isMine).map(([y, x]) => ({ x, y })),
      opened_xy: p.list(p.isOpen).map(([y, x]) => [x, y]),
    }),
  ],
  "lists of indices": [
    "layout total flags",
    (p) => {
      const indices = (has) => p.list(has).map(([row, col]) => row * p.width + col);
      const { width, height } = p;
      return {
        width,
        height,
        mines: indices(p.isMine),
        revealed: indices(p.isOpen),
        flags: indices(p.isFlag),
      };
    },
  ],
  "one list of squares with their places": [
    "layout total",
    (p) => ({
      cells: p
        .grid((at) => ({
          x: at % p.width,
          y: Math.floor(at / p.width),
          mine: p.isMine(at),
          revealed: p.isOpen(at),
        }))
        .flat()
        .toSorted((a, b) => a.x - b.x),
    }),
  ],
  "one list of squares and a size": [
    "layout total",
    (p) => ({
      rows: p.height,
      cols: p.width,
      tiles: p.grid((at) => ({ bomb: p.isMine(at), open: p.isOpen(at) })).flat(),
    }),
  ],
  "a word for each square's state": [
    "layout total flags",
    (p) => {
      const covered = (at) => (p.isFlag(at) ? "flagged" : "hidden");
      return p.grid((at) => ({ mine: p.isMine(at), state: p.isOpen(at) ? "open" : covered(at) }));
    },
  ],
  "a layout and a view with nulls": [
    "layout total",
    (p) => ({
      hidden_grid: p.solution,
      player_grid: p.view.map((row) => row.map((n) => (n < 0 ? null : n))),
    }),
  ],
  "an object for each square": [
    "layout total flags",
    (p) => ({
      cells: p.grid((at) => ({
        id: at,
        isMine: p.isMine(at),
        isRevealed: p.isOpen(at),
        isFlagged: p.isFlag(at),
        neighborMines: p.count(at),
      })),
    }),
  ],
};

const GAMES = Array.from({ length: 60 }, (_, at) => playedPosition(5000 + at));

it.each(Object.keys(STATES))("reads a game's state with %s", (name) => {
  const [holds, write] = STATES[name];
  for (const game of GAMES) {
    const text = JSON.stringify(write(partsOf(game)));
    const { mines, flags } = game.position;
    expect(readPosition(text), text).toEqual({
      ...game.position,
      mines: holds.includes("total") ? mines : undefined,
      flags: holds.includes("flags") ? flags : [],
    });
    if (holds.includes("layout")) expect(readLayout(text), text).toEqual(game.layout);
  }
});

describe("what the keys do not say", () => {
  const refusalOr = (read) => {
    try {
      return read();
    } catch (error) {
      return error.code;
    }
  };

  it("is told from a mask's squares, or else refused", () => {
    const outcomes = GAMES.flatMap((game) => {
      const p = partsOf(game);
      return [p.isOpen, (at) => !p.isOpen(at)].map((isSet) => {
        const read = refusalOr(() => readPosition(JSON.stringify({ grid: p.solution, mask: p.grid(isSet) })));
        if (read !== "unclear-state") expect(read.squares).toEqual(game.position.squares);
        return read !== "unclear-state";
      });
    });
    expect(new Set(outcomes)).toEqual(new Set([true, false]));
  });

  it("is told from the mask, where pairs are [x, y] beside rows and columns", () => {
    for (const game of GAMES.filter(({ position }) => position.squares.includes(0))) {
      const p = partsOf(game);
      const mines = p.list(p.isMine).map(([y, x]) => [x, y]);
      const text = JSON.stringify({ rows: p.height, cols: p.width, mines, revealed: p.grid(p.isOpen) });
      const notes: string[] = [];
      const { squares } = readPosition(text, { onNote: (note) => notes.push(note.text) });
      expect([squares, notes.join()], text).toEqual([
        game.position.squares,
        expect.stringContaining("[x, y]"),
      ]);
    }
  });

  it.each([
    ['{"rows":3,"cols":3,"mines":[[2,0]],"revealed":[[1,1,0],[1,1,1],[1,1,1]]}', "01H 011 000"],
    ['{"rows":2,"cols":2,"mines_rc":[[0,0]],"revealed":[[1,1],[0,0]]}', "H1 HH"],
    ['{"hidden_grid":[[1,-1,1],[1,1,1]],"player_grid":[[1,null,null],[null,null,null]]}', "1HH HHH"],
    ['{"numbers":[[1,-1,1],[1,1,1]],"mine_values":[["1"," "," "],[" "," "," "]]}', "1HH HHH"],
    ['{"numbers":[[1,-1,1],[1,1,1]],"mine_values":[[" "," "," "],[" "," "," "]]}', "HHH HHH"],
    ['{"width":3,"height":2,"mines":[1],"revealed":[0,3]}', "1HH 1HH"],
  ])("leaves the position plain in %s", (text, rows) => {
    expect(positionRows(readPosition(text)).join(" ")).toBe(rows);
  });

  it.each([
    ['{"width":3,"height":2,"mines":[[2,0],[0,1]]}', "..* *.."],
    ['{"width":3,"height":2,"mines":[[0,2],[1,0]]}', "..* *.."],
    ['{"rows":3,"cols":3,"mines":[[0,2],[1,0]]}', "..* *.. ..."],
    ['{"rows":"2","cols":3.0,"mines":[["0","2"],[1.0,0.0]]}', "..* *.."],
    ["{'size': 3, 'mines': {(0, 2), (2, 0)}}", "..* ... *.."],
    ['{"mines":[[2,0]],"counts":[[0,1,0],[0,1,1],[0,0,0]]}', "..* ... ..."],
  ])("is told from what fits in %s", (text, rows) => {
    expect(layoutRows(readLayout(text), ".*").join(" ")).toBe(rows);
  });

  it.each([
    ['{"width":3,"height":3,"mines":[[0,2],[1,0]]}', /\[row, col\] or as \[x, y\]/],
    ['{"rows":3,"cols":3,"mines":[[2,0]],"revealed":[[0,0,1],[0,0,0],[1,0,0]]}', /a mine on an open square/],
    ['{"width":3,"height":2,"mines":[6]}', /6, which is off/],
    ['{"cells":[{"x":1,"y":1,"mine":true},{"x":2,"y":1,"mine":false}]}', /do not fill a board/],
    ['[[{"mine":true,"state":"hidden"},{"mine":false,"state":"wet"}]]', /"wet" for a square/],
    ['{"mines":[[0,2],[1,0]]}', /size is not given/],
    ['{"rows":3,"cols":3,"mines":[[3,3]]}', /3,3, which is off/],
    ['{"rows":3,"cols":3,"mines":[[1,2],[1,2]]}', /1,2 twice/],
    ['{"rows":3,"cols":3,"num_mines":2,"mines":[[1,2]]}', /says 2 mines, and the board shows 1/],
    ['{"a":[[1,0,0],[0,0,0]],"b":[[0,0,1],[0,0,0]]}', /which has the mines cannot be told/],
    ['{"revealed":[[1,0,0],[0,0,0]]}', /is a mask/],
    ['{"mines":[[1,0,0],[0,0,0]],"revealed":[[0,0,1]]}', /is 3x1, and the board is 3x2/],
    ['{"mines":[[1,0,0],[0,0,0]],"board":["H2H","HHH"]}', /disagree on a square's number/],
    ['{"board":["H1H","HHH"],"revealed":[[1,0,1],[1,1,1]]}', /disagree on which squares are open/],
  ])("is refused in %s", (text, cause) => {
    expect(() => readBoard(text)).toThrow(cause);
  });
});
