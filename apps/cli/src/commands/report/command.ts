import type { Command } from "commander";
import { addReportFlags, examples, GROUP } from "../../flags.js";

export function declareReport(program: Command): void {
  const command = program
    .command("report")
    .description("Print the result held in run files")
    .argument("<runs...>", "a run file from --out, or the files of a run's shards")
    .optionsGroup(GROUP.output)
    .option("--together", "show different runs in one table and chart");
  addReportFlags(command)
    .addHelpText(
      "after",
      examples(
        "report run.jsonl",
        "report part-*.jsonl --html run.html",
        "report --together old.jsonl new.jsonl --names old,new --svg charts",
      ),
    )
    .action(async (paths: string[], flags: object) => (await import("./action.js")).report(paths, flags));
}
