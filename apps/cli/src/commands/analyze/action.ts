import {
  coveredPosition,
  EFFORTS,
  examine,
  examineStarts,
  type Findings,
  isEffort,
  withTrueRisk,
} from "@sweeplab/analysis";
import { InputError, isValid, messageOf, type Position } from "@sweeplab/core";
import { idleSettings, type SolverSpec, slipsOf, solverSpec, ThreadPool } from "@sweeplab/experiment";
import { type ReadPositionOptions, readPosition } from "@sweeplab/formats";
import { DEFAULT_SOLVER } from "@sweeplab/solver";
import { READING_FLAGS, readBrought } from "../../brought.js";
import { EXIT } from "../../exit.js";
import { hasColour, note, printJson, printPieces } from "../../output.js";
import {
  BOARD_FLAGS,
  dealFor,
  flag,
  isOn,
  type RequestOf,
  readRequest,
  refuseFlags,
  square,
  text,
  timeout,
} from "../../request.js";
import { describe, MAY_BE_IMPOSSIBLE } from "./describe.js";
import { eachPosition } from "./each-position.js";
import type { Canvas } from "./heat-map.js";
import { toJson } from "./json.js";
import { startMap } from "./start-map.js";

const FLAGS = {
  board: BOARD_FLAGS.board,
  firstClick: BOARD_FLAGS.firstClick,
  start: BOARD_FLAGS.start,
  effort: flag(EFFORTS, (given) => (isEffort(Number(given)) ? Number(given) : null)),
  ...READING_FLAGS,
  explain: square,
  solver: text,
  timeout,
  startup: timeout,
  each: isOn,
  json: isOn,
};

type Request = RequestOf<typeof FLAGS>;

/** A file of many positions mostly repeats its notes on how they were read. */
const MOST_NOTES = 5;

/** Puts a user's solver's first move in place of the best one. */
async function withOwnMove(
  analysis: Findings,
  position: Position,
  solver: SolverSpec,
  pool: ThreadPool,
): Promise<Findings> {
  if (analysis.best === null) return analysis;
  try {
    for (const move of await pool.chooseMoves(pool.solvers[0], position)) {
      if (!isValid(position, move.row, move.col))
        throw new Error(`the move ${move.row},${move.col} is off the board`);
      const risk = analysis.riskAt(move.row, move.col);
      if (!Number.isNaN(risk))
        return { ...analysis, best: withTrueRisk(move, risk), runnersUp: [], scoredBy: "safety" };
    }
    throw new Error("the reply opened no square");
  } catch (error) {
    throw new Error(`The solver ${solver.name} gave no move: ${messageOf(error)}`);
  }
}

type Examiner = (position: Position) => Promise<Findings>;

/** One line of JSON for each position, in order. One that is refused gets a line with the cause, and the rest go on. */
async function analyzeEach(path: string, options: ReadPositionOptions, findingsOf: Examiner): Promise<void> {
  const noted = new Set<string>();
  const onNote = (sentence: string): void => {
    if (noted.size < MOST_NOTES && !noted.has(sentence)) note(sentence);
    if (noted.size < MOST_NOTES) noted.add(sentence);
  };
  let nth = 0;
  for await (const read of eachPosition(path, { ...options, onNote })) {
    nth++;
    try {
      await printPieces(toJson(await findingsOf(read())));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(`error: Position ${nth}: ${error.message}`);
      process.exitCode = EXIT.badInput;
      await printJson({ error: error.message });
    }
  }
}

export async function analyze(path: string | undefined, flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  if (path === undefined && request.board) return analyzeBoard(request);
  refuseFlags(request, ["board", "firstClick", "start"], "a position to read");
  return analyzeFile(path ?? "-", request);
}

async function analyzeBoard(request: Request): Promise<void> {
  refuseFlags(
    request,
    ["each", "dialect", "covered", "join", "explain", "solver", "timeout"],
    "an untouched --board",
  );
  const deal = dealFor(request);
  const findings = examineStarts(deal, request.effort);
  await show(coveredPosition(deal.board), findings, request.json);
  if (!request.json) await printPieces(startMap(findings, canvas()));
}

async function analyzeFile(
  path: string,
  { mines, dialect, covered, join, explain, effort, each, json, ...request }: Request,
): Promise<void> {
  const solver = solverSpec(request.solver ?? DEFAULT_SOLVER, request);
  (solver.kind === "built-in" ? slipsOf : idleSettings)([solver], request).forEach(note);
  const pool = solver.kind === "built-in" ? null : await ThreadPool.open(1, [solver], { onNote: note });
  const findingsOf: Examiner = async (position) => {
    const findings = examine(
      position,
      solver.kind === "built-in" ? solver.builtIn : undefined,
      explain,
      effort,
    );
    return pool ? withOwnMove(findings, position, solver, pool) : findings;
  };
  try {
    const reading = { mines, dialect, covered, join };
    if (each) return await analyzeEach(path, reading, findingsOf);
    const position = await readBrought(path, reading, readPosition);
    await show(position, await findingsOf(position), json);
  } finally {
    await pool?.close();
  }
}

function canvas(): Canvas {
  return { hasColour: hasColour(), columns: process.stdout.columns || Number.POSITIVE_INFINITY };
}

async function show(position: Position, analysis: Findings, json = false): Promise<void> {
  if (!json) return printPieces(describe(position, analysis, canvas()));
  if (!analysis.provedPossible) note(MAY_BE_IMPOSSIBLE);
  for (const flag of analysis.wrongFlags) note(`The flag at ${flag} is wrong: that square is proved safe.`);
  await printPieces(toJson(analysis));
}
