import { dealOf, Game, generateLayout, InputError, positionRows, Random } from "@sweeplab/core";
import { describe, expect, it, vi } from "vitest";
import { generateNoGuessLayout, NoGuessDealer } from "../../analysis/src/no-guess/generate.js";
import { trueGrader } from "../../analysis/test/true-grade.js";
import { allLayouts } from "../../inference/test/brute-force.js";
import { Environment } from "../src/environment.js";

const SMALL = { width: 4, height: 4, mines: 3 };

function serve(board = SMALL, options = {}, serving = {}) {
  const environment = new Environment(dealOf(board, options), serving);
  return (request: unknown) =>
    JSON.parse(environment.answer(typeof request === "string" ? request : JSON.stringify(request)));
}

function trueRisks(game: Game) {
  const position = game.position();
  const layouts = allLayouts(position);
  return [...position.squares].map((number, at) =>
    number >= 0 ? null : layouts.filter((mines) => mines.has(at)).length / layouts.length,
  );
}

/** Opens what brute force proves safe, for as long as it proves anything. */
function openProved(game: Game) {
  while (game.status === "playing") {
    const safe = trueRisks(game).indexOf(0);
    if (safe < 0) return;
    game.open(Math.floor(safe / game.width), safe % game.width);
  }
}

/** Plays squares on a game of our own, and grades them by brute force. */
function trueGrades(game: Game, open: [number, number][]) {
  return open.flatMap(([row, col]) => {
    if (game.status !== "playing" || game.faceAt(row, col) !== "covered") return [];
    const grade = trueGrader(game.position())(row * game.width + col);
    game.open(row, col);
    return grade;
  });
}

describe("an environment", () => {
  it.each([false, true])("plays interleaved games with the grades of brute force (odds: %s)", (hasOdds) => {
    const ask = serve(SMALL, { seed: 5 }, { odds: hasOdds });
    const random = new Random(2);
    const seen = new Set();
    for (const first of [0, 40, 2 ** 53 - 40]) {
      const ids = Array.from({ length: 40 }, (_, at) => first + at);
      const own = new Map(ids.map((id) => [id, new Game(generateLayout(SMALL, { seed: 5, game: id }))]));
      for (const game of own.values()) game.open(0, 0);
      for (let { games } = ask({ reset: ids }); games.length > 0; ) {
        for (const { id, rows, outcome, probabilities } of games) {
          const game = own.get(id);
          expect([rows, outcome ?? "playing"]).toEqual([positionRows(game.position()), game.status]);
          expect(probabilities?.flat()).toEqual(
            hasOdds ? trueRisks(game).map((risk) => risk && expect.closeTo(risk, 9)) : undefined,
          );
          seen.add(outcome);
        }
        const moves = games
          .filter(({ outcome }) => outcome === null)
          .map(({ id }) => ({ id, open: [0, 1].map(() => [random.below(4), random.below(4)]) }));
        ({ games } = ask({ moves }));
        expect(games.map(({ grades }) => grades)).toEqual(
          moves.map(({ id, open }) => trueGrades(own.get(id), open)),
        );
        for (const grade of games.flatMap(({ grades }) => grades)) seen.add(grade);
      }
    }
    expect(seen).toEqual(new Set([null, "won", "lost", "safe", "forced", "needless", "doomed"]));
  });

  it("plays all the moves that brute force proves, and leaves only the guesses", () => {
    const ask = serve(SMALL, { firstClick: "any" }, { guessesOnly: true });
    const random = new Random(2);
    const seen = new Set();
    for (let id = 0; id < 150; id++) {
      const game = new Game(generateLayout(SMALL, { firstClick: "any", game: id }));
      game.open(0, 0);
      let [reply] = ask({ reset: [id] }).games;
      for (let turn = "reset"; ; turn = "move") {
        openProved(game);
        expect([reply.rows, reply.outcome ?? "playing"]).toEqual([
          positionRows(game.position()),
          game.status,
        ]);
        expect(reply.probabilities.flat()).toEqual(
          trueRisks(game).map((risk) => risk && expect.closeTo(risk, 9)),
        );
        seen.add(`${game.status} after a ${turn}`);
        if (game.status !== "playing") break;
        const open = [[random.below(4), random.below(4)]];
        [reply] = ask({ moves: [{ id, open }] }).games;
        expect(reply.grades).toEqual(trueGrades(game, open));
      }
    }
    expect(seen.size).toBe(6);
  });

  it("plays one game twice over, under ids of the caller's own", () => {
    const ask = serve({ width: 4, height: 3, mines: 2 });
    const { games } = ask({ reset: [0, { id: 7, game: 0 }, { id: 1, game: 0 }] });
    expect(games).toEqual([0, 7, 1].map((id) => ({ ...games[0], id })));
    expect(ask({ moves: [{ id: 7, open: [[1, 2]] }] }).games[0].outcome).toBe("lost");
    expect(ask({ moves: [{ id: 1, open: [] }] }).games).toMatchObject([games[2]]);
  });

  const good = { id: 0, open: [[0, 2]] };
  it.each([
    ["", /not JSON/, "not-json"],
    ["null", /must be \{"reset"/],
    [{}, /either/],
    [{ reset: [0], moves: [good] }, /either/],
    [{ reset: [5, -1] }, /reset\[1\] must be a game's index/],
    [{ reset: [{ id: 5 }] }, /reset\[0\] must be .*"game":index/],
    [{ reset: new Array(40_000).fill(5) }, /At most 32,768/, "too-many-games"],
    [{ moves: [good, { id: 1, open: [[0]] }] }, /moves\[1\].open\[0\] must be \[row,col\]/],
    [{ moves: [good, { id: 1, open: [[3, 0]] }] }, /3,0 is off the 4x3 board/, "off-board"],
    [{ moves: [good, { id: 5, open: [] }] }, /Game 5 is not in play/, "game-not-in-play"],
    [{ moves: [good, good] }, /named twice/, "game-named-twice"],
  ])("refuses bad line %#, and changes nothing", (line, cause, code = "invalid-value") => {
    const ask = serve({ width: 4, height: 3, mines: 2 });
    const { games } = ask({ reset: [0, 1], unknown: true });
    expect(ask(line)).toEqual({ error: expect.stringMatching(cause), code });
    expect(ask({ moves: [0, 1].map((id) => ({ id, open: [] })) })).toMatchObject({ games });
    expect(ask({ moves: [{ id: 5, open: [] }] })).toHaveProperty("error");
  });

  it("restarts a game, and takes no move in one that has ended", () => {
    const ask = serve({ width: 4, height: 3, mines: 2 });
    const begun = ask({ reset: [0] });
    ask({ moves: [good] });
    expect(ask({ reset: [0] })).toEqual(begun);
    expect(ask({ moves: [{ id: 0, open: [[1, 2]] }] }).games[0].outcome).toBe("lost");
    expect(ask({ moves: [good] }).error).toMatch(/not in play/);
  });

  it("changes nothing if one layout of a reset cannot be found", () => {
    const ask = serve(SMALL, { noGuess: true });
    const { games } = ask({ reset: [0] });
    const found = generateNoGuessLayout(SMALL, { game: 1 });
    vi.spyOn(NoGuessDealer.prototype, "layout")
      .mockReturnValueOnce(found)
      .mockThrowOnce(new InputError("no-guess-not-found", SMALL, "None found."));
    expect(ask({ reset: [{ id: 0, game: 1 }, 2] }).code).toBe("no-guess-not-found");
    expect(ask({ moves: [{ id: 0, open: [] }] })).toMatchObject({ games });
  });

  it("tells of a game that its start square lost", () => {
    const ask = serve({ width: 2, height: 1, mines: 2 }, { firstClick: "any" }, { odds: true });
    expect(ask({ reset: [0] }).games).toMatchObject([
      { rows: ["HH"], outcome: "lost", probabilities: [[1, 1]] },
    ]);
  });

  it("drops the game that has waited longest, once it is full", () => {
    const ask = serve({ width: 1500, height: 1500, mines: 900_000 });
    const isInPlay = (id: number) => "games" in ask({ moves: [{ id, open: [] }] });
    ask({ reset: [0, 1, 2] });
    isInPlay(0);
    ask({ reset: [2, 3] });
    expect([0, 1, 2, 3].map(isInPlay)).toEqual([true, false, true, true]);
  });

  it("marks estimates, where a position is too entangled to count", () => {
    const board = { width: 24, height: 24, mines: 140 };
    const { mined } = generateLayout(board);
    const ask = serve(board, {}, { odds: true });
    const lattice = [...mined.keys()]
      .map((at) => [Math.floor(at / 24), at % 24])
      .filter(([row, col]) => row % 2 === 1 && col % 2 === 1 && !mined[row * 24 + col]);
    expect(ask({ reset: [0] }).games[0].exact).toBe(true);
    // Each click on such a position costs a count's whole budget, so the lattice is left at the first of them.
    let game = ask({ moves: [{ id: 0, open: lattice.slice(0, 1) }] }).games[0];
    expect(game).not.toHaveProperty("estimated");
    for (let at = 1; game.exact; at++) game = ask({ moves: [{ id: 0, open: [lattice[at]] }] }).games[0];
    const [{ grades, estimated }] = ask({ moves: [{ id: 0, open: lattice.slice(-1) }] }).games;
    expect([grades.length, estimated]).toEqual([1, [true]]);
  });
});
