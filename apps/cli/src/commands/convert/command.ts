import type { Command } from "commander";
import { addReadingFlags, examples, GROUP } from "../../flags.js";

export function declareConvert(program: Command): void {
  const command = program
    .command("convert")
    .description("Print a board as it was read, in any format")
    .argument(
      "[file]",
      "a layout, position, replay, screenshot or link, or - to paste or pipe one (default: -)",
    )

    .optionsGroup(GROUP.output)
    .option(
      "--format <format>",
      "grid, mine, url or json, and for a layout mbf or hex (default: grid for a layout, mine for a position)",
    );
  addReadingFlags(command)
    .option("--as <kind>", "layout or position, for a file that could be either (default: by content)")
    .addHelpText(
      "after",
      examples(
        "convert board.csv --mines 40",
        "convert game.avf --format url",
        "convert game.avf --as position",
        "convert shot.png",
      ),
    )
    .action(async (path: string | undefined, flags: object) =>
      (await import("./action.js")).convert(path, flags),
    );
}
