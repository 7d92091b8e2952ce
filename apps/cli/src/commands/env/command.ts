import type { Command } from "commander";
import { addBoardFlags, examples, GROUP } from "../../flags.js";

const PROTOCOL = `
Each line of JSON gets one line back. An id is the game's index.
  {"reset":[0,1]}                       starts those games, with the start square open
  {"reset":[{"id":0,"game":17}]}        starts game 17 under an id of your own
  {"moves":[{"id":0,"open":[[0,2]]}]}   opens squares, and grades each click`;

export function declareEnv(program: Command): void {
  addBoardFlags(
    program.command("env").description("Serve seeded games on stdin and stdout, for training loops"),
    { seed: "2, since runs play 1" },
  )
    .option("--no-guess", "serve boards that deduction alone clears from the start square")
    .optionsGroup(GROUP.output)
    .option("--odds", "add every square's chance of a mine")
    .option("--guesses-only", "open every square that can be proved safe, and add the odds")
    .addHelpText("after", PROTOCOL)
    .addHelpText(
      "after",
      examples("env --board beginner", "env --first-click opening --seed 7 --odds", "env --guesses-only"),
    )
    .action(async (flags: object) => (await import("./action.js")).serve(flags));
}
