import { Random } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { Ridge } from "../src/ridge.js";

describe("ridge regression on rivals", () => {
  it("finds the true weights, whatever the rivals of a position share, and a penalty shrinks them", () => {
    const random = new Random(3);
    const ridge = new Ridge(2);
    for (let position = 0; position < 50; position++) {
      const shared = 100 * random.fraction();
      const rival = () => {
        const [a, b] = [random.fraction() + shared, random.fraction()];
        return { values: Float64Array.of(a, b), target: 2 * a - 3 * b + shared };
      };
      ridge.add({ samples: [rival(), rival(), rival()], weight: 1 });
    }
    expect(ridge.weights(0)).toEqual([expect.closeTo(2, 9), expect.closeTo(-3, 9)]);
    expect(Math.hypot(...ridge.weights(50))).toBeLessThan(1);
  });
});
