import { inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packColumn, unpackColumn } from "../src/tally/columns.js";
import { packGames, unpackGames } from "../src/tally/packed-games.js";

describe("a column", () => {
  it("gives back any whole numbers, and only as many as it holds", () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.nat(300), fc.maxSafeNat()), { minLength: 1 }), (numbers) => {
        expect(unpackColumn(packColumn(numbers), numbers.length)).toEqual(numbers);
        expect(() => unpackColumn(packColumn(numbers), numbers.length + 1)).toThrow();
      }),
      { seed: 2 },
    );
  });
});

describe("packed games", () => {
  it("are what the manual says", () => {
    const games = [
      { outcome: "lost", guesses: 2, wasSettled: false },
      { outcome: "won", guesses: 40, wasSettled: false },
      { outcome: "error", guesses: 0, wasSettled: false, error: "it hung" },
      { outcome: "won", guesses: 0, wasSettled: true },
    ] as const;
    const causes = [
      { game: 0, cause: "another", count: 1 },
      { game: 2, cause: "it hung", count: 1 },
    ];
    const packed = packGames(games, 0, causes);
    expect(packed.map((column) => [...inflateRawSync(Buffer.from(column, "base64"))])).toEqual([
      [8, 161, 1, 6, 7],
    ]);
    expect(unpackGames(packed, { first: 0, count: 4 }, causes)).toEqual(games);
  });

  it("round luck without moving its mean, even where it is far less than a step", () => {
    const count = 20_000;
    const luck = [0.001, -0.001, 0.3, -0.7, 0, 0, 0, 0, 0, 0];
    const clicks = { safe: 200, forced: 1, needless: 2, doomed: 3 };
    const audit = { clicks, estimated: 4, last: "doomed", excessRisk: 0, luck } as const;
    const packed = packGames(new Array(count).fill({ outcome: "lost", guesses: 1, audit }), 500, []);
    const audits = unpackGames(packed, { first: 500, count }, []).map((game) => game.audit);
    expect(audits[0]).toMatchObject({ clicks, estimated: 4, last: "doomed", excessRisk: 0 });
    for (const [term, value] of luck.entries())
      expect(Math.abs(audits.reduce((sum, one) => sum + one.luck[term], 0) / count - value)).toBeLessThan(
        0.0002,
      );
  });
});
