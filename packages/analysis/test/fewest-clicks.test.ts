import { readFileSync } from "node:fs";
import {
  applyClick,
  Game,
  generateLayout,
  layoutOf,
  neighbours,
  PRESETS,
  squareOf,
  threeBV,
} from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sharedCases } from "../../../test/shared.js";
import { readLayout } from "../../formats/src/index.js";
import { layoutFigures } from "../src/index.js";

const layoutFrom = (...rows) =>
  layoutOf(
    { width: rows[0].length, height: rows.length },
    Uint8Array.from(rows.join(""), (sign) => +(sign === "*")),
  );

/** The greedy method's clicks, the slow way: it plays each chord on a copy of the game, to see what it clears. */
function greedyClicks(layout, order) {
  let game = new Game(layout);
  let clicks = 0;
  const isMine = ([row, col]) => layout.mined[row * layout.width + col] === 1;
  const left = (state) => threeBV(layout, state.position());
  const chorded = (square) => {
    const next = game.clone();
    const flags = neighbours(layout, ...square).filter(
      (near) => isMine(near) && next.faceAt(...near) !== "flag",
    );
    const cost = 1 + flags.length + Math.sign(next.open(...square));
    for (const mine of flags) next.mark(...mine, "flag");
    next.chord(...square);
    return { next, cost, premium: left(game) - left(next) - cost };
  };
  const safe = order.filter((square) => !isMine(square));
  while (game.status === "playing") {
    const numbers = safe.filter((square) => neighbours(layout, ...square).some(isMine));
    const [best] = numbers.map(chorded).sort((a, b) => b.premium - a.premium);
    const clears = (square) => {
      const next = game.clone();
      next.open(...square);
      return left(next) < left(game);
    };
    if (best?.premium >= 0) [game, clicks] = [best.next, clicks + best.cost];
    else clicks += Math.sign(game.open(...safe.find(clears)));
  }
  return clicks;
}

describe("the fewest clicks", () => {
  it("are real ones that win, and no more than the greedy method's from any corner", () => {
    const side = fc.integer({ min: 1, max: 6 });
    const property = fc.property(side, side, fc.nat(), (width, height, seed) => {
      const layout = generateLayout(
        { width, height, mines: Math.floor((width * height) / 5) },
        { seed, firstClick: "any" },
      );
      const { fewestClicks, fewestClicksPlay } = layoutFigures(layout);
      const game = new Game(layout);
      expect([fewestClicksPlay.filter((click) => applyClick(game, click)).length, game.status]).toEqual([
        fewestClicks,
        "won",
      ]);
      const squares = Array.from(layout.mined, (_, at) => squareOf(layout, at));
      const [down, across] = [seed & 1 ? 1 : -1, seed & 2 ? 1 : -1];
      const byRows = ([r, c], [row, col]) => down * (r - row) || across * (c - col);
      const byColumns = ([r, c], [row, col]) => across * (c - col) || down * (r - row);
      expect(fewestClicks).toBeLessThanOrEqual(
        greedyClicks(layout, squares.sort(seed & 4 ? byRows : byColumns)),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("win an Expert layout in far fewer than its 3BV", () => {
    const layout = generateLayout(PRESETS.expert, { seed: 2 });
    const game = new Game(layout);
    const { fewestClicksPlay } = layoutFigures(layout);
    expect([fewestClicksPlay.every((click) => applyClick(game, click)), game.status]).toEqual([true, "won"]);
    expect(fewestClicksPlay.length).toBeLessThan(0.8 * threeBV(layout));
  });

  const GREEDY = {
    "old-arbiter": 140,
    "lost-arbiter": 114,
    "clone-096": 82,
    "clone-097": 94,
    "clone-2007": 88,
  };
  const real = sharedCases("replays").filter(({ file }) => file.startsWith("expert-"));
  it.skipIf(real.length === 0).each(real)(
    "of $file are no more than the greedy method's best",
    ({ file, path }) => {
      const { fewestClicks } = layoutFigures(readLayout(readFileSync(path)));
      expect(fewestClicks).toBeLessThanOrEqual(GREEDY[file.slice("expert-".length, -4)]);
    },
  );
});

it.each([
  [["...", ".*.", "..."], 0, 1, 5],
  [["..*..", "..*..", "..*.."], 2, 0, 2],
  [["...*.*.", "...*.*."], 1, 2, 5],
  [["**"], 0, 0, 0],
])("counts the openings, islands and clicks of %j", (rows, openings, islands, fewestClicks) => {
  expect(layoutFigures(layoutFrom(...rows))).toMatchObject({ openings, islands, fewestClicks });
});
