import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as lab from "../src/index.js";

const { Game, InputError, PRESETS, analyze, solve } = lab;
const layout = lab.readLayout("..*\n...\n*..");
const position = lab.readPosition("1HH\nHHH", { mines: 1 });
const replying = (reply) => ({ solver: { nextMoves: () => reply }, start: [0, 1] });
const FLAG = /--[a-z]/;
const CODE = /^[a-z]+(-[a-z0-9]+)+$/;
const VIEW = {
  width: 2,
  height: 2,
  mines: 1,
  openedCount: 1,
  openedRow: () => 0,
  openedCol: () => 0,
  at: () => 1,
};

describe("nonsense is an InputError that names it, with a code and no flag", () => {
  it.each([
    [() => solve({ ...layout, start: [0, 2] }), /layout.start must be a safe square/],
    [() => solve(layout, replying(Promise.reject(new Error("late")))), /returned a promise/],
    [() => solve(layout, { game: Number.NaN }), /options.game must be a whole number.*not NaN/],
    [() => solve(layout, { start: [0, 3] }), /0,3 is off the 3x3 board/],
    [() => solve(layout, { solver: {} }), /solver must be a name, or an object with guess or nextMoves/],
    [() => solve(layout, { solver: { nextMoves: 1 } }), /solver.nextMoves must be a function/],
    [() => solve({ ...layout, mines: 3 }), /layout.mines must be 2/],
    [() => lab.writeLayout({ ...layout, mined: [0, 1] }), /layout.mined must hold the 9 squares/],
    [
      () => lab.mapFromLayout({ ...layout, mined: layout.mined.with(4, 2) }),
      /layout.mined\[4\] must be.*not 2/,
    ],
    [() => new Game({ ...layout, mines: 0 }), /layout.mines/],
    [() => new Game(layout).mark(0, 0, "tick"), /mark must be one of flag, question, not "tick"/],
    [
      () => analyze({ ...position, squares: [1.5, -1, -1, -1, -1, -1] }),
      /position.squares\[0\] must be.*not 1.5/,
    ],
    [() => analyze({ ...position, flags: [[5, 5]] }), /5,5 is off/],
    [() => lab.hint(position, { near: "0,0" }), /options.near must be \[row, col\]/],
    [
      () => lab.createSolver("exact").nextMoves({ ...VIEW, at: () => 1.5, random: Math.random }),
      /view.at\(0, 0\).*not 1.5/,
    ],
    [() => lab.createSolver("random").nextMoves(VIEW), /view.random must be a function/],
    [() => lab.createSolver("deep:model=no-such.json"), /model "no-such.json" cannot be loaded.*ENOENT/],
    [() => lab.generateLayout(PRESETS.beginner, { seed: -1 }), /options.seed/],
    [() => lab.openAt({ width: 2, height: 2, squares: [0, 0, 0] }, 0, 0), /map.squares must hold the 4/],
    [() => lab.readPosition("1H", { mines: "1" }), /options.mines must be a whole number.*not "1"/],
    [() => lab.simulate({ games: 0 }), /options.games/],
    [() => lab.compare({ solvers: ["exact"] }), /two or more solvers/],
    [() => lab.simulate({ sead: 5 }), /options has the unknown key "sead"/],
    [() => lab.generateLayout(PRESETS.lab, { sead: 5 }), /options has the unknown key "sead"/],
    [() => lab.generateNoGuessLayout(PRESETS.lab, { sead: 5 }), /options has the unknown key "sead"/],
    [() => lab.initMap(PRESETS.lab, { sead: 5 }), /options has the unknown key "sead"/],
    [() => lab.readPosition("1H", { mine: 1 }), /options has the unknown key "mine"/],
    [() => analyze(position, { efort: 2 }), /options has the unknown key "efort"/],
    [() => lab.hint(position, { neer: [0, 0] }), /options has the unknown key "neer"/],
    [() => solve(layout, { solvers: ["exact"] }), /options has the unknown key "solvers"/],
    [() => lab.simulate({ board: null }), /options.board must be/],
    [() => lab.simulate({ signal: null }), /options.signal must be/],
    [() => lab.writeLayout({ width: 2, height: 1, mines: 1, mined: [false, true] }), /layout.mined\[0\]/],
    [() => lab.simulate({ timeout: 9 }), /option timeout is for your own solvers/],
    [() => lab.simulate({ solver: "exec:bot", startup: 9 }), /option startup is for agents/],
    [() => lab.simulate({ solver: "exec:" }), /needs a command/],
    [() => lab.simulate({ solver: "best" }), /neither built in nor a file/],
    [() => lab.simulate({ solver: "lookahead:third=1" }), /third/],
    [() => lab.simulate({ board: { width: 2, height: 2, mines: 4 } }), /mines/],
    [() => lab.sweep({ board: { width: 5, height: 5, mines: 3 } }), /not just the 3 of 5x5\/3/],
    [() => lab.sweep({ board: [{ width: 5, height: 5 }] }), /no mine count/],
    [() => lab.sweep({ mines: [5], density: [5] }), /density and mines/],
    [() => analyze(lab.readPosition("1H\nHH"), { solver: "deep" }), /no mine total.*`mines`/],
    [() => analyze(position, { density: 20 }), /has 1 mine. Leave out `density`/],
    [() => lab.hint(position, { density: 0 }), /options.density must be a percentage/],
    [() => lab.readPosition("1HZ\nHHH"), /./],
    [() => analyze(lab.readPosition("4H\nHH", { mines: 1 })), /impossible/],
    [() => lab.compare({ solver: "exact" }), /unknown key "solver"/],
    [() => lab.sweep({ solver: "exact" }), /options has the unknown key "solver"/],
    [
      () => lab.sweep({ board: [lab.PRESETS.lab, { width: 3 }] }),
      /options.board\[1\].height must be a whole/,
    ],
    [() => lab.sweep({ density: [120] }), /options.density\[0\] must be a percentage/],
    [() => lab.sweep({ start: "each" }), /options.start must be \[row, col\] or "all"/],
  ])("%s", async (call, cause) => {
    const error = await (async () => call())().catch((thrown) => thrown);
    expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(cause)]);
    expect([error.code, error.message]).toEqual([
      expect.stringMatching(CODE),
      expect.not.stringMatching(FLAG),
    ]);
  });

  it("whatever stands in for any argument, or any field of one", () => {
    const game = new Game(layout);
    const calls = [
      [lab.generateLayout, PRESETS.beginner, { seed: 1, game: 1, start: [0, 0], firstClick: "safe" }],
      [lab.generateNoGuessLayout, { width: 3, height: 3, mines: 1 }, { seed: 1, game: 1, start: [0, 0] }],
      [lab.initMap, PRESETS.beginner, { seed: 1 }],
      [lab.mapFromLayout, layout],
      [lab.openAt, lab.mapFromLayout(layout), 0, 0, "queue"],
      [lab.isValid, lab.mapFromLayout(layout), 0, 0],
      [lab.printArray, lab.mapFromLayout(layout)],
      [lab.uncoverAll, lab.mapFromLayout(layout)],
      [lab.readLayout, ".*"],
      [lab.readLayouts, ".*"],
      [lab.readPosition, "1H", { mines: 1, dialect: "mine", onNote: () => {} }],
      [lab.writeLayout, layout, "hex"],
      [analyze, position, { solver: "exact", explain: [0, 1], effort: 2 }],
      [lab.hint, position, { near: [0, 1] }],
      [solve, layout, { solver: "exact", start: [0, 0], game: 0 }],
      [(name, view) => lab.createSolver(name).nextMoves(view), "pairs", { ...VIEW, random: Math.random }],
      [(given) => new Game(given), layout],
      ...["open", "chord", "faceAt", "mark"].map((method) => [game[method].bind(game), 0, 0, "flag"]),
    ];
    const junk = fc.oneof(
      fc.constantFrom(null, undefined, Number.NaN, -1, 1.5, 1e9, "", [], {}, Symbol("s"), () => {}),
      fc.anything({ withBigInt: true, withTypedArray: true, withNullPrototype: true }),
    );
    const property = fc.property(
      fc.constantFrom(...calls),
      fc.nat(),
      fc.nat(),
      junk,
      ([call, ...sound], which, field, value) => {
        const at = which % sound.length;
        const key = [...(typeof sound[at] === "object" ? Object.keys(sound[at]) : []), null].at(field % 5);
        try {
          call(...sound.with(at, key ? { ...sound[at], [key]: value } : value));
        } catch (error) {
          // A message may quote the junk, which could look like a flag.
          if (!(error instanceof InputError) || FLAG.test(error.remedy ?? "")) throw error;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 6000 });
  });
});

describe("what is no nonsense", () => {
  it("takes plain arrays, and a layout for a board", () => {
    expect(lab.generateLayout(layout)).toMatchObject({ width: 3, height: 3, mines: 2 });
    expect(lab.writeLayout({ width: 2, height: 1, mines: 1, mined: [0, 1] })).toBe(".*\n");
    expect(analyze({ ...position, squares: [...position.squares] })).toEqual(analyze(position));
  });

  it("takes [row, col] moves, and makes a fault in play the game's error", () => {
    expect(solve(lab.readLayout(".*."), { solver: { nextMoves: () => [[0, 2]] } }).outcome).toBe("won");
    expect(solve(layout, replying("left"))).toMatchObject({
      outcome: "error",
      error: expect.stringMatching(/no list of.*"left"/),
    });
  });

  it("makes a risk that is no chance the game's error", () => {
    expect(solve(layout, replying([{ row: 2, col: 2, risk: Number.NaN }]))).toMatchObject({
      outcome: "error",
      error: expect.stringMatching(/risk of the move 2,2 .*NaN/),
    });
  });

  it("solves a layout from its own start, unless another is given", () => {
    const started = { ...layout, start: [2, 2] };
    expect(solve(started).moves[0]).toMatchObject({ row: 2, col: 2, risk: 0 });
    expect(solve(started, { start: [0, 0] }).moves[0]).toMatchObject({ row: 0, col: 0, risk: 2 / 9 });
  });

  it("clones a game, with its marks, to play on apart", () => {
    const game = new Game(layout);
    game.open(0, 1);
    game.mark(0, 2, "flag");
    game.mark(2, 2, "question");
    const [before, twin] = [game.position(), game.clone()];
    expect([twin instanceof Game, twin.mines, twin.position(), twin.faceAt(2, 2)]).toEqual([
      true,
      2,
      before,
      "question",
    ]);
    twin.mark(0, 2, "flag");
    twin.open(0, 2);
    expect([twin.clone().faceAt(0, 2), game.status, game.position()]).toEqual([
      "exploded",
      "playing",
      before,
    ]);
  });
});

it("takes null for an unknown total, as an analysis gives it", () => {
  const { mines } = analyze(lab.readPosition("1HH\nHHH"));
  const totals = ["1HH\nHHH", "3x2x2\n1HH\nHHH"].map((text) => lab.readPosition(text, { mines }).mines);
  expect([mines, ...totals]).toEqual([null, undefined, 2]);
});
