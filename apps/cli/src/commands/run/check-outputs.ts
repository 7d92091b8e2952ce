// Refuses, before any game is played, an output that cannot be written or that would cost the user a file.

import { existsSync, fstatSync, lstatSync, readlinkSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { CODE_NAME } from "@sweeplab/arena/players";
import { holdsRun } from "@sweeplab/experiment/own-files";
import { flagName } from "../../flag-name.js";
import { canWrite, isDescriptor, STDOUT } from "../../output-file.js";
import { usageError } from "../../request.js";

const OUTPUTS = ["out", "gamesCsv", "positions", "html", "csv", "markdown"] as const;
export type Outputs = { json?: boolean } & Partial<Record<(typeof OUTPUTS)[number] | "svg", string>>;

/** The same for every name of a file, through links of both kinds, even before it exists. Null for a pipe or device. */
function identityOf(file: string | number): string | null {
  try {
    const options = { bigint: true, throwIfNoEntry: false } as const;
    const stats = typeof file === "number" ? fstatSync(file, options) : statSync(file, options);
    if (stats) return stats.isFile() || stats.isDirectory() ? `${stats.dev}:${stats.ino}` : null;
    const path = String(file);
    if (lstatSync(path, options)) return identityOf(resolve(dirname(path), readlinkSync(path)));
    return `${identityOf(dirname(path))}/${basename(path)}`;
  } catch {
    return null;
  }
}

function faultOf(path: string, isRun: boolean): string | null {
  if (path === STDOUT) return isRun ? "a run file must be a real file" : null;
  if (path === "") return "it has no name";
  if (!existsSync(`${dirname(path)}/.`)) return "its folder does not exist";
  const old = existsSync(path) ? statSync(path) : null;
  if (old?.isDirectory() || path.endsWith("/")) return "it is a folder";
  if (!canWrite(old ? path : dirname(path))) return "you have no permission to write it";
  if (old === null) return null;
  if (!old.isFile()) return isRun ? "a run file must be a real file" : null;
  if (isRun) return null;
  // What a solver imports is not known, but a report is never meant to take the place of code.
  if (CODE_NAME.test(path)) return "it is source code, and would be lost";
  return holdsRun(path) ? "it is a run file, and would be lost" : null;
}

/** A folder and those above it, as far as they are still to be made. */
function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [resolve(folder), ...missingFolders(dirname(resolve(folder)))];
}

function faultOfFolder(folder: string): string | null {
  if (folder === STDOUT) return "each chart is a file of its own";
  if (folder === "") return "it has no name";
  const outermost = missingFolders(folder).at(-1);
  const nearest = outermost === undefined ? folder : dirname(outermost);
  if (!statSync(nearest).isDirectory()) return `${nearest} is a file`;
  if (!canWrite(nearest)) return "you have no permission to write it";
  return outermost && lstatSync(outermost, { throwIfNoEntry: false })
    ? "it is a link that leads nowhere"
    : null;
}

/** `inputs` are the files that the command reads, with `-` for stdin. `charts` are those that `--svg` will write. */
export function checkOutputs(flags: Outputs, inputs: readonly string[], charts: readonly string[]): void {
  const { svg } = flags;
  const folderFault = svg === undefined ? null : faultOfFolder(svg);
  if (folderFault !== null)
    throw usageError(`Cannot write --svg to ${svg}: ${folderFault}. Name another folder.`);
  const named = [
    ...OUTPUTS.flatMap((key) => (flags[key] === undefined ? [] : [[key, flags[key]] as const])),
    ...charts.map((path) => ["svg", path] as const),
  ];
  const uses = new Map<string | null, string>();
  if (named.some(([, path]) => existsSync(path)))
    for (const path of inputs)
      uses.set(identityOf(path === "-" ? 0 : path), "this command reads it, and it would be lost");
  if (flags.json) uses.set(STDOUT, "--json goes there");
  const newFolders = svg === undefined ? [] : missingFolders(svg);
  for (const folder of newFolders) uses.set(identityOf(folder), "--svg needs it as a folder");
  for (const [key, path] of named) {
    const identity = path === STDOUT ? STDOUT : identityOf(path);
    const isRedirected = !isDescriptor(path) && [1, 2].some((stream) => identityOf(stream) === identity);
    const clash = uses.get(identity) ?? (isRedirected ? "the command's own output goes there" : null);
    const isInNewFolder = newFolders.includes(resolve(dirname(path))) && !path.endsWith("/");
    const fault = (identity && clash) ?? (isInNewFolder ? null : faultOf(path, key === "out"));
    if (fault !== null)
      throw usageError(
        `Cannot write ${flagName(key)} to ${path}: ${fault}. Name another ${key === "svg" ? "folder" : "file"}.`,
      );
    uses.set(identity, `${flagName(key)} goes there`);
  }
}
