// From what was asked for, by the command or the library, to a run with every default filled in.
import {
  type Board,
  boardName,
  checkSquare,
  countOf,
  type Deal,
  dealOf,
  defaultStart,
  InputError,
  type LayoutOptions,
  PRESETS,
  type Size,
  shellCommand,
  withMines,
} from "@sweeplab/core";
import { version } from "@sweeplab/core/version";
import { DEFAULT_SOLVER } from "@sweeplab/solver";
import { WHOLE_RUN } from "./batches.js";
import type { LayoutSet } from "./layout-set.js";
import { thisMachine } from "./machine.js";
import { DEFAULT_TIMEOUT_SECONDS, type SolverSettings, solverSpec } from "./players/solver-spec.js";
import type { RunKind, RunSpec, Shard, SolverSpec } from "./spec.js";
import type { RunDescription } from "./summarize.js";

const USUAL_GAMES = 10_000;
const SWEPT_SOLVERS: readonly string[] = ["random", "single", "pairs", "exact"];
const SWEPT_SIZE: Size = { width: 10, height: 10 };

/** By default a sweep climbs in 40 steps to this share of the squares, where no solver wins. */
const DENSEST = 0.4;
const USUAL_STEPS = 40;

/** Each value has been checked by itself. Whether they fit together is checked here. */
export interface RunRequest extends Partial<Omit<Deal, "board">>, SolverSettings {
  readonly kind: RunKind;
  readonly solvers?: readonly string[];
  readonly board?: Size & Partial<Board>;
  /** In place of the board's mine count. Only a sweep has several. */
  readonly mines?: readonly number[];
  /** Played in place of seeded boards. */
  readonly layouts?: LayoutSet;
  readonly games?: number;
  readonly shard?: Shard;
  readonly untilSignificant?: boolean;
  readonly audit?: boolean;
}

export interface RunPlan extends RunDescription {
  readonly spec: RunSpec<SolverSpec>;
  readonly shard: Shard;
  readonly layouts?: LayoutSet;
}

function usualMineCounts({ width, height }: Size): number[] {
  const most = Math.floor(DENSEST * width * height);
  const step = Math.ceil(most / USUAL_STEPS);
  return most === 0 ? [0] : Array.from({ length: Math.floor(most / step) }, (_, at) => (at + 1) * step);
}

function seededDeals(request: RunRequest): Deal[] {
  const isSweep = request.kind === "sweep";
  const {
    board = isSweep ? SWEPT_SIZE : PRESETS.expert,
    mines = isSweep ? usualMineCounts(board) : [undefined],
  } = request;
  return [...new Set(mines)].map((count) => dealOf(withMines(board, count), request));
}

/** Layouts from files were dealt by no rule of ours, so a rule only sets the default of their unprotected start. */
export function dealOfLayouts(layouts: readonly Board[], { firstClick = "any", start }: LayoutOptions): Deal {
  const deal = dealOf(layouts[0], {
    firstClick: "any",
    start: start ?? defaultStart(layouts[0], firstClick),
    seed: 0,
  });
  for (const layout of layouts) checkSquare(layout, ...deal.start);
  return deal;
}

/** As `sweep --mines` takes them. */
function mineCountsText(deals: readonly Deal[]): string {
  const counts = deals.map(({ board }) => board.mines);
  const step = counts[1] - counts[0];
  if (!(step > 0) || counts.some((count, at) => count !== counts[0] + at * step)) return counts.join(", ");
  return `${counts[0]}..${counts.at(-1)}${step > 1 ? `:${step}` : ""}`;
}

/** The command in full, with every default spelled out, and nothing that only concerns this machine. */
function commandOf({ kind, deals, solvers }: RunSpec, games: number, request: RunRequest): string {
  const [{ board, firstClick, start, seed }] = deals;
  const words = solvers.flatMap(({ name }) => (kind === "compare" ? name : ["--solver", name]));
  const boards =
    kind === "sweep"
      ? [`${board.width}x${board.height}`, "--mines", mineCountsText(deals)]
      : [boardName(board)];
  if (request.layouts) words.push("--layouts", request.layouts.source);
  else words.push("--board", ...boards, "--first-click", firstClick, "--seed", String(seed));
  words.push("--start", String(start), "--games", String(games));
  const timeout = solvers.find(({ timeoutSeconds }) => timeoutSeconds)?.timeoutSeconds;
  if (timeout && timeout !== DEFAULT_TIMEOUT_SECONDS) words.push("--timeout", String(timeout));
  if (timeout && request.revision) words.push("--revision", request.revision);
  if (request.audit) words.push("--audit");
  if (request.untilSignificant) words.push("--until-significant");
  return shellCommand(["sweeplab", kind, ...words]);
}

export function planRun(request: RunRequest): RunPlan {
  const { kind, layouts, untilSignificant, shard = WHOLE_RUN } = request;
  const {
    solvers = kind === "sweep" ? SWEPT_SOLVERS : [DEFAULT_SOLVER],
    games = layouts?.count ?? USUAL_GAMES,
  } = request;
  if (layouts && games > layouts.count) {
    throw new InputError(
      `${layouts.source} holds only ${countOf(layouts.count, "layout")}. Lower --games, or leave it out.`,
    );
  }
  const spec = {
    kind,
    deals: layouts ? [dealOfLayouts(layouts.boards, request)] : seededDeals(request),
    solvers: solvers.map((name) => solverSpec(name, request)),
    layouts: layouts?.describe(),
    untilSignificant,
    audit: request.audit,
  };
  const command = commandOf(spec, games, request);
  const origin = { command, version, machine: thisMachine(), layoutSource: layouts?.source };
  return { spec, games, origin, shard, layouts };
}
