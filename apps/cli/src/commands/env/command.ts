import type { Command } from "commander";
import { addBoardFlags, examples, GROUP } from "../../flags.js";

const PROTOCOL = `
Each line of JSON gets one line back. An id is the game's index.
  {"reset":[0,1]}                       starts those games, with the start square open
  {"moves":[{"id":0,"open":[[0,2]]}]}   opens squares, and grades each click`;

export function declareEnv(program: Command): void {
  addBoardFlags(
    program.command("env").description("Serve seeded games on stdin and stdout, for training loops"),
    { seed: "2, since runs play 1" },
  )
    .optionsGroup(GROUP.output)
    .option("--odds", "add every square's chance of a mine")
    .addHelpText("after", PROTOCOL)
    .addHelpText("after", examples("env --board beginner", "env --first-click opening --seed 7 --odds"))
    .action(async (flags: object) => (await import("./action.js")).serve(flags));
}
