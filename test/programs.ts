import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these programs that is installed. Without one, a test is skipped and says so. */
export function findProgram(...names: string[]): string | undefined {
  const { PATH = "", SWEEPLAB_SKIP_NO_TESTS } = process.env;
  const found = names
    .flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (found !== undefined) return found;
  if (SWEEPLAB_SKIP_NO_TESTS) throw new Error(`${names[0]} is not installed.`);
  process.stderr.write(`${names[0]} is not installed, so the tests that need it are skipped.\n`);
  return undefined;
}

export function isRunning(pid: string) {
  return /^\s*[^Z\s]/.test(
    spawnSync("sh", ["-c", `ps -o stat= -p ${pid} || cut -d' ' -f3 /proc/${pid}/stat`], { encoding: "utf8" })
      .stdout,
  );
}
