// Where a run's result goes: stdout, and the report files.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@sweeplab/core";
import {
  adviceOn,
  labelled,
  noteLines,
  type Report,
  runsOf,
  toCsv,
  toJson,
  toMarkdown,
  toText,
} from "@sweeplab/report";
import * as z from "zod";
import { EXIT } from "../../exit.js";
import { note, print, printJson, tell, wordsOf } from "../../output.js";
import { OutputFile, STDOUT } from "../../output-file.js";
import { type Flag, isOn, text } from "../../request.js";
import { checkOutputs, type Outputs } from "./check-outputs.js";

export const REPORT_FLAGS: { json: Flag<boolean>; names: Flag<string[]> } & Record<
  "html" | "svg" | "csv" | "markdown",
  Flag<string>
> = {
  json: isOn,
  html: text,
  svg: text,
  csv: text,
  markdown: text,
  names: z
    .string()
    .transform((names) => names.split(",").map((name) => name.trim()))
    .optional(),
};

type Output = readonly [path: string | undefined, render: () => string | Promise<string>];

async function chartFiles(report: Report, folder?: string): Promise<(readonly [string, () => string])[]> {
  if (folder === undefined) return [];
  const { chartsOf, toSvg } = await import("@sweeplab/report/html");
  return chartsOf(report).map((chart) => [join(folder, `${chart.name}.svg`), () => toSvg(chart)]);
}

/** Checks every output, and makes the folder for charts. `report` need have no games yet. */
export async function prepareOutputs(
  flags: Outputs,
  inputs: readonly string[],
  report: Report,
): Promise<void> {
  const charts = (await chartFiles(report, flags.svg)).map(([path]) => path);
  checkOutputs(flags, inputs, charts);
  if (flags.svg !== undefined) mkdirSync(flags.svg, { recursive: true });
}

/** Whether some solver made errors, or had impossible luck. Either fails its run. */
export function hasFaultySolver(report: Report): boolean {
  return runsOf(report).some(({ results }) =>
    results.some(({ errors, impossibleLuck }) => errors > 0 || impossibleLuck),
  );
}

/**
 * Prints a result, writes its reports and sets the exit code. A report sent to `-` takes the summary's place. `mayReplace`
 * says whether the reports take the place of old files.
 */
export async function deliver(data: Report, flags: Outputs, mayReplace = true): Promise<void> {
  // Programs read the solvers' real names in `data`, and people their labels in `run`.
  const run = labelled(data);
  const reports: readonly Output[] = [
    [flags.csv, () => toCsv(data)],
    [flags.markdown, () => toMarkdown(run)],
    [flags.html, async () => (await import("@sweeplab/report/html")).toHtml(run)],
    ...(await chartFiles(run, flags.svg)),
  ];
  // Files go first, so that a reader who closes the pipe does not cost them. One that fails must not cost the summary.
  let hasFailed = hasFaultySolver(run);
  for (const [path, render] of reports) {
    if (path === undefined || path === STDOUT) continue;
    try {
      const file = new OutputFile(path);
      await file.write(await render());
      file.close(mayReplace);
    } catch (error) {
      note(`error: ${messageOf(error)}`);
      hasFailed = true;
    }
  }
  if (hasFailed) process.exitCode ??= EXIT.failed;
  const piped = reports.find(([path]) => path === STDOUT);
  const isStdoutTaken = piped || flags.json || flags.gamesCsv === STDOUT || flags.positions === STDOUT;
  const advice = adviceOn(run);
  if (!isStdoutTaken) return print(toText(run) + advice.map((told) => `${wordsOf(told)}\n`).join(""));
  if (piped) await print(await piped[1]());
  else if (flags.json) await printJson(toJson(data));
  for (const line of noteLines(run)) note(line);
  for (const told of advice) if (told.code === "shards-to-join") tell(told);
}
