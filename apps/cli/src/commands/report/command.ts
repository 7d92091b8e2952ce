import type { Command } from "commander";
import { addReportFlags, examples } from "../../flags.js";

export function declareReport(program: Command): void {
  const command = program
    .command("report")
    .description("Print the result held in run files")
    .argument("<runs...>", "a run file from --out, or the files of a run's shards");
  addReportFlags(command)
    .addHelpText("after", examples("report run.jsonl", "report part-*.jsonl --html run.html"))
    .action(async (paths: string[], flags: object) => (await import("./action.js")).report(paths, flags));
}
