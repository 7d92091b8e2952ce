// Runs on threads. They take the path that the commands take, and return what those print as JSON.
import { type Board, checked, type DealOptions, type Size, type Square } from "@sweeplab/core";
import type { Progress, RunKind, RunRequest } from "@sweeplab/experiment";
import { MAX_GAMES, MAX_THREADS, MAX_TIMEOUT_SECONDS, MOST_MINE_COUNTS } from "@sweeplab/experiment/limits";
import type { CompareResult, SimulateResult, SweepResult } from "@sweeplab/report/json";
import * as z from "zod";
import { board, callback, dealOptions, size, solverName, square, whole } from "./checks.js";

interface RunOptions extends DealOptions {
  readonly games?: number;
  /** How many threads. By default, one a core. Also how many processes an agent has, by default one. */
  readonly workers?: number;
  /** How many seconds your own solver may take over a turn. */
  readonly timeout?: number;
  /** How many seconds an agent may take to start. */
  readonly startup?: number;
  /** Has the referee grade every click, and takes the luck out of the figures. */
  readonly audit?: boolean;
  /** Joins the digest of your own solvers, to tell their versions apart. */
  readonly revision?: string;
  /** Ends the run early. The result then holds the games that were finished. */
  readonly signal?: AbortSignal;
  /** Called before the first game, and after each batch. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface SimulateOptions extends RunOptions {
  readonly board?: Board;
  /** A built-in solver, the path of a module, `exec:COMMAND` or `agent:COMMAND`. */
  readonly solver?: string;
}

export interface CompareOptions extends RunOptions {
  readonly board?: Board;
  /** The baseline, and then those to set against it. The path of a run file stands for its solvers, and brings its boards. */
  readonly solvers: readonly string[];
  readonly untilSignificant?: boolean;
}

export interface SweepOptions extends Omit<RunOptions, "start"> {
  /** A lone size or preset plays a range of mine counts. A list plays each board's own mine count, unless `mines` or `density` is given. So does `start: "all"`. */
  readonly board?: Size | Board | readonly (Size | Board)[];
  readonly mines?: readonly number[];
  /** Mines as percentages of the squares, rounded. */
  readonly density?: readonly number[];
  /** `"all"` gives a result for each square. */
  readonly start?: Square | "all";
  readonly solvers?: readonly string[];
}

const SECONDS = "a number of seconds, up to a day";
const seconds = z.number(SECONDS).positive(SECONDS).max(MAX_TIMEOUT_SECONDS, SECONDS).optional();
const everyRun = {
  ...dealOptions,
  noGuess: z.boolean("true or false").optional(),
  games: whole(1, MAX_GAMES).optional(),
  workers: whole(1, MAX_THREADS).optional(),
  timeout: seconds,
  startup: seconds,
  audit: z.boolean("true or false").optional(),
  revision: z.string("text").optional(),
  signal: z.instanceof(AbortSignal, { error: "an AbortSignal" }).optional(),
  onProgress: callback<RunOptions["onProgress"]>().optional(),
};

function listOf<T>(item: z.ZodType<T>, least: number, most: number, wanted: string): z.ZodType<T[]> {
  return z.array(item, wanted).min(least, wanted).max(most, wanted);
}

/** A union whose message names the part that is wrong, as that of `z.union` does not. */
function listOr<List, Other>(list: z.ZodType<List>, other: z.ZodType<Other>): z.ZodType<List | Other> {
  return z.unknown().transform((value, context) => {
    const { data, error } = (Array.isArray(value) ? list : other).safeParse(value);
    for (const { message, path } of error?.issues ?? []) context.addIssue({ code: "custom", message, path });
    return data as List | Other;
  });
}

function sweptList<T>(item: z.ZodType<T>, noun: string): z.ZodType<T[]> {
  return listOf(item, 1, MOST_MINE_COUNTS, `a list of 1 to ${MOST_MINE_COUNTS} ${noun}`);
}

const PERCENTAGE = "a percentage from 0 to 100";
const percentage = z.number(PERCENTAGE).min(0, PERCENTAGE).max(100, PERCENTAGE);
const sweptBoard = size.extend({ mines: whole().optional() });

const SCHEMAS = {
  simulate: z.strictObject(
    { ...everyRun, board: board.optional(), solver: solverName.optional() },
    "an object",
  ),
  compare: z.strictObject(
    {
      ...everyRun,
      board: board.optional(),
      solvers: listOf(solverName, 2, Infinity, "a list of two or more solvers"),
      untilSignificant: z.boolean("true or false").optional(),
    },
    "an object with solvers",
  ),
  sweep: z.strictObject(
    {
      ...everyRun,
      board: listOr(sweptList(sweptBoard, "boards"), sweptBoard).optional(),
      mines: sweptList(whole(), "mine counts").optional(),
      density: sweptList(percentage, "percentages").optional(),
      start: listOr(square, z.literal("all", '[row, col] or "all"')).optional(),
      solvers: listOf(solverName, 1, Infinity, "a list of solvers").optional(),
    },
    "an object",
  ),
};

async function run<Result>(kind: RunKind, given: unknown): Promise<Result> {
  const options = checked<z.output<(typeof SCHEMAS)[RunKind]>>(SCHEMAS[kind], given, "options");
  const named = "solver" in options && options.solver !== undefined && { solvers: [options.solver] };
  // Loaded late, so that a program that only uses the engine loads no thread pool.
  const { launchRun, namesRunFile, planPairing, planRun } = await import("@sweeplab/experiment");
  const { toJson, withNames } = await import("@sweeplab/report");
  const request: RunRequest = { ...options, ...named, kind };
  const { solvers = [] } = request;
  const isPairing = kind === "compare" && solvers.some(namesRunFile);
  const plan = isPairing ? await planPairing({ ...request, solvers }) : planRun(request);
  return toJson(withNames(await launchRun(plan, options))) as Result;
}

/** One solver's win rate. */
export function simulate(options: SimulateOptions = {}): Promise<SimulateResult> {
  return run("simulate", options);
}

/** Several solvers on the same boards, each paired with the first. */
export function compare(options: CompareOptions): Promise<CompareResult> {
  return run("compare", options);
}

/** Win rates across mine counts, densities, boards or start squares. */
export function sweep(options: SweepOptions = {}): Promise<SweepResult> {
  return run("sweep", options);
}
