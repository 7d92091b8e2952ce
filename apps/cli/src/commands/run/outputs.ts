// Where a run's result goes: stdout, and the report files.
import { messageOf } from "@sweeplab/core";
import type { RunResult } from "@sweeplab/experiment";
import { caveats, errorNotes, toCsv, toJson, toMarkdown, toText } from "@sweeplab/report";
import { EXIT } from "../../exit.js";
import { note, print, printJson } from "../../output.js";
import { OutputFile, STDOUT } from "../../output-file.js";
import { type Flag, isOn, text } from "../../request.js";
import type { Outputs } from "./check-outputs.js";

export const REPORT_FLAGS: { json: Flag<boolean> } & Record<"html" | "csv" | "markdown", Flag<string>> = {
  json: isOn,
  html: text,
  csv: text,
  markdown: text,
};

/** Prints a result, writes its reports and sets the exit code. A report sent to `-` takes the summary's place. */
export async function deliver(run: RunResult, flags: Outputs): Promise<void> {
  const reports: readonly (readonly [string | undefined, () => Promise<string>])[] = [
    [flags.csv, async () => toCsv(run)],
    [flags.markdown, async () => toMarkdown(run)],
    [flags.html, async () => (await import("@sweeplab/report/html")).toHtml(run)],
  ];
  // Files go first, so that a reader who closes the pipe does not cost them. One that fails must not cost the summary.
  let hasFailed = run.results.some(({ errors }) => errors > 0);
  for (const [path, render] of reports) {
    if (path === undefined || path === STDOUT) continue;
    try {
      const file = new OutputFile(path);
      file.write(await render());
      file.close();
    } catch (error) {
      note(`error: ${messageOf(error)}`);
      hasFailed = true;
    }
  }
  if (hasFailed) process.exitCode ??= EXIT.failed;
  const piped = reports.find(([path]) => path === STDOUT);
  if (piped) await print(await piped[1]());
  else if (flags.json) await printJson(toJson(run));
  else if (flags.gamesCsv !== STDOUT && flags.positions !== STDOUT) return print(toText(run));
  for (const line of [...caveats(run), ...errorNotes(run)]) note(line);
}
