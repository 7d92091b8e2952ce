import { FieldView, generateLayout, Minefield } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { BUILT_IN_MODEL, builtInSolver, StagedSolver } from "../src/index.js";

/** A model that prefers the squares that the built-in one likes least. */
const CONTRARY = { ...BUILT_IN_MODEL, quickScore: BUILT_IN_MODEL.quickScore.map((weight) => -weight) };
const solverOf = (name: string) => builtInSolver(name, () => CONTRARY);

const BOARD = { width: 7, height: 7, mines: 11 };

/** Whether two solvers make a different move in any of some games. */
function playDifferently(a, b, games: number) {
  const solvers = [a, b].map((builtIn) => new StagedSolver(builtIn, false));
  for (let game = 0; game < games; game++) {
    const field = new Minefield(generateLayout(BOARD, { game }));
    const view = new FieldView(field);
    field.open(0, 0);
    while (field.status === "playing") {
      const moves = solvers.map((solver) => solver.nextMoves(view).map(({ row, col }) => [row, col]));
      if (String(moves[0]) !== String(moves[1])) return true;
      for (const [row, col] of moves[0]) field.open(row, col);
    }
  }
  return false;
}

const withOption = (solver: string, option: string) => solver + (solver.includes(":") ? "," : ":") + option;

describe("a solver's option", () => {
  it.each([
    ["exact", "fifty=on"],
    ["exact", "endgame=20"],
    ["exact", "lookahead=on"],
    ["exact:lookahead=on", "learned=on"],
    ["lookahead", "endgame=1"],
    ["lookahead", "work=0"],
    ["lookahead", "work=500"],
    ["lookahead", "narrow=2000"],
    ["lookahead", "candidates=1"],
    ["lookahead", "margin=0"],
    ["lookahead", "dead=off"],
    ["lookahead", "threats=off"],
    ["lookahead", "third=2"],
    ["lookahead:learned=off", "model=contrary"],
    ["deep", "third=1"],
    // The narrowed search needs no more of the endgame than that it is on, and has a use for `work`.
    ["deep:endgame=1", "work=500"],
    ["deep:endgame=off", "candidates=2"],
  ])("is accepted where it changes a game: %s with %s", (solver, option) => {
    expect(playDifferently(solverOf(solver), solverOf(withOption(solver, option)), 1000)).toBe(true);
  });

  it.each([
    "exact:fifty=off,third=0",
    "lookahead:third=off,candidates=4,dead=on",
    "deep:third=5,margin=0.14",
  ])("is accepted where it restates the preset: %s", (name) => {
    expect(solverOf(name).options).toEqual(solverOf(name.split(":")[0]).options);
  });

  it.each([
    ["lookahead", "third", 1, /third=1 would never be used: it needs 2 or more guesses/],
    ["lookahead:learned=off", "third", 3, /needs learned=on/],
    ["lookahead:candidates=1", "third", 3, /needs 2 or more candidates/],
    ["lookahead:candidates=1", "margin", 0.5, /needs 2 or more candidates/],
    ["exact:lookahead=on,candidates=1", "learned", true, /needs 2 or more candidates/],
    ["exact", "candidates", 3, /needs lookahead=on/],
    ["exact", "margin", 0, /needs lookahead=on/],
    ["exact", "threats", true, /needs lookahead=on/],
    ["exact", "model", CONTRARY, /needs lookahead=on/],
    ["exact", "work", 9999, /needs endgame of 2 or more/],
    ["exact:fifty=on", "endgame", 1, /needs endgame of 2 or more/],
    ["lookahead:work=0", "endgame", 500, /needs work above 0/],
    ["lookahead:endgame=off", "narrow", 2000, /needs endgame and work/],
    ["deep:lookahead=off", "narrow", 2000, /needs lookahead=on/],
  ])("is refused by name where it changes no game: %s with %s", (solver, option, value, cause) => {
    const refused = () => solverOf(withOption(solver, `${option}=${value}`));
    expect(refused).toThrow(expect.objectContaining({ code: "unused-solver-option", data: { option } }));
    expect(refused).toThrow(cause);
    const plain = solverOf(solver);
    expect(playDifferently(plain, { ...plain, options: { ...plain.options, [option]: value } }, 200)).toBe(
      false,
    );
  });

  it.each([
    ["deep:speed=9", "unknown-solver-option", /no solver option "speed".*endgame/],
    ["lookahead:regions=on", "unknown-solver-option", /no solver option "regions"/],
    ["pairs:endgame=5", "unknown-solver-option", /pairs has no options/],
    ["deep:endgame=-1", "invalid-solver-option", /endgame must be a whole number from 0/],
    ["deep:endgame=", "invalid-solver-option", /endgame must be a whole number from 0/],
    ["deep:fifty=maybe", "invalid-solver-option", /fifty must be on or off/],
    ["deep:third=2,Third=2", "invalid-solver-option", /third is given twice/],
    ["constructor", "not-built-in", /no built-in solver/],
  ])("is refused where it cannot be read: %s", (name, code, cause) => {
    expect(() => solverOf(name)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(cause) }),
    );
  });
});
