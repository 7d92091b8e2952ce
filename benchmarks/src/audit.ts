// What `--audit` costs, how many games it saves, and whether its intervals and its early stops can be trusted.
import { fileURLToPath } from "node:url";
import { type Board, PRESETS, withCommas } from "@sweeplab/core";
import {
  ALPHA,
  type Executor,
  type Interval,
  planRun,
  playRun,
  type RunRequest,
  type RunResult,
  ThreadPool,
} from "@sweeplab/experiment";
import { SOLVER_NAMES } from "@sweeplab/solver";
import { medianAndRange, printTable } from "./measure.js";
import { play, SEED } from "./runs.js";

/** Beginner's size at Expert's density, where a game is quick and has as many guesses. */
const SMALL: Board = { width: 9, height: 9, mines: 17 };
const GAMES_A_SEED = 1000;
const LIAR: string = fileURLToPath(new URL("../solvers/liar.mjs", import.meta.url));
const TWIN: string = fileURLToPath(new URL("../solvers/twin.mjs", import.meta.url));

/** A win rate or a difference, with its plain interval and its luck-adjusted one. */
interface Figures {
  readonly value: number;
  readonly plain: Interval;
  readonly adjusted?: Interval | null;
}

/** Each solver's win rate, and then each pair's difference. */
function figuresOf({ results, pairs }: RunResult): Figures[] {
  return [
    ...results.map((each) => ({ value: each.winRate, plain: each.interval, adjusted: each.audit?.interval })),
    ...pairs.map((each) => ({
      value: each.difference,
      plain: each.interval,
      adjusted: each.adjusted?.interval,
    })),
  ];
}

function namesOf(solvers: readonly string[]): string[] {
  return [...solvers, ...solvers.slice(1).map((name) => `${solvers[0]} against ${name}`)];
}

/** The plain variance over the adjusted one. */
function saving({ plain, adjusted }: Figures): string {
  return adjusted ? (((plain[1] - plain[0]) / (adjusted[1] - adjusted[0])) ** 2).toFixed(2) : "";
}

async function benchSaving(executor: Executor, games: number): Promise<void> {
  const solvers = ["exact", ...SOLVER_NAMES.filter((name) => name !== "exact")];
  const columns: string[][] = [];
  for (const board of Object.values(PRESETS)) {
    const run = await play({ kind: "compare", solvers, board, games, audit: true }, executor);
    columns.push(figuresOf(run).map(saving));
  }
  printTable(
    `Times less variance than the plain estimate, over ${withCommas(games)} games`,
    ["Estimate", ...Object.keys(PRESETS)],
    namesOf(solvers).map((name, at) => [name, ...columns.map((column) => column[at])]),
  );
}

async function benchCost(executor: Executor, rounds: number): Promise<void> {
  const rows: string[][] = [];
  for (const [solver, games] of Object.entries({ exact: 4096, lookahead: 1024, deep: 128 })) {
    const { spec } = planRun({ kind: "simulate", solvers: [solver], seed: SEED });
    const cost = async (audit: boolean): Promise<number> =>
      (await executor.play(spec, { deal: 0, first: 0, count: games, audit })).tallies[0].cpuMicros;
    const ratios: number[] = [];
    for (let round = -3; round < 3 * rounds; round++) ratios.push((await cost(true)) / (await cost(false)));
    rows.push([solver, medianAndRange(ratios.slice(3))]);
  }
  printTable(
    `CPU with the audit over CPU without, on Expert: the median of ${3 * rounds} rounds, and their range`,
    ["Solver", "Ratio"],
    rows,
  );
}

async function overSeeds(executor: Executor, seeds: number, request: RunRequest): Promise<RunResult[]> {
  const runs: RunResult[] = [];
  for (let seed = 2; seed < 2 + seeds; seed++)
    runs.push(await playRun({ ...planRun({ board: SMALL, audit: true, seed, ...request }), executor }));
  return runs;
}

/** The truth is taken to be the plain figure over all the seeds, which the adjustment has no part in. */
function coverageRow(name: string, found: readonly Figures[]): string[] {
  const truth = found.reduce((sum, { value }) => sum + value, 0) / found.length;
  const covering = found.filter(({ adjusted }) => adjusted && adjusted[0] <= truth && truth <= adjusted[1]);
  return [name, `${(100 * truth).toFixed(2)}%`, `${((100 * covering.length) / found.length).toFixed(1)}%`];
}

async function benchCoverage(executor: Executor, seeds: number): Promise<void> {
  const honest = ["exact", "pairs", "lookahead"];
  const request: RunRequest = { kind: "compare", solvers: [...honest, LIAR], games: GAMES_A_SEED };
  const bySeed = (await overSeeds(executor, seeds, request)).map(figuresOf);
  const ofEachSeed = (at: number): Figures[] => bySeed.map((figures) => figures[at]);
  printTable(
    `How often the 95% interval covers, over ${seeds} seeds of ${withCommas(GAMES_A_SEED)} games`,
    ["Estimate", "Over all seeds", "Covered"],
    namesOf([...honest, "a liar"]).map((name, at) => coverageRow(name, ofEachSeed(at))),
  );
}

async function benchStopping(executor: Executor, seeds: number): Promise<void> {
  // The end of a batch, so that the test looks there too.
  const games = 3072;
  const equals = await overSeeds(executor, seeds, {
    kind: "compare",
    solvers: ["pairs", TWIN],
    games,
    untilSignificant: true,
  });
  const stops = equals.filter(({ ending }) => ending === "significant").length;
  console.log(
    `Between equals, ${stops} of ${seeds} sequential tests stopped within ${withCommas(games)} games. Up to ${100 * ALPHA}% may.\n`,
  );
}

export async function benchAudit(games: number, seeds: number, rounds: number, only: string): Promise<void> {
  const [one, all] = [new ThreadPool(1), new ThreadPool()];
  if ("cost".includes(only)) await benchCost(one, rounds);
  if ("saving".includes(only)) await benchSaving(all, games);
  if ("coverage".includes(only)) await benchCoverage(all, seeds);
  if ("stopping".includes(only)) await benchStopping(all, seeds);
  await Promise.all([one.close(), all.close()]);
}
