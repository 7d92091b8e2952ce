import type { Command } from "commander";
import { addBoardFlags, collect, examples, GROUP } from "../../flags.js";

export function declareFill(program: Command): void {
  const command = program
    .command("fill")
    .description("Run the flood fills on one board: their order, depth and time. Check your own")
    .argument("[layout]", "a layout file or link, or - for stdin (default: a seeded board)")
    .optionsGroup("Fill:")
    .option("--at <row,col>", "the square to open (default: the start square, or a file's first empty one)")
    .option(
      "--fill <name|file>",
      "recursive, stack, queue, scanline, or a module with your own openAt; repeat it for several (default: all four)",
      collect,
    )
    .option("--timeout <seconds>", "how long a call of your own openAt may take (default: 5)");
  addBoardFlags(command, { firstClick: "opening", start: "the square of --at" })
    .option("--game <index>", "the board's index in its series or file, from 0 (default: 0)")
    .optionsGroup(GROUP.output)
    .option("--watch", "animate two fills side by side (default: recursive and stack)")
    .option("--json", "print one JSON document")
    .addHelpText(
      "after",
      examples(
        "fill --board 10x10/8 --at 4,4",
        "fill --board 16x12/14 --watch",
        "fill --board 300x300/0 --at 0,0 --fill recursive --fill stack",
        "fill --fill mine.ts",
      ),
    )
    .action(async (path: string | undefined, flags: object) =>
      (await import("./action.js")).fill(path, flags),
    );
}
