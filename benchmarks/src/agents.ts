import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Environment } from "@sweeplab/arena/environment";
import { dealOf, PRESETS, withCommas } from "@sweeplab/core";
import { launchRun, planRun } from "@sweeplab/experiment";
import * as shlex from "shlex";
import { cpuMillis, cpuMillisOfCommand, medianAndRange, printTable } from "./measure.js";
import { BATCH, POLICIES, type Policy, type ServedGame } from "./policies.js";
import { SEED } from "./runs.js";

const board = PRESETS.beginner;

/** What a training loop sends to `env`, and what comes of it. */
interface Script {
  readonly lines: string[];
  games: number;
  turns: number;
  wins: number;
}

/** Keeps a batch of games in play until so many turns were taken, and then plays those to their end. */
function scriptOf({ choose, guessesOnly }: Policy, turns: number): Script {
  const environment = new Environment(dealOf(board, { seed: SEED }), { guessesOnly });
  const script: Script = { lines: [], games: 0, turns: 0, wins: 0 };
  const ask = (request: object): ServedGame[] => {
    const line = JSON.stringify(request);
    script.lines.push(line);
    const reply: { games: ServedGame[] } | { error: string } = JSON.parse(environment.answer(line));
    if ("error" in reply) throw new Error(reply.error);
    script.wins += reply.games.filter(({ outcome }) => outcome === "won").length;
    return reply.games.filter(({ outcome }) => outcome === null);
  };
  let inPlay: ServedGame[] = [];
  while (script.turns < turns || inPlay.length > 0) {
    if (script.turns < turns)
      inPlay.push(...ask({ reset: Array.from({ length: BATCH - inPlay.length }, () => script.games++) }));
    script.turns += inPlay.length;
    inPlay = ask({ moves: inPlay.map((game) => ({ id: game.id, open: choose(game) })) });
  }
  return script;
}

function nodeCommand(path: string, ...words: string[]): string {
  return shlex.join([process.execPath, fileURLToPath(new URL(path, import.meta.url)), ...words]);
}

/** A whole run, by the CPU time of this process, which leaves out the agent's. */
async function agentMillis(policy: string, { games, wins }: Script, audit: boolean): Promise<number> {
  const solvers = [`agent:${nodeCommand("./policy-agent.js", policy)}`];
  const began = cpuMillis();
  const plan = planRun({ kind: "simulate", board, seed: SEED, games, solvers, audit, timeout: 60 });
  const [result] = (await launchRun(plan, {})).results;
  if (result.wins !== wins || result.errors > 0) throw new Error("The agent and env played different games.");
  return cpuMillis() - began;
}

/** The whole command, with its replies going down a pipe. `cat` is counted too. */
function envMillis(path: string, ...flags: string[]): number {
  const command = nodeCommand("../../dist/cli.js", "env", "--board=beginner", `--seed=${SEED}`, ...flags);
  return cpuMillisOfCommand(`${command} <${shlex.join([path])} | cat`, "env");
}

export async function benchAgents(turns: number, rounds: number, only: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "sweeplab-bench-"));
  const path = join(folder, "script.jsonl");
  const rows: string[][] = [];
  try {
    for (const [name, policy] of Object.entries(POLICIES).filter(([name]) => name.includes(only))) {
      const script = scriptOf(policy, turns);
      writeFileSync(path, `${script.lines.join("\n")}\n`);
      const flags = policy.guessesOnly ? ["--guesses-only"] : [];
      const times: number[][] = [];
      while (times.length < rounds) {
        const agent = [await agentMillis(name, script, false), await agentMillis(name, script, true)];
        times.push([...agent, envMillis(path, ...flags), envMillis(path, ...flags, "--odds")]);
      }
      rows.push([
        name,
        ...times[0].map((_, at) => medianAndRange(times.map((round) => script.turns / round[at]))),
      ]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable(
    `Thousands of Beginner turns a second of sweeplab's CPU time, at batch ${BATCH}, over ${withCommas(turns)} turns: ` +
      `the median of ${rounds} rounds, and their range`,
    ["A turn opens", "agent:", "with --audit", "env", "with --odds"],
    rows,
  );
}
