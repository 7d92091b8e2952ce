// A comparison in which run files stand for some of the solvers. It is planned as the comparison of all those solvers
// would be, with the same batches. So it has the same figures, and stops at the same game, though fewer of them play.
import { type SolverSpec, solverSpecs } from "@sweeplab/arena/players";
import { InputError } from "@sweeplab/core";
import { version } from "@sweeplab/core/version";
import { WHOLE_RUN } from "../plan/batches.js";
import { pairingCommand } from "../plan/commands.js";
import { thisMachine } from "../plan/machine.js";
import type { RunPlan } from "../plan/plan.js";
import { namesRunFile } from "../plan/run-file-name.js";
import type { RunSpec } from "../plan/spec.js";
import { type Entrant, isPlayer } from "./entrants.js";
import { labelsOf } from "./labels.js";
import { readStoredRun } from "./read-runs.js";
import type { PairingRequest } from "./request.js";
import { sharedDeals } from "./shared-deals.js";
import { sharedGames } from "./shared-games.js";
import { sharedLayouts } from "./shared-layouts.js";
import { StoredRun } from "./stored-run.js";
import { storedSolvers } from "./stored-solvers.js";

/** An audit is taken over where every file has one. */
function isAudited(runs: readonly StoredRun[], { audit }: PairingRequest): boolean {
  const plain = runs.find(({ header }) => !header.spec.audit);
  if (plain === undefined) return audit ?? true;
  if (!audit) return false;
  const text = `${plain.name} was played without an audit, so its games have no grades and no measure of their luck.`;
  const remedy = "Leave out audit, or name its solver in its place.";
  throw new InputError("no-stored-audit", { path: plain.name }, text, remedy);
}

/** A sequential test stops where luck has widened a lead, so only such a test can judge its games. */
function isSequential(runs: readonly StoredRun[], { untilSignificant, shard }: PairingRequest): boolean {
  const stopped = runs.find(({ header }) => header.spec.untilSignificant);
  if (stopped === undefined) return Boolean(untilSignificant);
  if (untilSignificant !== false && shard === undefined) return true;
  const option = shard ? "shard" : "untilSignificant";
  const text = `${stopped.name} was played with a sequential test, so its games must be judged by one, all in order.`;
  throw new InputError("option-against-file", { path: stopped.name, option }, text, `Leave out ${option}.`);
}

/** The solvers and the stored runs, in the order of their names. A run's shards stand where the first was named. */
async function readNamed(request: PairingRequest, runs: StoredRun[]): Promise<(SolverSpec | StoredRun)[]> {
  const playerNames = request.solvers.filter((name) => !namesRunFile(name));
  const players = solverSpecs(playerNames, request);
  const named = new Set<SolverSpec | StoredRun>();
  for (const name of request.solvers)
    named.add(playerNames.includes(name) ? (players.shift() as SolverSpec) : await readStoredRun(name, runs));
  for (const run of runs) run.checkOutcomes();
  return [...named];
}

async function planWith(request: PairingRequest, runs: StoredRun[]): Promise<RunPlan<Entrant>> {
  const named = await readNamed(request, runs);
  const deals = sharedDeals(runs, request);
  const solvers = named.flatMap((one): Entrant[] =>
    one instanceof StoredRun ? storedSolvers(one, deals) : [one],
  );
  const [first] = runs;
  if (solvers.length < 2) {
    const text = `${first.name} are shards of one run, which has only one solver.`;
    throw new InputError("nothing-to-pair", {}, text, "Add a solver or a run file to set against it.");
  }
  const spec: RunSpec<Entrant> = {
    kind: "compare",
    deals,
    solvers,
    layouts: first.header.spec.layouts,
    untilSignificant: isSequential(runs, request) || undefined,
    audit: isAudited(runs, request) || undefined,
  };
  const limit = Math.min(...runs.map(({ header }) => header.games));
  const { end: games, count } = sharedGames(spec, limit, request.games);
  const hasGaps = count < games * deals.length;
  const players = solvers.filter(isPlayer);
  const layouts = await sharedLayouts(first, request, players.length > 0);
  const origin = {
    command: pairingCommand(request, players, hasGaps ? undefined : games),
    version,
    machine: thisMachine(),
    layoutSource: layouts?.source ?? first.header.origin.layoutSource,
    names: labelsOf(solvers, request.names),
    sharedGames: count,
  };
  return { spec, games, origin, shard: request.shard ?? WHOLE_RUN, layouts };
}

/** Reads the run files, and plans to play only the other solvers. `launchRun` frees what the plan holds. */
export async function planPairing(request: PairingRequest): Promise<RunPlan<Entrant>> {
  const runs: StoredRun[] = [];
  try {
    return await planWith(request, runs);
  } catch (error) {
    for (const run of runs) run.close();
    throw error;
  }
}
