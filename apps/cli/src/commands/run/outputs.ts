// Where a run's result goes: stdout, and the report files.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError, messageOf } from "@sweeplab/core";
import { RUN_FILE_START, type RunResult } from "@sweeplab/experiment";
import { caveats, errorNotes, toCsv, toJson, toMarkdown, toText } from "@sweeplab/report";
import { EXIT } from "../../exit.js";
import { note, print, printJson } from "../../output.js";
import { type Flag, isOn, text } from "../../request.js";

export const STDOUT = "-";

export const REPORT_FLAGS: { json: Flag<boolean> } & Record<"html" | "csv" | "markdown", Flag<string>> = {
  json: isOn,
  html: text,
  csv: text,
  markdown: text,
};

type Outputs = { json?: boolean } & Partial<Record<"html" | "csv" | "markdown" | "out" | "gamesCsv", string>>;

function identityOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

function isRunFile(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  const start = Buffer.alloc(RUN_FILE_START.length);
  const descriptor = openSync(path, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString() === RUN_FILE_START;
}

function faultOf(flag: string, path: string): string | null {
  if (path === "") return "it has no name";
  if (!existsSync(dirname(path))) return "its folder does not exist";
  if (existsSync(path) && statSync(path).isDirectory()) return "it is a folder";
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch {
    return "you have no permission to write it";
  }
  return flag !== "--out" && existsSync(path) && isRunFile(path)
    ? "it is a run file, and would be lost"
    : null;
}

/** Refuses, before any game is played, a file that cannot be written or that would overwrite one of `inputs`. */
export function checkOutputs(flags: Outputs, inputs: readonly string[]): void {
  const { out, gamesCsv, html, csv, markdown } = flags;
  const named = {
    "--out": out,
    "--games-csv": gamesCsv,
    "--html": html,
    "--csv": csv,
    "--markdown": markdown,
  };
  const taken = new Set(inputs.filter((path) => path !== "-").map(identityOf));
  if (flags.json) taken.add(STDOUT);
  for (const [flag, path] of Object.entries(named)) {
    if (path === undefined) continue;
    const identity = path === STDOUT ? STDOUT : identityOf(path);
    const ownFault =
      path === STDOUT ? (flag === "--out" ? "a run file must be a real file" : null) : faultOf(flag, path);
    const fault = taken.has(identity) ? "this command already uses it for something else" : ownFault;
    if (fault !== null) throw new InputError(`Cannot write ${flag} to ${path}: ${fault}. Name another file.`);
    taken.add(identity);
  }
}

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
    try {
      if (path !== undefined && path !== STDOUT) writeFileSync(path, await render());
    } catch (error) {
      note(`error: Cannot write ${path}: ${messageOf(error)}`);
      hasFailed = true;
    }
  }
  if (hasFailed) process.exitCode ??= EXIT.failed;
  const piped = reports.find(([path]) => path === STDOUT);
  if (piped) await print(await piped[1]());
  else if (flags.json) await printJson(toJson(run));
  else if (flags.gamesCsv !== STDOUT) return print(toText(run));
  for (const line of [...caveats(run), ...errorNotes(run)]) note(line);
}
