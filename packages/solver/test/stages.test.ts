import { viewOfPosition } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { allLayouts, perfectWins, positionOf } from "../../inference/test/brute-force.js";
import { builtInSolver, StagedSolver } from "../src/index.js";

const PLAIN = "exact:lookahead=on,threats=off";

// Exhaustive search says what each square wins. The last column is the same solver without the stage.
describe("each stage finds a best square that is missed without it", () => {
  // biome-ignore format: one position a line
  it.each([
    ["unavoidable 50/50s", ["001H", "222H", "HH31", "HHHH"], 5, "exact:fifty=on", [3, 2], "exact"],
    ["the endgame", ["02H3H", "02HHH", "012HH"], 4, "exact:endgame=150", [2, 4], "exact"],
    ["the look-ahead", ["001H2H", "1133HH", "1H2HHH"], 5, `${PLAIN},dead=off`, [2, 5], "exact"],
    ["dead squares", ["002HH", "113H3", "HH2HH"], 4, `${PLAIN},candidates=1`, [2, 3], `${PLAIN},candidates=1,dead=off`],
    ["threats", ["112HH1", "HH3HHH", "112HHH"], 5, "exact:lookahead=on", [1, 5], PLAIN],
    ["the learned score", ["02HHH", "02HHH", "012HH"], 4, "exact:lookahead=on,learned=on", [0, 3], "exact:lookahead=on"],
    ["deep's third ply", ["001HH", "123HH", "HHHHH"], 4, "deep:endgame=off", [2, 3], "deep:endgame=off,third=0"],
    ["the narrowed search", ["1H2H1", "1HHHH", "12HHH", "1HHHH", "HHHHH"], 6, "lookahead:narrow=500", [0, 1], "lookahead:narrow=0"],
    ["deep's larger endgames", ["2HHHH", "HHHHH", "HHHHH"], 4, "deep", [1, 3], "lookahead"],
  ])("%s", (_, rows, mines, solver, square, without) => {
    const position = positionOf(rows, mines);
    const layouts = allLayouts(position);
    const [chosen, missed] = [solver, without].map((name) => new StagedSolver(builtInSolver(name)).nextMoves(viewOfPosition(position))[0]);
    const winsOf = ({ row, col }) => perfectWins(position, layouts, row * position.width + col);
    expect([chosen.row, chosen.col, winsOf(chosen)]).toEqual([...square, perfectWins(position, layouts)]);
    expect(winsOf(missed)).toBeLessThan(winsOf(chosen));
  });
});
