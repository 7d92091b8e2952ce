import type { Command } from "commander";
import {
  addRevisionFlag,
  addStartupFlag,
  collect,
  examples,
  GROUP,
  QUEUE_VARIABLE,
  WORKERS_HELP,
} from "../../flags.js";

export function declareWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("Play batches from a queue")
    .option("--queue [url]", `the Redis server (default: $${QUEUE_VARIABLE})`)
    .option("--workers <count>", WORKERS_HELP)
    .optionsGroup(GROUP.solver)
    .option(
      "--solver <solver>",
      "a JavaScript or TypeScript module, exec:COMMAND, agent:COMMAND or deep:model=FILE that jobs may use; repeat it for each",
      collect,
    );
  addRevisionFlag(addStartupFlag(command))
    .addHelpText(
      "after",
      examples("worker --queue redis://127.0.0.1:6379", "worker --queue --solver ./my-solver.js"),
    )
    .action(async (flags: object) => (await import("./action.js")).work(flags));
}
