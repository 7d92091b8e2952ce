import type { RunHooks, RunSpec } from "@sweeplab/experiment";
import { OutputFile } from "../../output-file.js";
import { gamesCsvWriter } from "./games-csv.js";
import { positionsWriter } from "./positions-file.js";

/** The files that are written game by game as a run goes on, and the hooks that write them. */
export function gameFiles(
  request: { gamesCsv?: string; positions?: string; everyTurn?: boolean },
  spec: RunSpec,
  signal: AbortSignal,
): { files: OutputFile[]; hooks: RunHooks } {
  const [csv, positions] = [request.gamesCsv, request.positions].map((path) =>
    path === undefined ? undefined : new OutputFile(path),
  );
  const files = [csv, positions].filter((file) => file !== undefined);
  const writeCsv = csv && gamesCsvWriter(csv, spec);
  const writePositions = positions && positionsWriter(positions, spec, request.everyTurn ?? false, signal);
  const onGames: RunHooks["onGames"] = (batch, logs) => {
    writeCsv?.(batch, logs);
    return writePositions?.(batch, logs);
  };
  return { files, hooks: files.length === 0 ? {} : { onGames, logClicks: positions && true } };
}
