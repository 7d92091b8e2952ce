import fc from "fast-check";
import { expect, it } from "vitest";
import { oddsFields } from "../src/odds-json.js";

it("writes the odds as JSON.stringify does", () => {
  const risk = fc.oneof(fc.constantFrom(Number.NaN, 0, 1, 1 / 3), fc.double({ min: 0, max: 1 }));
  const grids = fc
    .integer({ min: 1, max: 6 })
    .chain((width) => fc.array(fc.array(risk, { minLength: width, maxLength: width }), { minLength: 1 }));
  fc.assert(
    fc.property(grids, fc.boolean(), (probabilities, exact) => {
      const fields = oddsFields(probabilities[0].length, Float64Array.from(probabilities.flat()), exact);
      expect(`{${fields}}`).toBe(JSON.stringify({ probabilities, exact }));
    }),
    { seed: 2 },
  );
});
