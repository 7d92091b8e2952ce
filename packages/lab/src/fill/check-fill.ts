// Checks a student's own `openAt` against the engine's, call by call, and then times and traces it.
import type { FillTrace, MineMap, Square } from "@sweeplab/core";
import { rightClick } from "../click.js";
import { type Cause, type Finding, HANG_SECONDS, signRows } from "../fault.js";
import { planTrials, type Trial } from "./boards.js";
import { diagnose, HINT_FOR_ENDLESS } from "./diagnose.js";
import { type JudgedCall, judgeCall } from "./judge.js";
import { OwnFill } from "./own-fill.js";
import type { Timing } from "./timing.js";

/** A square to open on a map. */
export interface Opening {
  readonly map: MineMap;
  readonly at: Square;
}

export interface FillFinding extends Finding, Opening {
  /** Where in the student's code it threw. */
  readonly frames: readonly string[];
  /** What it did there, step by step. Null where it hung, or its process died. */
  readonly trace: FillTrace | null;
}

export interface FillReport extends Timing {
  readonly boards: number;
  readonly calls: number;
  /** Null if it is right. Only then is it timed. */
  readonly fault: FillFinding | null;
  /** On the opening that was asked for. Null where it hung or died, or the opening is huge and no order is needed. */
  readonly trace: FillTrace | null;
}

/** Tracing an opening of this many squares takes about two seconds. */
const QUICKLY_TRACED = 100_000;
/** After a fault, no call begins later than this. Only a fill that overflows and prints in every call takes so long. */
const EVIDENCE_SECONDS = 5;

/** It goes on past a fault, since the diagnosis needs more than one example. Each call starts from the right board. */
async function judgeTrials(fill: OwnFill, trials: readonly Trial[]): Promise<JudgedCall[]> {
  const all: JudgedCall[] = [];
  let deadline = Number.POSITIVE_INFINITY;
  for (const { map, squares } of trials) {
    let before = map;
    for (const square of squares) {
      const judged = await judgeCall(fill, before, square);
      all.push(judged);
      if (judged.fault) deadline = Math.min(deadline, performance.now() + 1000 * EVIDENCE_SECONDS);
      if (fill.isStopped || performance.now() > deadline) return all;
      before = rightClick(before, square).after;
    }
  }
  return all;
}

async function traceOf(fill: OwnFill, { map, at }: Opening): Promise<FillTrace | null> {
  return fill.isStopped ? null : fill.ask("trace", map, at).catch(() => null);
}

/** A call that is right when it is a module's first owes its fault to the calls before it. */
async function causeOfState(
  load: () => Promise<OwnFill>,
  { before, square, call }: JudgedCall,
): Promise<Cause | null> {
  if (call === null) return null;
  const fresh = await load();
  const { fault } = await judgeCall(fresh, before, square).finally(() => fresh.close());
  const text =
    "This call is right if it is the first. So something is kept from an earlier one, such as a variable outside openAt.";
  return fault === null ? { code: "kept-state", text } : null;
}

async function findingOf(
  fill: OwnFill,
  all: readonly JudgedCall[],
  load: () => Promise<OwnFill>,
): Promise<FillFinding | null> {
  const faulty = all.find(({ fault }) => fault !== null);
  if (!faulty?.fault) return null;
  const { fault, call } = faulty;
  const opening = { map: faulty.before, at: faulty.square };
  return {
    ...fault,
    ...opening,
    square: faulty.square,
    expected: signRows(rightClick(faulty.before, faulty.square).after),
    cause: (await causeOfState(load, faulty)) ?? diagnose(faulty, all),
    hint: call === null ? HINT_FOR_ENDLESS : null,
    printed: call?.printed ? call.printed.trimEnd().split("\n") : undefined,
    frames: call?.thrown?.frames ?? [],
    trace: await traceOf(fill, opening),
  };
}

export interface FillCheckOptions {
  /** How long a call may take. */
  readonly timeoutSeconds?: number;
  /** Whether even a huge opening is to be traced. */
  readonly needsOrder?: boolean;
}

/** `asked` is checked after the seeded boards, and is where the fill is timed and traced. */
export async function checkFill(
  path: string,
  asked: Opening,
  options: FillCheckOptions = {},
): Promise<FillReport> {
  const { timeoutSeconds = HANG_SECONDS, needsOrder = false } = options;
  const load = (): Promise<OwnFill> => OwnFill.load(path, timeoutSeconds);
  const fill = await load();
  try {
    const trials = [...planTrials(), { map: asked.map, squares: [asked.at] }];
    const all = await judgeTrials(fill, trials);
    const fault = await findingOf(fill, all, load);
    // Timing comes first, since a fill that has met a traced board is compiled for that too.
    const timing = fault
      ? { nanosecondsPerSquare: null, ranOut: false }
      : await fill.ask("time", asked.map, asked.at);
    const tried = new Set(all.map(({ before }) => before));
    const boards = trials.filter(({ map }) => tried.has(map)).length;
    const isQuick = timing.ranOut || rightClick(asked.map, asked.at).count <= QUICKLY_TRACED;
    const trace = needsOrder || isQuick ? await traceOf(fill, asked) : null;
    return { boards, calls: all.length, fault, ...timing, trace };
  } finally {
    fill.close();
  }
}
