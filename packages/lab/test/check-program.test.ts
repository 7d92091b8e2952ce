import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, it } from "vitest";
import { findProgram, isRunning } from "../../../test/programs.js";
import { checkProgram } from "../src/index.js";
import { FAULTS, RIGHT_STYLES } from "./lab-programs.js";

const gcc = findProgram("gcc", "cc");
const folder = mkdtempSync(join(tmpdir(), "sweeplab-lab-"));
const lab = join(folder, "lab");
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe.runIf(gcc).concurrent("the check of a C program", () => {
  beforeAll(() => {
    execFileSync(gcc, ["-o", lab, fileURLToPath(new URL("fixtures/lab.c", import.meta.url))]);
  });

  it.for(RIGHT_STYLES)("passes a right one: %s", async ([style, notes], { expect }) => {
    const report = await checkProgram(`${lab} ${style}`);
    expect([report.fault, report.notes.map(({ code }) => code)]).toEqual([null, notes]);
  });

  it.for(FAULTS)("finds %s as %s, caused by %s", async ([name, kind, cause, words], { expect }) => {
    const { fault } = await checkProgram(`${lab} ${name}`, kind === "hang" ? 2 : undefined);
    expect([fault?.kind, fault?.cause?.code ?? null]).toEqual([kind, cause]);
    expect(`${fault.text} ${fault.cause?.text} ${JSON.stringify(fault.input)}`).toMatch(words);
  });

  it("gives an input that ends with the faulty screen, where the layout is always the same", async ({
    expect,
  }) => {
    const { fault } = await checkProgram(`${lab} four`);
    const run = (...switches) => spawnSync(lab, switches, { input: fault.input, encoding: "utf8" }).stdout;
    const lastScreen = (output) => output.match(/(?<=^\d )\S{10}$/gm).slice(-20, -10);
    expect([lastScreen(run("four")), lastScreen(run()), fault.isRepeatable]).toEqual([
      fault.actual,
      fault.expected,
      true,
    ]);
  });

  it("does not call a layout repeatable that follows the clock", async ({ expect }) => {
    const { fault } = await checkProgram(`${lab} numbers-four clock`);
    expect([fault.cause.code, fault.isRepeatable]).toEqual(["four-neighbours", false]);
  });

  it("ends what a program leaves running", async ({ expect }) => {
    const pids = join(folder, "pids");
    await checkProgram(`sleep 100 & echo $! >> ${pids}; ${lab} no-header`);
    const left = readFileSync(pids, "utf8").trim().split("\n");
    await expect.poll(() => [left[0], left.at(-1)].filter(isRunning), { timeout: 30_000 }).toEqual([]);
  });
});
