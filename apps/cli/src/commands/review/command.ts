import type { Command } from "commander";
import { examples } from "../../flags.js";

export function declareReview(program: Command): void {
  program
    .command("review")
    .description("Go back over a game: its mistakes, its guesses and its luck")
    .argument("[file]", "a replay or a saved game, or - for stdin (default: the last game that you finished)")
    .option("--plain", "print the review, as through a pipe, in place of stepping through it")
    .option("--json", "print one JSON document")
    .addHelpText("after", examples("review", "review game.avf", "review game.rmv --json"))
    .action(async (path: string | undefined, flags: object) =>
      (await import("./action.js")).review(path, flags),
    );
}
