import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { folder, ROOT, runCli, runJson, write } from "./run-cli.js";

const LEAST_RISK = join(ROOT, "examples/least-risk.ts");
const LOOK_AHEAD = join(ROOT, "examples/look-ahead.ts");
const BEGINNER = ["--board", "beginner", "--games", "60"];

function writeAll(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    write(name, text);
  }
}

describe("a guess rule", () => {
  it("that asks exact for its guess plays the games of exact, audited or not", () => {
    const rule = write(
      "as-exact.mjs",
      `import { createSolver } from "sweeplab";
      const exact = createSolver("exact");
      export default { guess: async (view) => exact.nextMoves(view)[0] };`,
    );
    const { results } = runJson(["compare", "exact", rule, LEAST_RISK, "--games", "300", "--audit"]);
    const [exact, same, least] = results;
    expect([same.noGuessWins, least.noGuessWins]).toEqual([exact.noGuessWins, exact.noGuessWins]);
    expect([same.wins, same.guesses, same.signature]).toEqual([exact.wins, exact.guesses, exact.signature]);
    expect(least.audit.clicks).toMatchObject({ needless: 0, doomed: 0, forced: least.guesses });
    expect([least.errors, least.repeats, least.impossibleLuck]).toEqual([0, true, false]);
    expect(least.audit.excessRisk).toBeCloseTo(0, 9);
    expect(runJson(["simulate", "--solver", LEAST_RISK, "--games", "300", "--workers", "2"]).signature).toBe(
      least.signature,
    );
  });

  it("that looks ahead is under 30 lines, and beats the least risk", () => {
    expect(readFileSync(LOOK_AHEAD, "utf8").trim().split("\n").length).toBeLessThan(30);
    const board = ["--board", "6x6/8", "--games", "4000", "--audit"];
    expect(runJson(["compare", LEAST_RISK, LOOK_AHEAD, ...board]).pairs[0].verdict).toBe("b");
  });

  it("has the proved moves played for it, with their reasons, in solve and analyze", () => {
    const rule = write("never.ts", "export default { guess(): never { throw new Error('asked'); } };");
    const { outcome, moves } = runJson(["solve", "--board", "beginner", "--no-guess", "--solver", rule]);
    expect([outcome, moves[1].risk]).toEqual(["won", 0]);
    expect(moves[1].reason).toMatch(/^the \d at/);
    const input = "1HHH\nHHHH\n";
    expect(runJson(["analyze", "-", "--mines", "1", "--solver", rule], { input }).best.risk).toBe(0);
    expect(runJson(["analyze", "-", "--mines", "2", "--solver", LEAST_RISK], { input }).best).toMatchObject({
      row: 0,
      col: 2,
      risk: 0.25,
    });
  });

  it("is told what is wrong with its guess, and stops the run though proofs win some games", () => {
    const rule = write(
      "wrong.mjs",
      "let turn = 0; export const guess = () => [7, [0, 0], [9, 0], [[1, 1]]][turn++ % 4];",
    );
    const { games, errorCauses } = runJson(["simulate", "--solver", rule, "--board", "beginner"], {
      status: 1,
    });
    expect(games).toBeLessThan(200);
    expect(errorCauses.map(({ cause }) => cause).sort()).toEqual([
      "the guess 0,0 is open already",
      "the guess is no [row, col] or {row, col}: it is 7",
      expect.stringMatching(/^the guess is no .* it is \[/),
      "the move 9,0 is off the board",
    ]);
  });

  it("is not taken for one where the module also has nextMoves", () => {
    const both = write(
      "both.mjs",
      "export default { guess: () => [0, 0], nextMoves: (view) => [[0, view.risks().indexOf(0)]] };",
    );
    expect(runJson(["solve", write("row.txt", ".*."), "--solver", both]).moves[1].reason).toBe(
      "no reason given",
    );
  });

  it("cannot reach the layout from its view, and leaves no file behind", () => {
    const spy = write(
      "spy.mjs",
      `export function guess(view) {
        const kinds = Reflect.ownKeys(view).map((key) => typeof view[key]);
        throw new Error([...new Set(kinds)].sort().join());
      }`,
    );
    mkdirSync(join(folder, "tmp"));
    const env = { TMPDIR: join(folder, "tmp") };
    expect(runJson(["solve", "--solver", spy], { status: 1, env }).error).toMatch(/: function,number$/);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  });
});

describe("a module in TypeScript", () => {
  it("imports as a TypeScript project does, and sweeplab without installing it", () => {
    writeAll({
      "a project/package.json": '{"type":"commonjs"}',
      "a project/tsconfig.json": '// With a comment.\n{"compilerOptions":{"paths":{"@/*":["./src/*"]}}}',
      "a project/src/weights.json": '{"width": 9}',
      "a project/src/kind.ts": "export enum Kind { First = 2 } export interface Shape { width: number }",
      "a project/src/tools/index.ts": "export const here: string = import.meta.url;",
      "a project/src/old.cjs": "module.exports = require('./weights.json');",
      "a project/src/mine.ts": `\ufeffimport { analyze, COVERED, type View } from "sweeplab";
        import { hint } from "sweeplab/engine";
        import { Kind, Shape } from "./kind.js";
        import { here } from "./tools";
        import old from "./old.cjs";
        import weights from "@/weights.json";
        const shape: Shape = await Promise.resolve(weights);
        export default class {
          constructor(private readonly kind = Kind.First) {}
          guess(view: View) {
            const facts = [this.kind, COVERED, shape.width, old.width, here.split("/").at(-2), analyze(view).safe.length];
            return { ...hint(view), reason: facts.join() };
          }
        }`.replaceAll("\n", "\r\n"),
    });
    const { moves } = runJson(["solve", "--solver", "a project/src/mine.ts"]);
    expect(moves.find(({ risk }) => risk > 0).reason).toBe("2,-1,9,9,tools,0");
  });

  it("gets its project's own version of sweeplab, if it has one", () => {
    writeAll({
      "pinned/node_modules/sweeplab/package.json": '{"type":"module","exports":"./old.js"}',
      "pinned/node_modules/sweeplab/old.js": "export const COVERED = 'old';",
      "pinned/src/mine.ts": 'import { COVERED } from "sweeplab"; export const guess = () => COVERED;',
    });
    expect(runJson(["solve", "--solver", "pinned/src/mine.ts"], { status: 1 }).error).toMatch(/it is "old"/);
  });

  it("has its exceptions and its syntax errors pointed at its own lines", () => {
    const types = "interface Wide {\n  a: number;\n\n  b: number;\n}\n";
    const throws = write(
      "throws.ts",
      `${types}export function guess(view: any): Wide {\n  return view.no.such;\n}`,
    );
    expect(runCli(["solve", "--solver", throws]).stderr).toMatch(
      /TypeError.*\n +at .*throws\.ts:7:18\)\nerror/,
    );
    const broken = runCli(["simulate", "--solver", write("broken.ts", `${types}const = 1;`)]);
    expect(broken).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error.*broken\.ts:6:7: Expected/),
    });
  });
});

describe("a module's options", () => {
  const teller = write(
    "teller.ts",
    `export default ({ weight = 0.5, on = false, name = "" }) =>
      ({ guess: (view) => ({ row: 0, col: 1, reason: JSON.stringify([weight, on, name]) }) });`,
  );
  const told = (name) => runJson(["solve", write("square.txt", ".*\n.."), "--solver", name]).moves[1].reason;

  it("reach it as numbers, booleans and text", () => {
    expect(told(teller)).toBe('[0.5,false,""]');
    expect(told(`./${teller}:weight=-3e-1, on=true,name=a,b:c`)).toBe('[-0.3,true,"a,b:c"]');
  });

  it("make one solver each, in one compare", () => {
    const names = ["margin=0", "margin=0.2"].map((options) => `${LOOK_AHEAD}:${options}`);
    const { results } = runJson(["compare", ...names, "--games", "30"]);
    expect(results.map(({ solver }) => solver)).toEqual(names);
    expect(results[0].revision).not.toBe(results[1].revision);
    expect(results[0].signature).not.toBe(results[1].signature);
  });

  it.each([
    [`${teller}:wieght=1`, "it has no option wieght. It reads weight, on, name."],
    [`${LEAST_RISK}:weight=1`, "weight would be ignored"],
    [`${teller}:weight`, '"weight" is not written as name=value'],
    [`${teller}:on=1,on=2`, "on is given twice"],
  ])("are refused in %s", (name, message) => {
    expect(runCli(["simulate", "--solver", name, ...BEGINNER])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("a newcomer's module", () => {
  const FIRST_COVERED = `(view) => { const at = view.risks().findIndex((risk) => risk < 1); return [Math.floor(at / view.width), at % view.width]; }`;
  const run = (solver) => runCli(["simulate", "--solver", solver, ...BEGINNER]);

  it("may be a default export that was compiled to CommonJS, with a switch written as in Python", () => {
    const compiled = write(
      "compiled.cjs",
      `Object.defineProperty(exports, "__esModule", { value: true });
      exports.default = ({ fails = true }) => ({ guess: fails ? () => "no" : ${FIRST_COVERED} });`,
    );
    expect([run(`${compiled}:fails=False`).status, run(compiled).status]).toEqual([0, 1]);
  });

  it("is told what to write, if it exports the rule itself or is no module", () => {
    expect(run(write("bare.mjs", `export default ${FIRST_COVERED};`)).stderr).toMatch(
      /not with a view.*export default \{ guess/,
    );
    expect(run(write("bot.py", "print(1)")).stderr).toMatch(/exec:python3/);
  });

  it("is shown a rejection that it did not await", () => {
    const floating = write(
      "floating.mjs",
      `export const newGame = () => void Promise.reject(new Error("forgotten"));
      export const guess = ${FIRST_COVERED};`,
    );
    expect(run(floating).stderr).toMatch(/forgotten\n.*floating.mjs:1/);
  });
});
