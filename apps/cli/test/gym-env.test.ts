import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findPythonWith } from "../../../test/programs.js";
import { CLI, ROOT } from "./run-cli.js";

const python = findPythonWith("gymnasium");

/** Runs a script of the repository with warnings as errors, since Gymnasium's checker mostly warns. */
function run(script: string, ...words: string[]) {
  const settings = { encoding: "utf8", timeout: 100_000 } as const;
  const done = spawnSync(python, ["-B", "-W", "error", join(ROOT, script), ...words], settings);
  expect(done.status, done.stderr).toBe(0);
  return done;
}

describe.skipIf(!python)("the Gymnasium example", () => {
  it.each(["Single", "Vector", "Processes"])("passes the tests of %s in gym_env_test.py", (name) => {
    expect(run("apps/cli/test/gym_env_test.py", name).stderr).toMatch(/^\.+\n-+\nRan \d+ tests.*\n\nOK\n$/);
  });

  it("checks itself and plays a game, as a script", () => {
    const { stdout } = run("examples/gym_env.py", process.execPath, CLI);
    expect(stdout).toMatch(/check_env passed\n(\d+ \w+ 0\.0\n)*\d+ \w+ -?1\.0\n$/);
  });

  it("has a benchmark", () => {
    const { stdout } = run("benchmarks/gym_speed.py", "--seconds", "0.5", "--only", "16 games");
    expect(stdout).toMatch(/16 games( +[\d,]+){3}%/);
  });
});
