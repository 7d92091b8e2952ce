import { Random } from "@sweeplab/core";
import { Network } from "@sweeplab/solver/stages";
import { describe, expect, it } from "vitest";
import { fitNetwork } from "../src/fit-network.js";

describe("a network's fit", () => {
  it("learns a bend that no weighted sum has, whatever the samples of a position share", () => {
    const random = new Random(4);
    const examples = Array.from({ length: 4000 }, () => {
      const shared = 10 * random.fraction();
      const samples = [0, 1].map(() => {
        const values = Float32Array.of(2 * random.fraction() - 1, random.fraction());
        return { values, target: shared + 0.05 * Math.abs(values[0]) };
      });
      return { samples, weight: 1 };
    });
    const network = new Network(
      2,
      Array.from({ length: 8 * 4 }, (_, at) => (at % 4 < 2 ? 2 * random.fraction() - 1 : 0)),
    );
    fitNetwork(network, examples, { epochs: 30, rate: 0.02, decay: 0 });
    const at = (x: number) => network.evaluate(Float64Array.of(x, 0.5));
    expect([at(-0.8) - at(0), at(0.8) - at(0)]).toEqual([expect.closeTo(0.04, 2), expect.closeTo(0.04, 2)]);
  });
});
