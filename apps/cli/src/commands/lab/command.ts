import type { Command } from "commander";
import { examples } from "../../flags.js";

export function declareLab(program: Command): void {
  program
    .command("lab")
    .description("Play the teaching lab's dialogue")
    .option("--seed <seed>", "a whole number that fixes the layout (default: random)")
    .option("--layout <file>", "play the layout in a file")
    .option("--fill <fill>", "how openAt spreads: recursive, stack, queue or scanline (default: stack)")
    .addHelpText("after", examples("lab", "lab --seed 7 --fill recursive"))
    .action(async (flags: object) => (await import("./action.js")).lab(flags));
}
