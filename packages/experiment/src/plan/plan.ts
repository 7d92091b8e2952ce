// From what was asked for, by the command or the library, to a run with every default filled in.

import { isOwn, type SolverSettings, type SolverSpec, solverSpecs } from "@sweeplab/arena/players";
import { countOf, InputError } from "@sweeplab/core";
import { version } from "@sweeplab/core/version";
import { DEFAULT_SOLVER } from "@sweeplab/solver";
import { WHOLE_RUN } from "./batches.js";
import { runCommand } from "./commands.js";
import { checkNoGuessDeals, type DealsRequest, dealOfLayouts, seededDeals } from "./deals.js";
import { checkLabels } from "./labels.js";
import type { LayoutSet } from "./layout-set.js";
import { type Machine, thisMachine } from "./machine.js";
import { namesRunFile } from "./run-file-name.js";
import type { RunSolver, RunSpec, Shard } from "./spec.js";

const USUAL_GAMES = 10_000;
const SWEPT_SOLVERS: readonly string[] = ["random", "single", "pairs", "exact"];

/** Each value has been checked by itself. Whether they fit together is checked here. */
export interface RunRequest extends DealsRequest, SolverSettings {
  readonly solvers?: readonly string[];
  /** One label for each solver. */
  readonly names?: readonly string[];
  /** Played in place of seeded boards. */
  readonly layouts?: LayoutSet;
  readonly games?: number;
  readonly shard?: Shard;
  readonly untilSignificant?: boolean;
  readonly audit?: boolean;
}

/** What a reader needs to make a run again. */
export interface RunOrigin {
  /** Quoted for a shell. It holds no queue address. */
  readonly command: string;
  readonly version: string;
  readonly machine: Machine;
  /** The file or folder of the layout set, as it was named. */
  readonly layoutSource?: string;
  /** The labels that the solvers had when they played. */
  readonly names?: readonly string[];
  /** In a comparison with run files: how many games on all its boards they all hold. There may be gaps between them. */
  readonly sharedGames?: number;
}

/** What a run file's header and a plan both say of a run. */
export interface RunDescription {
  readonly spec: RunSpec;
  readonly games: number;
  readonly origin: RunOrigin;
  /** The meaning of an audit's grades. By default it is today's. */
  readonly gradingRevision?: number;
}

export interface RunPlan<Solver extends RunSolver = SolverSpec> extends RunDescription {
  readonly spec: RunSpec<Solver>;
  readonly shard: Shard;
  readonly layouts?: LayoutSet;
}

export function planRun(request: RunRequest): RunPlan {
  const { kind, layouts, names, firstClick, untilSignificant, shard = WHOLE_RUN } = request;
  const solvers = request.solvers ?? (kind === "sweep" ? SWEPT_SOLVERS : [DEFAULT_SOLVER]);
  const games = request.games ?? layouts?.count ?? USUAL_GAMES;
  if (layouts && games > layouts.count) {
    const { source, count } = layouts;
    const text = `${source} holds only ${countOf(count, "layout")}.`;
    throw new InputError("too-few-layouts", { count }, text, "Ask for fewer games.");
  }
  const path = solvers.find(namesRunFile);
  if (path !== undefined) {
    const text = `${path} is taken for a run file, and only compare takes one in place of a solver.`;
    throw new InputError("file-for-solver", { path }, text, "Name a solver.");
  }
  if (names) checkLabels(names, solvers);
  const start = request.start === "all" ? undefined : request.start;
  const specs = solverSpecs(solvers, request);
  // A user's solver may favour one side of the board, so it plays the start squares that are mirror images too.
  const skipsAlike = !specs.some(isOwn);
  const spec = {
    kind,
    deals: layouts
      ? [dealOfLayouts(layouts.boards, { firstClick, start })]
      : seededDeals(request, skipsAlike),
    solvers: specs,
    layouts: layouts?.describe(),
    untilSignificant,
    audit: request.audit,
    everyStart: request.start === "all" || undefined,
    byDensity: request.density && true,
  };
  checkNoGuessDeals(spec.deals);
  const command = runCommand(spec, games, request, layouts?.source);
  const origin = { command, version, machine: thisMachine(), layoutSource: layouts?.source, names };
  return { spec, games, origin, shard, layouts };
}
