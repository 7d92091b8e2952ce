import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { CLI, folder, runCli, write } from "./run-cli.js";

const RECORD = '{"width":3,"height":2,"mines":2,"rows":["12H","HHH"]}';

function eachOf(lines: string[]) {
  const { status, stdout } = runCli("analyze --each", { input: `${lines.join("\n")}\n` });
  const results = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return [status, results.map(({ error, mines }) => (error ? "error" : mines))];
}

it.each([
  ["cut off", [RECORD.slice(0, 30), RECORD, RECORD]],
  ["missing its beginning", [RECORD.slice(12), RECORD, RECORD]],
  ["no JSON", ["not json", RECORD]],
])("analyze --each goes on after a first line that is %s", (_, lines) => {
  expect(eachOf(lines)).toEqual([2, ["error", ...lines.slice(1).map(() => 2)]]);
});

it("analyze --each reads a list with an object on each line, and positions with no total", () => {
  const noTotal = RECORD.replace('"mines":2', '"mines":null');
  expect(eachOf(["[", `${RECORD},`, noTotal, "]"])).toEqual([0, [2, null]]);
  expect(eachOf([noTotal, RECORD])).toEqual([0, [null, 2]]);
});

it.runIf(process.platform === "linux")("15 million rows are refused in 2 GB of address space", () => {
  const file = write("rows.txt", "1H\r\n".repeat(15_000_000));
  const script = 'ulimit -v 2000000; exec "$0" "$1" analyze "$2"';
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, CLI, file], { cwd: folder });
  expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/too many rows/)]);
});
