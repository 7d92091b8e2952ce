import type { Command } from "commander";
import { addBoardFlags, examples, GROUP } from "../../flags.js";

export function declareGenerate(program: Command): void {
  addBoardFlags(program.command("generate").description("Print seeded layouts"))
    .option("--game <index>", "one game's index, from 0 (default: 0)")
    .option("--games <count>", "how many games, from index 0 (default: 1)")
    .option("--no-guess", "make boards that deduction alone clears from the start square")
    .optionsGroup(GROUP.output)
    .option("--format <format>", "grid, mbf, hex, mine, url or json (default: grid)")
    .addHelpText(
      "after",
      examples(
        "generate --board beginner --games 3",
        "generate --no-guess --first-click opening --format url",
      ),
    )
    .action(async (flags: object) => (await import("./action.js")).generate(flags));
}
