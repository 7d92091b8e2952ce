// The labels that a user gives the solvers. They are put in here, once, so no table, chart or sentence need know of them.

import { groupsOf } from "@sweeplab/core";
import { commandLine } from "@sweeplab/core/command-line";
import { checkLabels, type RunResult, type SolverResult } from "@sweeplab/experiment";
import { type Report, runsOf, solverCount, solversOf } from "./report.js";

function mapRuns(report: Report, change: (run: RunResult) => RunResult): Report {
  return report.kind === "together" ? { ...report, runs: report.runs.map(change) } : change(report);
}

/** One name for each solver of each run. A solver that comes in several runs may be named just once. */
function namesForEach(report: Report, names: readonly string[]): string[] {
  const all = runsOf(report).flatMap(solversOf);
  const keyOf = ({ solver, revision }: SolverResult): string => `${solver} ${revision}`;
  const isOneEach = report.kind !== "together" || names.length === all.length;
  const groups = isOneEach ? all.map((result) => [result]) : groupsOf(all, keyOf);
  const solvers = groups.map(([{ solver }]) => solver);
  checkLabels(names, solvers);
  const nameOf = new Map(groups.flatMap((group, at) => group.map((result) => [result, names[at]])));
  return all.map((result) => nameOf.get(result) ?? result.solver);
}

/** Gives each result its `label`: from `names`, or else the one that its run was played with. */
export function withNames(report: Report, names?: readonly string[]): Report {
  const left = names && namesForEach(report, names);
  return mapRuns(report, (run) => {
    const solvers = solverCount(run);
    const own = left?.splice(0, solvers) ?? run.names;
    if (own?.length !== solvers) return run;
    return { ...run, results: run.results.map((result, at) => ({ ...result, label: own[at % solvers] })) };
  });
}

/** Labels with commas cannot be typed. They are ones that a comparison made from its solvers' names, and makes again. */
function namesFlag(labels: readonly string[]): string {
  return labels.some((label) => label.includes(",")) ? "" : ` ${commandLine(["--names", labels.join()])}`;
}

/** The report as people read it, with labels in place of the solvers. Replay commands keep the real ones. */
export function labelled(report: Report): Report {
  return mapRuns(report, (run) => {
    const labels = solversOf(run).flatMap(({ label }) => label ?? []);
    if (labels.length === 0) return run;
    return {
      ...run,
      command: `${run.command}${namesFlag(labels)}`,
      results: run.results.map((result, at) => ({ ...result, solver: labels[at % labels.length] })),
      pairs: run.pairs.map((pair, at) => ({
        ...pair,
        a: labels[0],
        b: labels[1 + (at % (labels.length - 1))],
      })),
    };
  });
}
