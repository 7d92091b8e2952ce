import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findProgram } from "../../../test/programs.js";
import { ROOT, read, runCli, runJson, write } from "./run-cli.js";

const python = findProgram("python3");
const example = (kind: string, name: string) => `${kind}:${python} -B ${join(ROOT, "examples", name)}`;
const using = (solver: string, command: string) => [...command.split(" "), "--solver", solver];

/** A class of the course's shape. It is strict about how it is called, prints as it goes, and only guesses. */
const CLASS = `import random
class MinesweeperAI:
    def __init__(self, height=8, width=8):
        self.unseen = {(row, col) for row in range(height) for col in range(width)}
    def add_knowledge(self, cell, count):
        print("told", end=" ")
        self.unseen.remove(cell)
    def make_safe_move(self):
        return None
    def make_random_move(self):
        return random.choice(sorted(self.unseen))
`;

describe.skipIf(!python)("a program with state and randomness", () => {
  it.each([
    ["stateful.py", () => example("exec", "stateful.py")],
    ["cs50_adapter.py", () => `${example("exec", "cs50_adapter.py")} ${write("mine.py", CLASS)}`],
  ])("such as %s repeats on any number of threads, and solve replays it", (_, solverOf) => {
    const solver = solverOf();
    const sweep = "sweep --board 5x4 --mines 3,4 --games 40 --audit";
    const [one, two] = [1, 2].map(
      (workers) => runJson(using(solver, `${sweep} --workers ${workers}`)).results,
    );
    const outline = ({ signature, errors, repeats }) => [signature, errors, repeats];
    expect(two.map(outline)).toEqual(one.map(({ signature }) => [signature, 0, true]));
    const [game] = one[1].audit.examples.needless;
    const { outcome, moves } = runJson(using(solver, `solve --board 5x4/4 --game ${game} --audit`));
    expect([outcome, moves.at(-1).grade]).toEqual(["lost", "needless"]);
  });

  it("has its risk and its reason shown by solve", () => {
    const { stdout } = runCli(using(example("exec", "stateful.py"), "solve --board 5x4/4 --game 3"));
    // Its rough risk is 4 mines in 19 squares, which is not the true one.
    expect(stdout).toMatch(/2\. open \S+ +risk 21\.1% +a square at random/);
  });
});

describe.skipIf(!python)("the example of an agent that only guesses", () => {
  const agent = example("agent", "guess_agent.py");

  it("wins as exact does, and takes no risk beyond the least", () => {
    const { results, pairs } = runJson([
      "compare",
      "exact",
      agent,
      ..."--board beginner --games 1000 --audit".split(" "),
    ]);
    const [exact, own] = results;
    expect(own).toMatchObject({ errors: 0, repeats: true, noGuessWins: exact.noGuessWins });
    expect(own.audit).toMatchObject({ clicks: { needless: 0, doomed: 0 }, excessRisk: expect.closeTo(0, 6) });
    // They differ only in which of the safest squares they take.
    expect(pairs[0].onlyA + pairs[0].onlyB).toBeLessThan(20);
  });

  it("has its guesses, and no other moves, among a run's positions", () => {
    const { guesses } = runJson(
      using(agent, "simulate --board beginner --games 50 --positions guesses.jsonl"),
    );
    expect(read("guesses.jsonl").trim().split("\n")).toHaveLength(guesses);
  });

  it("wins every no-guess game, with no turn to take", () => {
    const result = runJson(using(agent, "simulate --board beginner --games 50 --no-guess"));
    expect(result).toMatchObject({ wins: 50, guesses: 0 });
  });
});
