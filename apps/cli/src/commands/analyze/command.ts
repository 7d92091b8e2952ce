import type { Command } from "commander";
import { addTimeoutFlag, examples, SOLVER_HELP } from "../../flags.js";

export function declareAnalyze(program: Command): void {
  const command = program
    .command("analyze")
    .alias("analyse")
    .description("Give the odds and the best move for a position")
    .argument("[position]", "a position file, or - to paste or pipe one", "-")
    .option("--mines <count>", "the mine total, flagged ones included")
    .option("--bombs <count>", "the same as --mines")
    .option(
      "--dialect <name>",
      "mine, lab, minesweepr, minesolve, spaced, dashes or ms-toollib (default: by content)",
    )
    .option("--each", "analyse every position in the file, and print a line of JSON for each")
    .option("--explain <row,col>", "say why a square is certain")
    .option("--solver <solver>", `who chooses the move: ${SOLVER_HELP} (default: lookahead)`);
  addTimeoutFlag(command)
    .option("--json", "print one JSON document")
    .addHelpText(
      "after",
      examples("analyze position.mine", "analyze - --mines 40", "analyze position.mine --explain 2,1"),
    )
    .action(async (path: string, flags: object) => (await import("./action.js")).analyzeFile(path, flags));
}
