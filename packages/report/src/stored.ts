// What a reader must know of a comparison that read some solvers' games from run files.
import { countOf, groupsOf, type Notice, notice, withCommas } from "@sweeplab/core";
import type { RunResult, SolverResult } from "@sweeplab/experiment";
import { solversOf } from "./report.js";

type Stored = NonNullable<SolverResult["stored"]>;

function listOf(words: readonly string[]): string {
  return new Intl.ListFormat("en").format(new Set(words));
}

function timedApart(sources: readonly Stored[]): Notice {
  const files = sources.flatMap((stored) => stored.files);
  const text = `The games in ${listOf(files)} were not played again. Their CPU times are the stored ones, and were not measured side by side with the rest.`;
  return notice("timed-apart", { files }, text);
}

function partlyPaired({ files, games, plannedGames }: Stored, sharedGames: number): Notice[] {
  if (sharedGames === games && games >= plannedGames) return [];
  const held =
    games < plannedGames
      ? `${withCommas(games)} of its ${countOf(plannedGames, "game")}`
      : countOf(games, "game");
  const paired = sharedGames === games ? "those" : `${withCommas(sharedGames)} of them`;
  return [
    notice(
      "partly-paired",
      { files },
      `The run in ${listOf(files)} has ${held}, and the comparison is of ${paired}.`,
    ),
  ];
}

export function storedNotices(run: RunResult): Notice[] {
  const { sharedGames } = run;
  if (sharedGames === undefined) return [];
  const ofSolvers = solversOf(run).flatMap(({ stored }) => stored ?? []);
  const sources = groupsOf(ofSolvers, ({ files }) => files.join()).map(([stored]) => stored);
  return [...sources.flatMap((stored) => partlyPaired(stored, sharedGames)), timedApart(sources)];
}
