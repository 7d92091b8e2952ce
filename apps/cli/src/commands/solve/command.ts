import type { Command } from "commander";
import { addBoardFlags, addTimeoutFlag, examples, GROUP, SOLVER_HELP } from "../../flags.js";

export function declareSolve(program: Command): void {
  const command = program
    .command("solve")
    .description("Play one game and give each move with its reason")
    .argument("[layout]", "a layout file or link, or - for stdin (default: a seeded board)")
    .optionsGroup(GROUP.solver)
    .option("--solver <solver>", `${SOLVER_HELP} (default: lookahead)`);
  addBoardFlags(addTimeoutFlag(command))
    .option("--game <index>", "the game's index in its run or file, from 0 (default: 0)")
    .option("--id <id>", "what an agent knows the game by, as in a sweep (default: its index)")
    .option("--no-guess", "play a board that deduction alone clears")
    .optionsGroup(GROUP.output)
    .option("--audit", "have the referee grade each move")
    .option("--against <solver>", "play this one too, and show where the two first guess differently")
    .option("--watch", "show the game on the full screen")
    .option("--json", "print one JSON document")
    .addHelpText(
      "after",
      examples(
        "solve --seed 1 --game 42",
        "solve --solver exact --against lookahead --game 4 --audit",
        "solve board.mbf --start 3,3",
        "solve --board intermediate --watch",
      ),
    )
    .action(async (path: string | undefined, flags: object) =>
      (await import("./action.js")).solve(path, flags),
    );
}
