import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { BUILT_IN_MODEL, builtInSolver, digestOf, readModel, writeModel } from "../src/index.js";

const released = readFileSync(new URL("fixtures/model-v1.json", import.meta.url));
const edited = (change) => {
  const json = JSON.parse(String(released));
  change(json);
  return Buffer.from(JSON.stringify(json, null, 2));
};

describe("a model's file", () => {
  it("of version 1 opens with all that chooses moves, and is written back as version 2", () => {
    const model = readModel(released);
    expect([model.name, digestOf(model), model.lookahead.length]).toEqual([
      "self-play",
      "1dfd990d8b70",
      32 * 43,
    ]);
    const { winChance: _, ...kept } = JSON.parse(String(released));
    expect(JSON.parse(writeModel(model))).toEqual({ ...kept, version: 2 });
  });

  it("of version 2 is written back as it was", () => {
    const file = readFileSync(new URL("fixtures/model-v2.json", import.meta.url));
    expect(JSON.parse(writeModel(readModel(file)))).toEqual(JSON.parse(String(file)));
  });

  it("has a digest that follows its weights, and not their order, its name or its encoding", () => {
    const digest = digestOf(readModel(released));
    const reordered = edited((json) =>
      Object.assign(json, {
        name: "other",
        quickScore: Object.fromEntries(Object.entries(json.quickScore).reverse()),
      }),
    );
    expect(digestOf(readModel(Buffer.from(`\ufeff${reordered}`, "utf16le")))).toBe(digest);
    expect(digestOf(readModel(edited((json) => json.lookahead.doubt[3]++)))).not.toBe(digest);
  });

  it.each([
    [(json) => delete json.thirdPly["next.doubt"], /thirdPly.next.doubt must be a weight/],
    [(json) => Object.assign(json.quickScore, { luck: 1 }), /quickScore has the unknown key "luck"/],
    [
      (json) => json.lookahead.bias.pop(),
      /model.lookahead.bias must be a list whose length is a multiple of 4/,
    ],
    [(json) => json.lookahead.doubt.pop(), /model.lookahead.doubt must be a list of 32 weights/],
    [(json) => json.lookahead.fresh.fill("x", 3), /model.lookahead.fresh\[3\] must be a weight, not "x"/],
    [(json) => Object.assign(json, { version: 3 }), /version must be 1 or 2/],
  ])("is refused with its fault, case %#", (change, cause) => {
    expect(() => readModel(edited(change))).toThrow(cause);
  });

  it("that is no JSON is refused with its path and the place of the fault", () => {
    const load = () => builtInSolver("deep:model=cut.json", () => readModel(released.subarray(0, 35)));
    expect(load).toThrow(expect.objectContaining({ code: "unusable-model", data: { path: "cut.json" } }));
    expect(load).toThrow(/"cut.json" cannot be loaded: model must be JSON: .* position 35/);
  });

  it("joins the revision of a solver that is given it", () => {
    const other = readModel(edited((json) => json.thirdPly["guess.correction"]++));
    const paths = [];
    const { revision, options } = builtInSolver(
      "deep:model=My,File=1.json,third=2",
      (path) => paths.push(path) && other,
    );
    expect([paths, revision, options.third]).toEqual([
      ["My,File=1.json"],
      `${builtInSolver("deep").revision}+${digestOf(other)}`,
      2,
    ]);
    expect(builtInSolver("deep:model=same", () => BUILT_IN_MODEL)).toEqual(builtInSolver("deep"));
  });
});
