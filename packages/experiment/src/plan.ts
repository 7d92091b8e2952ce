// From what was asked for, by the command or the library, to a run with every default filled in.

import {
  type Board,
  checkSquare,
  countOf,
  type Deal,
  dealOf,
  defaultStart,
  InputError,
  type LayoutOptions,
} from "@sweeplab/core";
import { version } from "@sweeplab/core/version";
import { DEFAULT_SOLVER } from "@sweeplab/solver";
import * as shlex from "shlex";
import { WHOLE_RUN } from "./batches.js";
import { boardWords, type DealsRequest, distinct, seededDeals } from "./deals.js";
import type { LayoutSet } from "./layout-set.js";
import { thisMachine } from "./machine.js";
import { checkNames } from "./names.js";
import { DEFAULT_TIMEOUT_SECONDS, type SolverSettings, solverSpec } from "./players/solver-spec.js";
import type { RunSpec, Shard, SolverSpec } from "./spec.js";
import type { RunDescription } from "./summarize.js";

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

export interface RunPlan extends RunDescription {
  readonly spec: RunSpec<SolverSpec>;
  readonly shard: Shard;
  readonly layouts?: LayoutSet;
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

/** The command in full, with every default spelled out, and nothing that only concerns this machine. */
function commandOf(
  { kind, deals, solvers, everyStart }: RunSpec,
  games: number,
  request: RunRequest,
): string {
  const [{ firstClick, seed }] = deals;
  const words = solvers.flatMap(({ name }) => (kind === "compare" ? name : ["--solver", name]));
  if (request.layouts) words.push("--layouts", request.layouts.source);
  else words.push(...boardWords(deals, request), "--first-click", firstClick, "--seed", String(seed));
  const starts = everyStart ? ["all"] : distinct(deals, ({ start }) => String(start));
  // Starts differ only where each board has its own default.
  if (starts.length === 1) words.push("--start", starts[0]);
  words.push("--games", String(games));
  const timeout = solvers.find(({ timeoutSeconds }) => timeoutSeconds)?.timeoutSeconds;
  if (timeout && timeout !== DEFAULT_TIMEOUT_SECONDS) words.push("--timeout", String(timeout));
  if (timeout && request.revision) words.push("--revision", request.revision);
  if (request.audit) words.push("--audit");
  if (request.untilSignificant) words.push("--until-significant");
  return shlex.join(["sweeplab", kind, ...words]);
}

export function planRun(request: RunRequest): RunPlan {
  const { kind, layouts, names, firstClick, untilSignificant, shard = WHOLE_RUN } = request;
  const {
    solvers = kind === "sweep" ? SWEPT_SOLVERS : [DEFAULT_SOLVER],
    games = layouts?.count ?? USUAL_GAMES,
  } = request;
  if (layouts && games > layouts.count) {
    throw new InputError(
      "uncoded",
      {},
      `${layouts.source} holds only ${countOf(layouts.count, "layout")}. Lower --games, or leave it out.`,
    );
  }
  if (names) checkNames(names, solvers);
  const start = request.start === "all" ? undefined : request.start;
  const spec = {
    kind,
    deals: layouts ? [dealOfLayouts(layouts.boards, { firstClick, start })] : seededDeals(request),
    solvers: solvers.map((name) => solverSpec(name, request)),
    layouts: layouts?.describe(),
    untilSignificant,
    audit: request.audit,
    everyStart: request.start === "all" || undefined,
    byDensity: request.density && true,
  };
  const command = commandOf(spec, games, request);
  const origin = { command, version, machine: thisMachine(), layoutSource: layouts?.source, names };
  return { spec, games, origin, shard, layouts };
}
