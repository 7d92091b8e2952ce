import type { Command } from "commander";
import { addBoardFlags, examples } from "../../flags.js";

export function declarePlay(program: Command): void {
  addBoardFlags(program.command("play").description("Play in the terminal"), {
    board: "beginner",
    firstClick: "opening",
    start: "the player's choice",
    seed: "random",
  })
    .option("--game <index>", "the board's index in its series or file, from 0 (default: 0)")
    .option("--layout <file>", "play the layout in a file")
    .option("--no-guess", "play a board that deduction alone clears")
    .optionsGroup("Playing:")
    .option("--plain", "play line by line, as through a pipe or with a screen reader")
    .option("--resume", "go on with the last game that you left unfinished")
    .option("--times", "print your best times")
    .optionsGroup("Drills:")
    .option("--drill", "find a safe square or the best guess, first where you went wrong in your games")
    .option("--from <path>", "take the mistakes from a replay, or a folder of them")
    .option(
      "--pattern <pattern>",
      "fresh drills: one-clue, 1-1, 1-2, 1-2-1, two-clues, many-clues, mine-total, guess or any",
    )
    .option("--depth <clues>", "fresh drills whose proof takes so many clues")
    .addHelpText(
      "after",
      examples(
        "play",
        "play --board expert --no-guess",
        "play --plain --board 8x8/7",
        "play --resume",
        "play --drill",
        "play --drill --pattern 1-2",
      ),
    )
    .action(async (flags: object) => (await import("./action.js")).play(flags));
}
