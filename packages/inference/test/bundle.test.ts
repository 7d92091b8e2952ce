import { fileURLToPath } from "node:url";
import { Rolldown } from "tsdown";
import { describe, expect, it } from "vitest";
import { enclose } from "../../../scripts/enclose.mjs";

async function bundle(source: string) {
  const input = fileURLToPath(new URL(`../src/${source}`, import.meta.url));
  const { output } = await Rolldown.build({ input, plugins: [enclose], write: false });
  return output[0].code;
}

describe("the bundle", () => {
  it("has the reasoner inside a function, and none of its assertions", async () => {
    const code = await bundle("reasoner.ts");
    expect(code).toMatch(/const \{ Reasoner \} = \(\(\) => \{/);
    expect(code).not.toMatch(/assert\(/);
  });

  it("fails where there is no reasoner to enclose", async () => {
    await expect(bundle("count/binomial.ts")).rejects.toThrow(/nothing to enclose/);
  });
});
