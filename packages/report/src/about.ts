// What was played, and how, in words.
import { boardName, countOf, withCommas } from "@sweeplab/core";
import type { RunResult } from "@sweeplab/experiment";
import { describe, differs, FACTORS, SETTING } from "./factors.js";
import { playedEntries, type Report } from "./report.js";

/** Which boards were played. */
export function setting(report: Report): string {
  const entries = playedEntries(report);
  if (report.kind === "together") {
    const shared = SETTING.filter((factor) => !differs(factor, entries));
    return [countOf(report.runs.length, "run"), describe(shared, entries[0])].filter(Boolean).join(", ");
  }
  const { kind, results, layouts, layoutSource, everyStart } = report;
  const [{ board, firstClick, start, seed }] = results;
  if (layouts) {
    const size = layouts.mixed ? "of several sizes" : `of ${boardName(board)}`;
    const starts = layouts.ownStarts ? "each from its own start" : `start ${start}`;
    return `${countOf(layouts.count, "layout")} ${size} from ${layoutSource}, ${starts}`;
  }
  const isOneBoard = (kind !== "sweep" || everyStart) && !differs("Board", entries);
  const boards = [...new Set(entries.map(isOneBoard ? FACTORS.Board : FACTORS.Size))].join(", ");
  let starts = differs("Start", entries) ? "" : ` at ${start}`;
  if (everyStart) starts = " at every square";
  return `${boards}, first click ${firstClick}${starts}, seed ${seed}`;
}

/** How many games each board has. They differ in a shard or an unfinished sweep. */
export function gameCounts({ results }: RunResult): string {
  const counts = [...new Set(results.map(({ games }) => games))];
  return [...new Set([Math.min(...counts), Math.max(...counts)])].map(withCommas).join(" to ");
}

export function gamesEach(run: RunResult): string {
  const counts = gameCounts(run);
  return `${counts} ${counts === "1" ? "game" : "games"}`;
}

export function machineText({ machine, version }: RunResult): string {
  return `sweeplab ${version}, Node ${machine.node} on ${machine.platform}, ${machine.cpu}, ${countOf(machine.cores, "core")}`;
}

/** The command that gives a run's figures again. There is none if a solver that plays in it does not repeat. */
export function commandOf({ command, results }: RunResult): string | null {
  return results.some(({ repeats, stored }) => repeats === false && !stored) ? null : command;
}
