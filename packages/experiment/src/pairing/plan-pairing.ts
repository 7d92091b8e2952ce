// A comparison in which run files stand for some of the solvers. It is planned as the comparison of all those solvers
// would be, with the same batches. So it has the same figures, and stops at the same game, though fewer of them play.
import { solverSpecs } from "@sweeplab/arena/players";
import { countOf, InputError, isInputError, withCommas } from "@sweeplab/core";
import { version } from "@sweeplab/core/version";
import { BatchPlan, WHOLE_RUN } from "../plan/batches.js";
import { pairingCommand } from "../plan/commands.js";
import { checkLabels } from "../plan/labels.js";
import { LayoutSet } from "../plan/layout-set.js";
import { thisMachine } from "../plan/machine.js";
import type { RunPlan, RunRequest } from "../plan/plan.js";
import { namesRunFile } from "../plan/run-file-name.js";
import type { RunSpec } from "../plan/spec.js";
import { type Entrant, heldRanges, isPlayer, isStored } from "./entrants.js";
import { readStoredRun } from "./read-runs.js";
import { sharedDeals } from "./shared-deals.js";
import type { StoredRun } from "./stored-run.js";
import { distinctLabels, storedSolvers, withoutStaleReplays } from "./stored-solvers.js";

export interface PairingRequest extends Omit<RunRequest, "layouts"> {
  /** Solvers and run files, in any mix. */
  readonly solvers: readonly string[];
  /** Where the layouts lie that the files were played on. By default, where the first file says. */
  readonly layoutSource?: string;
  /** Fills a set from its source. Without it, layouts from files cannot be played. */
  readonly readLayouts?: (layouts: LayoutSet) => Promise<void>;
  /** Whether each game's own size and mine count will be asked for. */
  readonly needsBoards?: boolean;
}

/** An audit is taken over where every file has one. */
function isAudited(runs: readonly StoredRun[], { audit }: PairingRequest): boolean {
  const plain = runs.find(({ header }) => !header.spec.audit);
  if (!audit || plain === undefined) return audit ?? plain === undefined;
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

/** Where the games end that all the files hold, and how many those are on all the boards. */
function sharedGames(spec: RunSpec<Entrant>, most: number): { end: number; count: number } {
  const shared = { end: 0, count: 0 };
  for (const { first, count } of heldRanges(new BatchPlan(spec).ranges(most), spec.solvers)) {
    shared.end = Math.max(shared.end, first + count);
    shared.count += count;
  }
  return shared;
}

function tooFewGames(spec: RunSpec<Entrant>, asked: number | undefined): InputError {
  const stored = spec.solvers.filter(isStored);
  const lacks = (solver: Entrant): boolean =>
    asked !== undefined &&
    sharedGames({ ...spec, solvers: [solver] }, asked).count < asked * spec.deals.length;
  const short = stored.find((solver) => solver.stored.games === 0 || lacks(solver));
  const path = [...new Set((short ? [short] : stored).flatMap(({ files }) => files))].join(" and ");
  const data = { path, asked };
  if (short === undefined)
    return new InputError(
      "too-few-stored-games",
      data,
      `${path} have no game in common.`,
      "Give all the shards of each.",
    );
  if (asked === undefined)
    return new InputError(
      "too-few-stored-games",
      data,
      `${path} holds no games yet.`,
      "Resume that run first.",
    );
  const text = `${path} does not hold all of the first ${countOf(asked, "game")}: it has ${withCommas(short.stored.games)} in all.`;
  return new InputError("too-few-stored-games", data, text, "Leave out games, or extend that run first.");
}

/** The layouts from files that a run was played on, if they are needed or were named. */
async function layoutsOf(
  run: StoredRun,
  request: PairingRequest,
  isPlayed: boolean,
): Promise<LayoutSet | undefined> {
  const { spec, origin } = run.header;
  const { layouts: stored } = spec;
  const { layoutSource, readLayouts, needsBoards, games } = request;
  const refuse = (cause: string, remedy: string): never => {
    const data = { path: run.name, isSeeded: stored === undefined };
    throw new InputError("other-layouts", data, `${run.name} was played on ${cause}`, remedy);
  };
  if (stored === undefined)
    return layoutSource === undefined
      ? undefined
      : refuse("seeded layouts, and not on any from files.", "Name none.");
  if (!isPlayed && layoutSource === undefined && !(needsBoards && stored.mixed)) return undefined;
  const theirs = `${countOf(stored.count, "layout")} from ${origin.layoutSource}`;
  const source = layoutSource ?? origin.layoutSource;
  if (readLayouts === undefined || source === undefined || (source === "-" && layoutSource === undefined))
    return refuse(`${theirs}, which are not at hand.`, "Only the command can play those.");
  const layouts = new LayoutSet(source, games, Boolean(stored.ownStarts));
  await readLayouts(layouts).catch((error) => {
    if (layoutSource !== undefined || !isInputError(error)) throw error;
    refuse(`${theirs}, which cannot be read: ${error.text}`, "Say where they are.");
  });
  if (layouts.describe().digest === stored.digest) return layouts;
  return refuse(`${theirs}, and those in ${source} are not the same.`, "Say where they are.");
}

async function plan(request: PairingRequest, runs: StoredRun[]): Promise<RunPlan<Entrant>> {
  const players = solverSpecs(
    request.solvers.filter((name) => !namesRunFile(name)),
    request,
  );
  const isPlayed = players.length > 0;
  // The shards of a run stand where the first of them was named.
  const named = new Set<Entrant | StoredRun>();
  for (const name of request.solvers)
    named.add(namesRunFile(name) ? await readStoredRun(name, runs) : (players.shift() as Entrant));
  const results = runs.map((run) => run.finish());
  const deals = sharedDeals(runs, request);
  const groups = [...named].map((one) => {
    if ("kind" in one) return { entrants: [one], labels: undefined };
    const result = results[runs.indexOf(one)];
    return { entrants: storedSolvers(one, result, deals), labels: result.names };
  });
  const solvers = withoutStaleReplays(groups.flatMap(({ entrants }): Entrant[] => entrants));
  if (solvers.length < 2) {
    const text = `${runs[0].name} are shards of one run, which has only one solver.`;
    throw new InputError("nothing-to-pair", {}, text, "Add a solver or a run file to set against it.");
  }
  const spec: RunSpec<Entrant> = {
    kind: "compare",
    deals,
    solvers,
    layouts: runs[0].header.spec.layouts,
    untilSignificant: isSequential(runs, request) || undefined,
    audit: isAudited(runs, request) || undefined,
  };
  const most = Math.min(request.games ?? Infinity, ...runs.map(({ header }) => header.games));
  const { end: games, count } = sharedGames(spec, most);
  if (count === 0 || count < (request.games ?? 0) * deals.length) throw tooFewGames(spec, request.games);
  const layouts = await layoutsOf(runs[0], request, isPlayed);
  const solverNames = solvers.map(({ name }) => name);
  if (request.names) checkLabels(request.names, solverNames);
  const known = groups.flatMap(({ entrants, labels }) =>
    entrants.map(({ name }, at) => labels?.[at] ?? name),
  );
  const labels = request.names ?? distinctLabels(solvers, known);
  const origin = {
    command: pairingCommand(
      request,
      solvers.filter(isPlayer),
      count === games * deals.length ? games : undefined,
    ),
    version,
    machine: thisMachine(),
    layoutSource: layouts?.source ?? runs[0].header.origin.layoutSource,
    names: labels.some((label, at) => label !== solverNames[at]) || request.names ? labels : undefined,
    sharedGames: count,
  };
  return { spec, games, origin, shard: request.shard ?? WHOLE_RUN, layouts };
}

/** Reads the run files, and plans to play only the other solvers. `launchRun` frees what the plan holds. */
export async function planPairing(request: PairingRequest): Promise<RunPlan<Entrant>> {
  const runs: StoredRun[] = [];
  try {
    return await plan(request, runs);
  } catch (error) {
    for (const run of runs) run.close();
    throw error;
  }
}
