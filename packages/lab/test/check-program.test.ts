import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, it } from "vitest";
import { findProgram, isRunning } from "../../../test/programs.js";
import { checkProgram } from "../src/index.js";
import { Examiner } from "../src/program/examiner.js";
import { COUNTING, planRounds } from "../src/program/script.js";
import { FAULTS, RIGHT_STYLES } from "./lab-programs.js";

const gcc = findProgram("gcc", "cc");
const python = findProgram("python3");
const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "sweeplab-lab-"));
const lab = join(folder, "lab");
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe.runIf(gcc).concurrent("the check of a C program", () => {
  beforeAll(() => {
    execFileSync(gcc, ["-o", lab, fixture("lab.c")]);
  });

  it.for(RIGHT_STYLES)("passes a right one: %s", async ([style, notes], { expect }) => {
    const report = await checkProgram(`${lab} ${style}`);
    expect([report.fault, report.notes.map(({ code }) => code)]).toEqual([null, notes]);
  });

  it.for(FAULTS)("finds %s as %s, caused by %s", async ([name, kind, cause, words], { expect }) => {
    // On a busy machine the usual seconds would run out before the later rounds, which some faults need.
    const limits = { timeout: kind === "hang" ? 2 : undefined, seconds: Number.POSITIVE_INFINITY };
    const { fault } = await checkProgram(`${lab} ${name}`, limits);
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

it.runIf(python)("finds no fault in the dialogues of a right Python program", async ({ expect }) => {
  const examiner = new Examiner(`"${python}" "${fixture("lab.py")}"`, 60);
  // It is slow to start, so every fourth dialogue of the first round must do.
  const dialogues = planRounds()[0]
    .filter((_, at) => at % 4 === 0)
    .map((plan) => plan(null));
  for (const dialogue of [COUNTING, ...dialogues]) expect((await examiner.play(dialogue)).fault).toBeNull();
});

it.runIf(python)("gives a square on one line to a program that reads it so", async ({ expect }) => {
  const examiner = new Examiner(`"${python}" "${fixture("lab.py")}" one-line`, 60);
  const { fault } = await examiner.begin(COUNTING);
  expect([fault, examiner.inputOf(COUNTING)]).toEqual([null, "0\n4 5\n4 5\n-1 -1\n"]);
});

it("plans a dialogue for every number of bombs", ({ expect }) => {
  const counts = new Set(
    planRounds()
      .flat()
      .map((plan) => plan(null).bombs),
  );
  expect(counts).toEqual(new Set(Array(101).keys()));
});
