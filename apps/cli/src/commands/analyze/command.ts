import type { Command } from "commander";
import { addReadingFlags, addTimeoutFlag, examples, GROUP, SOLVER_HELP, USUAL } from "../../flags.js";

export function declareAnalyze(program: Command): void {
  const command = program
    .command("analyze")
    .alias("analyse")
    .description("Give the odds and the best move for a position")
    .argument("[position]", "a position file, screenshot or link, or - to paste or pipe one (default: -)")
    .optionsGroup("An untouched board, in place of a file:")
    .option("--board <board>", "such as 4x4/4: maps perfect play by start square")
    .option("--first-click <rule>", `safe, opening or any (default: ${USUAL.firstClick})`)
    .option("--start <row,col>", `the first square opened (default: ${USUAL.start})`);
  addReadingFlags(command)
    .option(
      "--density <percent>",
      "with no mine total, the share of mines that the odds rest on (default: the preset's of this size, or Expert's)",
    )
    .option(
      "--move <number>",
      "in a replay or a saved game, the position just before this move of its review",
    )
    .optionsGroup(GROUP.solver)
    .option(
      "--effort <factor>",
      "multiplies the search for perfect play, and the games of an estimate (default: 1)",
    )
    .option("--solver <solver>", `who chooses the move: ${SOLVER_HELP} (default: lookahead)`);
  addTimeoutFlag(command)
    .optionsGroup(GROUP.output)
    .option("--json", "print one JSON document")
    .option("--explain <row,col>", "say why a square is certain")
    .option(
      "--try <row,col>",
      "give the chance to win after opening a square; repeat it for more",
      (square: string, squares: string[] = []) => [...squares, square],
    )
    .option("--each", "analyse every position in the file, and print a line of JSON for each")
    .addHelpText(
      "after",
      examples(
        "analyze position.mine",
        "analyze - --mines 40",
        "analyze shot.png --density 18",
        "analyze position.mine --explain 2,1",
        "analyze position.mine --try 0,4 --try 3,3",
        "analyze game.avf --move 16",
        "analyze --board 4x4/4 --first-click safe",
      ),
    )
    .action(async (path: string | undefined, flags: object) =>
      (await import("./action.js")).analyze(path, flags),
    );
}
