import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, onTestFinished, vi } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.js");

/** The commands run in a folder of their own, which goes when the test file is done. */
export const folder = mkdtempSync(join(tmpdir(), "sweeplab-test-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export const fixture = (name: string) => join(ROOT, "apps/cli/test/fixtures", name);
export const read = (name: string) => readFileSync(join(folder, name), "utf8");

export function write(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return name;
}

type Options = { input?: string | Uint8Array; env?: NodeJS.ProcessEnv };

const wordsOf = (command: string | string[]) => (typeof command === "string" ? command.split(" ") : command);

/** Each thread compiles the solvers anew, which is most of a short run. Tests of threads name their number. */
function onOneThread(words: string[]) {
  const isRun = /^(simulate|compare|sweep)$/.test(words[0]);
  const isPlaced = words.some((word) => /^--(workers|queue)|agent:/.test(word));
  return isRun && !isPlaced ? [words[0], "--workers", "1", ...words.slice(1)] : words;
}

const settings = ({ env }: Options) => ({
  cwd: folder,
  env: { ...process.env, SWEEPLAB_DATA: join(folder, "data"), ...env },
});

/** Runs the built command to its end, as a user would through pipes. */
export function runCli(command: string | string[], options: Options = {}) {
  const limits = { encoding: "utf8", maxBuffer: 1 << 28, timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...onOneThread(wordsOf(command))], {
    ...settings(options),
    ...limits,
    input: options.input,
  });
  return { status, stdout, stderr };
}

export function runJson(command: string | string[], options: Options & { status?: number } = {}) {
  const { status, stdout, stderr } = runCli([...wordsOf(command), "--json"], options);
  expect(status, stderr).toBe(options.status ?? 0);
  return JSON.parse(stdout);
}

/** Starts the command, and gathers what it prints. It is killed when the test ends. */
export function startCli(command: string | string[], options: Options = {}) {
  const child = spawn(process.execPath, [CLI, ...wordsOf(command)], settings(options));
  const run = { child, stdout: "", stderr: "", ended: new Promise((resolve) => child.on("close", resolve)) };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].on("data", (text) => {
      run[name] += text;
    });
  }
  onTestFinished(() => void child.kill("SIGKILL"));
  return run;
}

/** Waits until a check stops throwing. */
export function until(check: () => unknown) {
  return vi.waitFor(check, { timeout: 60_000, interval: 25 });
}

export function untilLines(name: string, lines: number) {
  return until(() => expect(read(name).split("\n").length).toBeGreaterThan(lines));
}

/** Writes a model that shuns the squares which the built-in one likes. */
export function writeContraryModel(name: string) {
  const model = JSON.parse(readFileSync(join(ROOT, "packages/solver/test/fixtures/model-v1.json"), "utf8"));
  model.lookahead.output = model.lookahead.output.map((weight) => -20 * weight);
  return write(name, JSON.stringify(model));
}

/** A result without its times, which are all that may differ from run to run. */
export function timeless(result: unknown) {
  return JSON.parse(JSON.stringify(result, (key, value) => (key.endsWith("Seconds") ? undefined : value)));
}
