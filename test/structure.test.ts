import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const dependenciesOf = (folder: string) => JSON.parse(read(`${folder}/package.json`)).dependencies ?? {};

/** Each workspace, and those that it may depend on. Biome holds its imports to its manifest. */
const MAY_IMPORT = {
  "packages/core": [],
  "packages/inference": ["core"],
  "packages/solver": ["core", "inference"],
  "packages/analysis": ["core", "inference", "solver"],
  "packages/play": ["core", "solver", "analysis"],
  "packages/formats": ["core"],
  "packages/experiment": ["core", "solver", "analysis", "play"],
  "packages/report": ["core", "experiment"],
  "packages/library": ["core", "solver", "analysis", "play", "formats", "experiment", "report"],
  "apps/cli": ["core", "solver", "analysis", "play", "formats", "experiment", "report"],
  "apps/web": ["core", "solver", "analysis", "play", "formats"],
};

describe("the workspaces", () => {
  it.each(Object.entries(MAY_IMPORT))("%s depends only on what lies below it", (folder, allowed) => {
    const workspaces = Object.keys(dependenciesOf(folder)).filter((name) => name.startsWith("@sweeplab/"));
    expect(workspaces.sort()).toEqual(allowed.map((name) => `@sweeplab/${name}`).sort());
  });

  it("have the runtime dependencies of the published package, and those that it bundles", () => {
    // Nearly every command needs these, and their many files take longer to load than all of ours.
    const isBundled = (name: string) => /^(@sweeplab|zod$|@exodus\/bytes$|@noble\/hashes$)/.test(name);
    // The web app is bundled with all that it needs.
    const all = Object.keys(MAY_IMPORT)
      .filter((folder) => folder !== "apps/web")
      .flatMap((folder) => Object.entries(dependenciesOf(folder)));
    const listed = (entries) => [...new Set(entries.filter(([name]) => !isBundled(name)).map(String))].sort();
    expect(listed(all)).toEqual(listed(Object.entries(dependenciesOf("."))));
  });

  it("have a lockfile that names no registry", () => {
    expect(read("pnpm-lock.yaml")).not.toMatch(/tarball:/);
  });
});
