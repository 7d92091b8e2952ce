import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COVERED, type Layout, neighbours } from "./board.js";
import { generateLayout } from "./dealer.js";
import { Game, type Mark } from "./game.js";
import { threeBV } from "./three-bv.js";

function layoutOf(...rows: string[]): Layout {
  const mined = Uint8Array.from(rows.join(""), (sign) => (sign === "*" ? 1 : 0));
  return { width: rows[0].length, height: rows.length, mines: mined.filter(Boolean).length, mined };
}

const gameOf = (...rows: string[]) => new Game(layoutOf(...rows));
const topRow = (game: Game) => Array.from({ length: game.width }, (_, col) => game.faceAt(0, col));

describe("winning and losing", () => {
  it("is a loss though as many squares are open as are safe", () => {
    const game = gameOf(".*.");
    expect([game.open(0, 0), game.open(0, 1), game.status]).toEqual([1, -1, "lost"]);
  });

  it("is not won by flags", () => {
    const game = gameOf(".*.");
    game.open(0, 0);
    game.mark(0, 1, "flag");
    expect(game.status).toBe("playing");
    game.open(0, 2);
    expect(game.status).toBe("won");
  });

  it("takes no move once it is over", () => {
    const game = gameOf(".*.*");
    game.open(0, 0);
    game.open(0, 1);
    expect([game.open(0, 2), game.mark(0, 2, "flag"), game.chord(0, 0)]).toEqual([0, false, 0]);
    expect(topRow(game)).toEqual([1, "exploded", "covered", "mine"]);
  });

  it("opens 1000x1000 with one mine in a single move", () => {
    const mined = new Uint8Array(1_000_000);
    mined[999_999] = 1;
    const game = new Game({ width: 1000, height: 1000, mines: 1, mined });
    expect([game.open(0, 0), game.status]).toEqual([999_999, "won"]);
  });

  it.each([[["........*"]], [[..."........*"]], [["."]], [["...", "..."]], [[".*", "**"]]])(
    "wins %j from the corner",
    (rows) => {
      const game = gameOf(...rows);
      game.open(0, 0);
      expect(game.status).toBe("won");
    },
  );
});

describe("marks", () => {
  it("are removed by the same mark and replaced by another", () => {
    const game = gameOf(".*");
    const marks: Mark[] = ["flag", "flag", "question", "flag", "question", "question"];
    const seen = marks.map((mark) => game.mark(0, 0, mark) && `${game.faceAt(0, 0)} ${game.flagCount}`);
    expect(seen).toEqual(["flag 1", "covered 0", "question 0", "flag 1", "question 0", "covered 0"]);
  });

  it("protect a square only as flags, and only from a direct step", () => {
    const game = gameOf("...*.");
    game.mark(0, 1, "flag");
    game.mark(0, 0, "question");
    expect(game.open(0, 1)).toBe(0);
    expect(game.open(0, 0)).toBe(3);
    expect([game.flagCount, game.mark(0, 1, "flag")]).toEqual([0, false]);
  });
});

describe("a chord", () => {
  it("opens the other neighbours only when the flags match the number", () => {
    const game = gameOf("*..*");
    game.open(0, 1);
    expect(game.chord(0, 1)).toBe(0);
    game.mark(0, 0, "flag");
    game.mark(0, 2, "flag");
    expect(game.chord(0, 1)).toBe(0);
    game.mark(0, 2, "question");
    expect([game.chord(0, 3), game.chord(0, 1), game.status]).toEqual([0, 1, "won"]);
  });

  it("loses on a wrong flag, and shows the flag as wrong", () => {
    const game = gameOf("*..*");
    game.open(0, 1);
    game.mark(0, 2, "flag");
    expect(game.chord(0, 1)).toBe(-1);
    expect(topRow(game)).toEqual(["exploded", 1, "wrong-flag", "mine"]);
  });

  it("loses even where a zero beside it would have cleared the board", () => {
    const game = gameOf("...", "...", "..*");
    game.open(1, 1);
    game.mark(0, 1, "flag");
    expect([game.chord(1, 1), game.status, game.faceAt(0, 1)]).toEqual([-1, "lost", "wrong-flag"]);
  });
});

it("gives a position that holds no secret", () => {
  const game = gameOf(".*.*");
  game.open(0, 0);
  game.mark(0, 3, "flag");
  game.open(0, 1);
  const squares = Int8Array.of(1, COVERED, COVERED, COVERED);
  expect(game.position()).toEqual({ width: 4, height: 1, mines: 2, squares, flags: [[0, 3]] });
});

it("refuses bad arguments", () => {
  const game = gameOf(".*");
  expect(() => game.open(0, 2)).toThrow(/off the 2x1 board/);
  expect(() => game.chord(-1, 0)).toThrow(/off the/);
  expect(() => game.faceAt(0, 0.5)).toThrow(/off the/);
});

describe("threeBV", () => {
  it.each([
    [["..."], 1],
    [[".*."], 2],
    [["..*.."], 2],
    [["...", ".*.", "..."], 8],
    [["**"], 0],
  ])("of %j is %i", (rows, clicks) => {
    expect(threeBV(layoutOf(...rows))).toBe(clicks);
  });

  it("is the number of clicks that a player who knows the layout needs", () => {
    const squares = Array.from({ length: 48 }, (_, at) => [Math.floor(at / 8), at % 8] as const);
    const property = fc.property(fc.nat(20), fc.nat(999_999), (mines, seed) => {
      const layout = generateLayout({ width: 8, height: 6, mines }, { seed });
      const isMine = ([row, col]: readonly number[]) => layout.mined[row * 8 + col] === 1;
      const safe = squares.filter((square) => !isMine(square));
      const zeros = safe.filter((square) => !neighbours(layout, ...square).some(isMine));
      const game = new Game(layout);
      const clicks = [...zeros, ...safe].filter((square) => game.open(...square) > 0);
      expect([game.status, clicks.length]).toEqual(["won", threeBV(layout)]);
    });
    fc.assert(property, { seed: 1 });
  });
});
