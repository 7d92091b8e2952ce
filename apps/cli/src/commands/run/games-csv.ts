import { type RunHooks, type RunSpec, unpackLayout } from "@sweeplab/experiment";
import { GAMES_CSV_HEADER, gamesCsvRows } from "@sweeplab/report";
import type { OutputFile } from "../../output-file.js";

/** Writes the rows of `--games-csv`, batch by batch. */
export function gamesCsvWriter(file: OutputFile, { solvers, deals }: RunSpec): RunHooks["onGames"] {
  let header = GAMES_CSV_HEADER;
  return ({ deal, first, layouts }, logs) => {
    const boards = layouts?.map(unpackLayout);
    const rows = logs.map((log, solver) =>
      gamesCsvRows(solvers[solver].name, first, log, (game) => boards?.[game - first] ?? deals[deal].board),
    );
    file.write(header + rows.join(""));
    header = "";
  };
}
