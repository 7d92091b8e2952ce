import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Other people's replays and screenshots are not ours to publish, so they are checked where they lie. */
const FOLDER = process.env.SWEEPLAB_CASES ?? fileURLToPath(new URL("../../shared/cases", import.meta.url));

/** The files of one kind with their known answers. Without the folder there are none, which fails in CI. */
export function sharedCases(kind: string) {
  const list = join(FOLDER, kind, "expected.jsonl");
  if (!existsSync(list)) {
    if (process.env.SWEEPLAB_SKIP_NO_TESTS)
      throw new Error(`${list} is missing. Name the folder of shared cases in SWEEPLAB_CASES.`);
    process.stderr.write(`${list} is not there, so its files are not checked.\n`);
    return [];
  }
  return readFileSync(list, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map((known) => ({ ...known, path: join(FOLDER, kind, known.file) }));
}
