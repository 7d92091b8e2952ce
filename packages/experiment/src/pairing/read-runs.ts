import { InputError } from "@sweeplab/core";
import { readRunFile } from "../run-file/read.js";
import { StoredRun } from "./stored-run.js";

/**
 * Reads a run file as a new one of `runs`, or into the one that it is a missing shard of. Any other two files stay apart,
 * even with the same solver and boards, since the solver may have changed in a way that no revision shows.
 */
export async function readStoredRun(path: string, runs: StoredRun[]): Promise<StoredRun> {
  let run: StoredRun | undefined;
  for await (const line of readRunFile(path)) {
    if (run === undefined && "header" in line) {
      run = runs.find((known) => known.lacksShard(line.header)) ?? new StoredRun(line.header);
      if (run.files.push(path) === 1) runs.push(run);
    }
    run?.add(line);
  }
  if (run === undefined)
    throw new InputError("not-a-run-file", { path }, `${path} is empty: it holds no run.`);
  run.endFile();
  return run;
}
