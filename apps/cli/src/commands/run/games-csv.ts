import { type RunHooks, type RunSpec, unpackLayout } from "@sweeplab/experiment";
import { gamesCsvHeader, gamesCsvRows } from "@sweeplab/report";
import type { OutputFile } from "../../output-file.js";

/** Writes the rows of `--games-csv`, batch by batch. */
export function gamesCsvWriter(
  file: OutputFile,
  { solvers, deals, everyStart }: RunSpec,
): RunHooks["onGames"] {
  let header = gamesCsvHeader(everyStart);
  return ({ deal, first, layouts }, logs) => {
    const boards = layouts?.map(unpackLayout);
    const start = everyStart ? deals[deal].start : undefined;
    const rows = logs.map((log, solver) =>
      gamesCsvRows(
        solvers[solver].name,
        first,
        log,
        (game) => boards?.[game - first] ?? deals[deal].board,
        start,
      ),
    );
    file.write(header + rows.join(""));
    header = "";
  };
}
