import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { runCli, runJson } from "./run-cli.js";

// A refactoring leaves these as they are. A solver that plays otherwise needs a higher revision with its new signatures.
describe("a solver plays as its revision did", () => {
  it.each([
    ["random", "1", "1d9d37c9f1d5fed8", "a1593c1793da4c6f"],
    ["single", "1", "ab8c8f697c1919c9", "c0c3ea98a8b9100b"],
    ["pairs", "1", "4b94d35555f248ea", "1576056fca434ee7"],
    ["exact", "2", "74b3ef5c79cef61d", "829b4b42505ea8a0"],
    ["lookahead", "4", "c68ca053ede6784e", "9b2a10992d654bf6"],
    ["deep", "4", "22535fd71bba2fe0", "7a4c8a359d508239"],
  ])("%s", (solver, revision, expert, small) => {
    const results = ["--games 300", "--board 10x10/22 --first-click opening --games 300"].map((flags) =>
      runJson(`simulate --solver ${solver} ${flags}`),
    );
    expect([results[0].revision, ...results.map(({ signature }) => signature)]).toEqual([
      revision,
      expert,
      small,
    ]);
  });
});

// These never change: a seed keeps its layouts, drawn or repaired.
describe("no-guess layouts are as they were released", () => {
  it.each([
    ["--board expert --first-click opening --games 3", "ab39ec25a37e68cc"],
    ["--board 30x16/130", "ccfa06beeac4383a"],
    ["--board 30x30/240 --first-click opening", "761856328b48d6eb"],
  ])("%s", (flags, digest) => {
    expect(
      createHash("sha256")
        .update(runCli(`generate --no-guess ${flags}`).stdout.replace(/^Start: .*\n/gm, ""))
        .digest("hex")
        .slice(0, 16),
    ).toBe(digest);
  });
});
