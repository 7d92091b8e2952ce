import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { isRunning } from "../../../test/programs.js";
import { CLI, ROOT, read, runCli, runJson, startCli, until, write } from "./run-cli.js";

const OPEN_AT = join(ROOT, "packages/lab/test/fixtures/open-at.mjs");

/** Several run at once, so that the others need not wait for the one that hangs. */
async function resultOf(words: string[], env = {}) {
  const run = startCli([...words, "--json"], { env });
  const status = await run.ended;
  return { status, ...JSON.parse(run.stdout || JSON.stringify({ stderr: run.stderr })) };
}

describe("lab --check", () => {
  it("passes sweeplab's own lab, and says so when its time ran out", () => {
    const command = `"${process.execPath}" "${CLI}" lab`;
    const { status, stdout } = runCli(["lab", "--check", command, "--seconds", "0.001"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/is right so far: no fault in 39 dialogues.*\n.*before all 229 .*--seconds/);
  });

  it("tells in JSON how much of the check was played", () => {
    expect(runJson(["lab", "--check", "exit 3"], { status: 1 })).toMatchObject({
      command: "exit 3",
      ok: false,
      dialogues: 39,
      plannedDialogues: 229,
      fault: { kind: "crash" },
    });
  });

  it("shows a crash, with what it said and a line that replays it", () => {
    const { status, stdout } = runCli(["lab", "--check", "echo no memory >&2; exit 3"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /exit status 3.*It printed:\n {2}no memory\n.*printf '%s\\n' 0 -1 -1 .*\| \(echo/s,
    );
  });

  it.each([
    ["--check ./absent", /Cannot start \.\/absent: .*not found/],
    [`--check ${write("lab.c", "int main() {}")}`, /Cannot start lab\.c: .*denied.*compiled program/],
    [["--check", "sh absent.sh"], /Cannot start sh absent\.sh/],
    ["--check true --seed 1", /--seed does not go with --check/],
    ["--json", /--json is for checking a program/],
  ])("refuses %s", (flags, message) => {
    const { status, stderr } = runCli(["lab", ...(typeof flags === "string" ? flags.split(" ") : flags)]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  it("takes its program with it when it is killed", async () => {
    const { child } = startCli(["lab", "--check", "echo $$ > pid; exec sleep 100", "--timeout", "100"]);
    await until(() => expect(read("pid")).toMatch(/\d\n/));
    child.kill("SIGKILL");
    await until(() => expect(isRunning(read("pid").trim())).toBe(false));
  });
});

describe("fill --fill FILE", () => {
  it("traces the example as it does the built-in recursion, and times it", () => {
    const example = join(ROOT, "examples/open-at.ts");
    const { ok, fills } = runJson(["fill", "--board", "12x9/6", "--fill", example, "--fill", "recursive"]);
    expect([ok, fills[0].order, fills[0].peakOf, fills[0].nanosecondsPerSquare > 0]).toEqual([
      true,
      fills[1].order,
      "calls",
      true,
    ]);
    // The example makes a call for a number too, where ours does not.
    expect([0, 1]).toContain(fills[0].peak - fills[1].peak);
  });

  it("gives a loop the rim of its opening for a peak", () => {
    const words = ["fill", "--board", "9x1/0", "--at", "0,4", "--fill", OPEN_AT, "--fill", "stack"];
    expect(runJson(words, { env: { SWITCH: "loop" } }).fills[0]).toMatchObject({
      ok: true,
      peak: 2,
      peakOf: "rim",
    });
  });

  it("passes a recursion that overflows only on a huge opening", () => {
    const { status, stdout } = runCli(["fill", "--board", "200x200/0", "--fill", OPEN_AT, "--fill", "stack"]);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/is right.*no fault\..*mjs ran out of call stack/s),
    ]);
  });

  it("shows both boards, and a call that gives the wrong one", async () => {
    const { status, stdout } = runCli(["fill", "--fill", OPEN_AT], { env: { SWITCH: "four" } });
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/2 XX222 +2 XXX22 +2 --\*--.*four neighbours/s),
    ]);
    const [code] = /const squares.*openAt\(.*?\);/s.exec(stdout);
    const { openAt } = await import("@sweeplab/core");
    expect(new Function("openAt", code.replace("openAt(", "return openAt("))(openAt)).toBe(9);
  });

  it("finds each fault, and its cause", async () => {
    const faults = {
      wraps: { kind: "wrong-board", cause: { code: "missed-bound" } },
      mixed: { kind: "wrong-board", cause: { code: "board-size" } },
      "short-list": { kind: "wrong-board", cause: null, map: { width: 64 } },
      unmarked: { kind: "crash", cause: { code: "endless-recursion" } },
      "keeps-total": { kind: "wrong-count", cause: { code: "kept-state" } },
      "bomb-is-1": { kind: "wrong-count", square: [0, 0] },
      throws: {
        kind: "crash",
        printed: ["about to fail"],
        stack: expect.arrayContaining([expect.stringMatching(/open-at\.mjs:\d+/)]),
      },
      exits: { kind: "crash", cause: null },
      endless: { kind: "hang", square: [0, 4] },
    };
    const results = await Promise.all(
      Object.keys(faults).map((name) =>
        resultOf(
          ["fill", "--fill", OPEN_AT, "--fill", "stack", "--timeout", name === "endless" ? "3" : "60"],
          { SWITCH: name },
        ),
      ),
    );
    expect(results.map(({ status, fills }) => [status, fills[0].fault])).toMatchObject(
      Object.values(faults).map((fault) => [1, fault]),
    );
  });

  it.each([
    ["--fill absent.ts", /--fill must be one of recursive, .*no file "absent\.ts"/],
    [`--fill ${write("none.mjs", "export const open = 1;")}`, /exports no function openAt/],
    [`--fill ${write("broken.ts", "export function openAt( {")}`, /Cannot use broken\.ts.*broken\.ts:1/],
    ["--timeout 1", /--timeout does not go with/],
  ])("refuses %s", (flags, message) => {
    const { status, stderr } = runCli(`fill ${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});
