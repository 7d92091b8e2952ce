// The solvers of a stored run, as they enter a comparison.
import { solverSpecs } from "@sweeplab/arena/players";
import type { Deal } from "@sweeplab/core";
import type { RunSolver } from "../plan/spec.js";
import type { StoredSolver } from "./entrants.js";
import { dealKey } from "./shared-deals.js";
import type { StoredRun } from "./stored-run.js";

/** Whether a solver's name leads to another revision of it from here, or to nothing. What its user or an agent stated comes after a `+`. */
function hasChanged({ name, revision }: RunSolver): boolean {
  try {
    return solverSpecs([name])[0].revision.split("+")[0] !== revision.split("+")[0];
  } catch {
    return true;
  }
}

/** `deals` are the comparison's, which the run must all have. */
export function storedSolvers(run: StoredRun, deals: readonly Deal[]): StoredSolver[] {
  const { spec, games: planned } = run.header;
  const result = run.finish();
  const placeByKey = new Map(spec.deals.map((deal, at) => [dealKey(deal), at]));
  const places = deals.map((deal) => placeByKey.get(dealKey(deal)) as number);
  const keys = new Set(deals.map(dealKey));
  const paired = result.results.filter((one, at) => at % spec.solvers.length === 0 && keys.has(dealKey(one)));
  const games = paired.reduce((sum, one) => sum + one.games, 0);
  // A sequential test that has decided leaves no games to come.
  const plannedGames = result.ending === "significant" ? games : planned * deals.length;
  return spec.solvers.map((record, solver): StoredSolver => {
    const { repeats, impossibleLuck } = result.results[solver];
    // An agent may have seeded its dice from its games' ids, which follow the places of their boards in the run.
    const hasOtherIds = places.some((place, at) => place !== at);
    // A lone agent is spared the check that it repeats its games.
    const isDoubtful = record.name.startsWith("agent:") && (hasOtherIds || repeats === null);
    const isReplayable = record.stored?.isReplayable !== false && !isDoubtful && !hasChanged(record);
    return {
      ...record,
      kind: "stored",
      label: result.names?.[solver] ?? record.name,
      files: run.files,
      stored: { files: run.files, games, plannedGames, repeats, impossibleLuck, isReplayable },
      gamesHeldOf: (range) => run.gamesHeldOf({ ...range, deal: places[range.deal] }),
      gamesOf: (batch) => run.gamesOf(solver, { ...batch, deal: places[batch.deal] }),
      close: () => run.close(),
    };
  });
}
