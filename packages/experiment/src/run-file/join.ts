import { InputError } from "@sweeplab/core";
import type { RunResult } from "../results/result.js";
import { differenceBetween } from "./differences.js";
import { Joiner } from "./joiner.js";
import { readRunFile } from "./read.js";

function differentRuns(path: string, other: string, difference: string | null): InputError {
  const text = `${path} is not of the same run as ${other}: ${difference}.`;
  return new InputError("different-runs", { path }, text, "Report them apart.");
}

/**
 * The results held in some run files: one for each run, in the order of their first files. That a file differs from others
 * of its spec may show only once it has been added to them. Then all are read again, with that file as another variant.
 */
export async function joinRunFiles(
  paths: readonly string[],
  mayDiffer = false,
  variants: readonly number[] = paths.map(() => 0),
): Promise<RunResult[]> {
  const runs: Joiner[] = [];
  for (const [file, path] of paths.entries()) {
    let run: Joiner | undefined;
    const earlierRuns = [...runs];
    for await (const line of readRunFile(path)) {
      if ("batch" in line) run?.add(line.batch, line.grading, file);
      if ("check" in line) run?.addCheck(line.check);
      if (!("header" in line)) continue;
      const { spec, formerly = spec } = line.header;
      run = runs.find(
        (known) => known.variant === variants[file] && (known.holds(spec) || known.holds(formerly)),
      );
      if (run === undefined && runs.length > 0 && !mayDiffer)
        throw differentRuns(path, paths[0], differenceBetween(spec, runs[0].headers[0].spec));
      if (run === undefined) {
        run = new Joiner(spec, variants[file]);
        runs.push(run);
      }
      run.headers.push(line.header);
    }
    if (run === undefined)
      throw new InputError("not-a-run-file", { path }, `${path} is empty: it holds no run.`);
    for (const known of runs) {
      const conflict = known.conflict(file);
      if (conflict === null) continue;
      if (!earlierRuns.includes(known)) {
        const text = `${path} holds parts of different runs: ${conflict}.`;
        throw new InputError("mixed-run-file", { path }, text, "Report the files that it was joined from.");
      }
      if (!mayDiffer) throw differentRuns(path, paths[0], conflict);
      return joinRunFiles(paths, true, variants.with(file, variants[file] + 1));
    }
  }
  return runs.map((run) => run.result());
}
