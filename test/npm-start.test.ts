import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

it("runs the command in its own process, so that no signal has to be passed on", () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "sweeplab-start-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    "pnpm-lock.yaml": "",
    "node_modules/.pnpm/lock.yaml": "",
    "node_modules/.bin/turbo": "#!/bin/sh\n",
    "dist/cli.js":
      "console.log(JSON.stringify([process.pid, process.cwd(), ...process.argv.slice(2)])); process.exitCode = 130;",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: 0o755 });
  }
  const script = join(root, "scripts/run.mjs");
  cpSync(new URL("../scripts/run.mjs", import.meta.url), script);
  const env = { ...process.env, INIT_CWD: join(root, "dist") };
  const { pid, status, stdout } = spawnSync(process.execPath, [script, "start", "a b"], {
    env,
    encoding: "utf8",
  });
  expect([status, JSON.parse(stdout)]).toEqual([130, [pid, env.INIT_CWD, "a b"]]);
});
