import type { Command } from "commander";
import { examples } from "../../flags.js";

export function declareLab(program: Command): void {
  program
    .command("lab")
    .description("Play the teaching lab's dialogue, or check your own program for it")
    .optionsGroup("Play:")
    .option("--seed <seed>", "a whole number that fixes the layout (default: random)")
    .option("--layout <file>", "play the layout in a file")
    .option("--fill <fill>", "how openAt spreads: recursive, stack, queue or scanline (default: stack)")
    .optionsGroup("Check:")
    .option("--check <command>", "play many dialogues with your own program, and show its first fault")
    .option("--timeout <seconds>", "how much longer than usual a dialogue may take (default: 5)")
    .option("--seconds <seconds>", "how long to look for faults that show only on some layouts (default: 8)")
    .option("--json", "print one JSON document")
    .addHelpText(
      "after",
      examples(
        "lab",
        "lab --seed 7 --fill recursive",
        "lab --check ./a.out",
        'lab --check "python3 lab.py" --json',
      ),
    )
    .action(async (flags: object) => (await import("./action.js")).lab(flags));
}
