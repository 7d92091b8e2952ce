import type { Command } from "commander";
import { examples, GROUP } from "../../flags.js";

export function declareReview(program: Command): void {
  program
    .command("review")
    .description("Go back over a game, or many: the mistakes, what they cost, and the luck")
    .argument(
      "[files...]",
      "replays, saved games or folders of them, or - for stdin (default: the last game that you finished)",
    )
    .option("--all", "every game that you have played here")
    .option("--effort <factor>", "multiplies the work that goes into each cost (default: 1)")
    .option("--workers <count>", "threads for many games (default: one for each core)")
    .optionsGroup(GROUP.output)
    .option("--plain", "print the review, as through a pipe, in place of stepping through it")
    .option("--json", "print one JSON document")
    .option("--csv <file>", "also write a row for each game")
    .option("--html <file>", "also write the tables as a self-contained page")
    .addHelpText(
      "after",
      examples("review", "review game.avf", "review --all", "review replays --html review.html"),
    )
    .action(async (paths: string[], flags: object) => (await import("./action.js")).review(paths, flags));
}
