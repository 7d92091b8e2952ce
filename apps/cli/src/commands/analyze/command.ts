import type { Command } from "commander";
import { addReadingFlags, addTimeoutFlag, examples, SOLVER_HELP, USUAL } from "../../flags.js";

export function declareAnalyze(program: Command): void {
  const command = program
    .command("analyze")
    .alias("analyse")
    .description("Give the odds and the best move for a position")
    .argument("[position]", "a position file, screenshot or link, or - to paste or pipe one (default: -)")
    .option(
      "--board <board>",
      "in place of a file, an untouched board such as 4x4/4: maps perfect play by start square",
    )
    .option("--first-click <rule>", `with --board: safe, opening or any (default: ${USUAL.firstClick})`)
    .option("--start <row,col>", `with --board: the first square opened (default: ${USUAL.start})`);
  addReadingFlags(command)
    .option("--each", "analyse every position in the file, and print a line of JSON for each")
    .option("--effort <factor>", "multiplies the budget of the search for perfect play (default: 1)")
    .option("--explain <row,col>", "say why a square is certain")
    .option("--solver <solver>", `who chooses the move: ${SOLVER_HELP} (default: lookahead)`);
  addTimeoutFlag(command)
    .option("--json", "print one JSON document")
    .addHelpText(
      "after",
      examples(
        "analyze position.mine",
        "analyze - --mines 40",
        "analyze position.mine --explain 2,1",
        "analyze --board 4x4/4 --first-click safe",
      ),
    )
    .action(async (path: string | undefined, flags: object) =>
      (await import("./action.js")).analyze(path, flags),
    );
}
