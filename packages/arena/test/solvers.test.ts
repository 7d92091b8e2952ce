import { generateNoGuessLayout } from "@sweeplab/analysis";
import { COVERED, generateLayout, PRESETS } from "@sweeplab/core";
import { builtInSolver, SOLVER_NAMES } from "@sweeplab/solver";
import { describe, expect, it } from "vitest";
import { allLayouts } from "../../inference/test/brute-force.js";
import { Match } from "../src/index.js";
import { createSolver, playGames, winsOf } from "./play.js";

const boardOf = (name: string) => {
  const [width, height, mines] = name.split(/[x/]/).map(Number);
  return { width, height, mines };
};

describe("the built-in solvers", () => {
  it.each(["exact", "lookahead", "deep"])(
    "%s guesses only when nothing is safe, and gives the true risk",
    (solver) => {
      let guesses = 0;
      const watch = (position, moves) => {
        const layouts = allLayouts(position);
        const risks = [...position.squares].map((number, at) =>
          number === COVERED ? layouts.filter((mines) => mines.has(at)).length / layouts.length : 1,
        );
        for (const { row, col, risk } of moves)
          expect(risk).toBeCloseTo(risks[row * position.width + col], 12);
        if (moves[0].risk === 0) return;
        guesses++;
        expect(risks).not.toContain(0);
        if (solver === "exact") expect(moves[0].risk).toBeCloseTo(Math.min(...risks), 12);
      };
      playGames(boardOf("5x3/4"), solver, 120, { watch });
      expect(guesses).toBeGreaterThan(100);
    },
  );

  it("win more with each step up", () => {
    const wins = SOLVER_NAMES.slice(0, 5).map((solver) =>
      winsOf(playGames(boardOf("10x10/20"), solver, 3000)),
    );
    expect(wins).toEqual([...new Set(wins)].sort((a, b) => a - b));
  });

  it.each([
    "1x9/2",
    "9x1/2",
    "1x1/0",
    "5x5/0",
    "5x5/24",
    "2x2/1",
    "31x2/12",
    "10x19/71",
    "9x9/60",
    "50x50/500",
    "200x200/6000",
  ])("play %s to its end with no error", (name) => {
    const board = boardOf(name);
    for (const solver of SOLVER_NAMES) {
      const games = playGames(board, solver, Math.min(60, Math.ceil(60_000 / (board.width * board.height))));
      expect(
        games.filter(({ outcome }) => outcome === "error"),
        solver,
      ).toEqual([]);
    }
  });

  it.each([
    [
      "exact",
      5000,
      ["exact:fifty=off", "exact:dead=off,third=0", "deep:fifty=off,endgame=off,lookahead=off"],
    ],
    ["lookahead", 300, ["exact:fifty=on,endgame=150,lookahead=on,learned=on"]],
  ])("play the games of %s with any options that come to the same", (preset, count, spellings) => {
    const gamesOf = (solver) => JSON.stringify(playGames(boardOf("12x12/32"), solver, count));
    const expected = gamesOf(preset);
    for (const spelled of spellings)
      expect([builtInSolver(spelled).revision, gamesOf(spelled) === expected], spelled).toEqual(["4", true]);
  });

  it("lose no games to the third ply on a sparse board", () => {
    const [on, off] = ["deep", "deep:third=0"].map((solver) => playGames(boardOf("10x10/6"), solver, 5000));
    expect(on).not.toEqual(off);
    expect(winsOf(on)).toBeGreaterThanOrEqual(winsOf(off) - 2);
  });

  it.each(SOLVER_NAMES)(
    "%s plays a game alike whatever it played before, with or without reasons",
    (solver) => {
      const inTurn = playGames(PRESETS.expert, solver, 40);
      const alone = inTurn.map((_, game) => {
        const layout = generateLayout(PRESETS.expert, { game });
        const match = new Match(layout);
        match.onMove = ({ reason }) => expect(reason).toMatch(/^start$|\w+ \w+/);
        match.begin(layout, { start: [0, 0], startIsSafe: true, game });
        return { outcome: match.play(createSolver(solver)), guesses: match.guesses, error: "" };
      });
      expect(alone).toEqual(inTurn);
    },
  );
});

describe("a match", () => {
  const firstCovered = (view) => {
    for (let at = 0; ; at++)
      if (view.at(Math.floor(at / view.width), at % view.width) === COVERED)
        return { row: Math.floor(at / view.width), col: at % view.width };
  };

  it("counts a mine under a square called safe as an error, never a loss", () => {
    const games = playGames(
      PRESETS.expert,
      { nextMoves: (view) => [{ ...firstCovered(view), risk: 0 }] },
      20,
    );
    for (const { outcome, error } of games)
      expect([outcome, error]).toEqual(["error", expect.stringMatching(/called safe/)]);
  });

  it("counts guesses alike for a solver that gives no risks", () => {
    const exact = createSolver("exact");
    const silent = {
      nextMoves: (view) => exact.nextMoves(view).map(({ row, col }) => ({ row, col })),
    };
    expect(playGames(PRESETS.expert, silent, 100)).toEqual(playGames(PRESETS.expert, "exact", 100));
  });

  it("gives a view from which nothing hidden can be reached", () => {
    const seen = [];
    const nextMoves = (view) => {
      seen.push(Reflect.ownKeys(view).sort().join(), view.openedRow(view.openedCount));
      return [firstCovered(view)];
    };
    playGames(PRESETS.beginner, { nextMoves }, 5);
    expect(new Set(seen)).toEqual(new Set(["height,isExact,risks,whatIf,width", -1]));
  });
});

describe("no-guess layouts", () => {
  it.each([
    ["9x9/10", "opening", 30],
    ["9x9/20", "safe", 10],
    ["30x16/99", "opening", 10],
    ["30x16/130", "opening", 3],
    ["30x30/240", "safe", 2],
    ["1x9/2", "any", 5],
  ])("of %s with %s are cleared by deduction alone", (name, firstClick, games) => {
    const board = boardOf(name);
    for (let game = 0; game < games; game++) {
      const start = [Math.min(3, board.height - 1), 0] as const;
      const layout = generateNoGuessLayout(board, { firstClick, start, game });
      const match = new Match(layout);
      match.begin(layout, { start, startIsSafe: true, game });
      expect([match.play(createSolver("exact")), match.guesses, layout.mined.filter(Boolean).length]).toEqual(
        ["won", 0, board.mines],
      );
    }
  });

  it("are refused where there is none", () => {
    expect(() => generateNoGuessLayout(boardOf("2x2/1"))).toThrow(/without a guess/);
  });
});
