// The files that are written game by game as a run goes on: those of --games-csv and --positions.
import { unpackLayout } from "@sweeplab/arena/players";
import type { Board } from "@sweeplab/core";
import { type Batch, type GameLog, PositionMaker, type RunHooks, type RunSpec } from "@sweeplab/experiment";
import { gamesCsvHeader, gamesCsvRows } from "@sweeplab/report";
import { OutputFile } from "../../output-file.js";

/** Positions are gathered into writes of about this length. */
const CHUNK_LENGTH = 2 ** 18;

type BatchWriter = (batch: Batch, logs: readonly GameLog[]) => Promise<void>;

function gamesCsvWriter(file: OutputFile, { kind, solvers, deals, everyStart }: RunSpec): BatchWriter {
  // A comparison has several deals where it takes them from a sweep, which may have been one over start squares.
  const hasStarts = everyStart || (kind === "compare" && deals.length > 1);
  let header = gamesCsvHeader(hasStarts);
  return async ({ deal, first, layouts }, logs) => {
    const boards = layouts?.map(unpackLayout);
    const boardOf = (game: number): Board => boards?.[game - first] ?? deals[deal].board;
    const start = hasStarts ? deals[deal].start : undefined;
    const rows = logs.map((log, solver) => gamesCsvRows(solvers[solver].name, first, log, boardOf, start));
    await file.write(header + rows.join(""));
    header = "";
  };
}

/** One batch may be gigabytes of positions, so Ctrl-C is heard between chunks. */
function positionsWriter(file: OutputFile, maker: PositionMaker, signal: AbortSignal): BatchWriter {
  return async (batch, logs) => {
    let chunk = "";
    for (const position of maker.positionsOf(batch, logs)) {
      chunk += `${JSON.stringify(position)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      await file.write(chunk);
      chunk = "";
      if (signal.aborted) return;
    }
    await file.write(chunk);
  };
}

/** The files that were asked for, and the hooks that write them. */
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
  const writePositions =
    positions && positionsWriter(positions, new PositionMaker(spec, request.everyTurn ?? false), signal);
  const onGames: BatchWriter = async (batch, logs) => {
    await writeCsv?.(batch, logs);
    await writePositions?.(batch, logs);
  };
  return { files, hooks: files.length === 0 ? {} : { onGames, logClicks: positions && true } };
}
