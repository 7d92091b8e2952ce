// How the built command's time and memory grow with its input.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Board,
  boardName,
  COVERED,
  generateLayout,
  type Position,
  PRESETS,
  positionRows,
  squareOf,
  withCommas,
} from "@sweeplab/core";
import { writeLayout } from "@sweeplab/formats";
import { chain, played } from "./large-positions.js";
import { printTable } from "./measure.js";

interface Call {
  /** What the input file holds. */
  readonly input: string;
  /** The command's words. The file's path follows them. */
  readonly words: readonly string[];
}

interface Case {
  readonly name: string;
  /** The larger size, in what the case's input is made of. */
  readonly size: number;
  readonly unit: string;
  readonly call: (size: number) => Call;
  /** The exit code, where the input is meant to be refused. */
  readonly status?: number;
}

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

const CLI: string = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const GROWTH = 10;

/** Loaded before the command, so that its main thread reports what the whole process used. */
const METER = `import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** A child's peak memory starts from its parent's, which here has held the inputs. So a small shell is the parent. */
const THROUGH_SHELL: readonly string[] = ["-c", '"$@"; exit $?', "sh", process.execPath];
const METERED_CLI = [...THROUGH_SHELL, "--import", `data:text/javascript,${encodeURIComponent(METER)}`, CLI];

function analyzing(position: Position, ...flags: string[]): Call {
  const { width, height, mines } = position;
  const input = `${width}x${height}x${mines}\n${positionRows(position).join("\n")}\n`;
  return { input, words: ["analyze", ...flags] };
}

function explainingChain(side: number, ending: readonly number[], spare: number): Call {
  const position = chain(side, ending, spare);
  return analyzing(position, "--explain", String(position.last));
}

function onBoard(name: string, call: (side: number) => Call): Case {
  return { name, size: 2000 * 2000, unit: "squares", call: (size) => call(Math.round(Math.sqrt(size))) };
}

/** A set of layouts played from a file, all or just ten, and then the same games from their seed. */
function layoutCases(name: string, board: Board, size: number): Case[] {
  const input = (games: number): string =>
    Array.from({ length: games }, (_, game) => writeLayout(generateLayout(board, { game }))).join("\n");
  const words = ["simulate", "--solver", "exact"];
  const seeded = [...words, "--board", boardName(board), "--games"];
  const calls: Readonly<Record<string, Case["call"]>> = {
    "": (games) => ({ input: input(games), words: [...words, "--layouts"] }),
    ", the same seeded": (games) => ({ input: "", words: [...seeded, String(games), "--csv"] }),
    ", only 10 played": (games) => ({ input: input(games), words: [...words, "--games", "10", "--layouts"] }),
  };
  return Object.entries(calls).map(([how, call]) => ({
    name: `--layouts, ${name}${how}`,
    size,
    unit: "boards",
    call,
  }));
}

const STAGES: Readonly<Record<string, number>> = {
  "nearly untouched": 0,
  "half played": 0.5,
  "nearly finished": 0.995,
};

const CASES: readonly Case[] = [
  ...Object.entries(STAGES).flatMap(([stage, share]) => [
    onBoard(`analyze, ${stage}`, (side) => analyzing(played(side, share))),
    onBoard(`analyze --json, ${stage}`, (side) => analyzing(played(side, share), "--json")),
  ]),
  onBoard("--explain, a local proof", (side) => {
    const position = played(side, 0.5);
    const mine = position.squares.indexOf(COVERED, position.squares.length >> 2);
    return analyzing(position, "--explain", String(squareOf(position, mine)));
  }),
  onBoard("--explain, a chain of every clue", (side) => explainingChain(side, [7], side)),
  onBoard("--explain, by the mine total", (side) => explainingChain(side, [1, 1], 1)),
  { ...onBoard("analyze, a chain that conflicts", (side) => analyzing(chain(side, [8], side))), status: 2 },
  ...layoutCases("Expert", PRESETS.expert, 100_000),
  ...layoutCases("2x2", { width: 2, height: 2, mines: 1 }, 1_000_000),
];

function costOf(
  { name, call, status: expected = 0 }: Case,
  size: number,
  rounds: number,
  file: string,
): Cost {
  const { input, words } = call(size);
  writeFileSync(file, input);
  const costs = Array.from({ length: rounds }, (): Cost => {
    const { status, stderr, output } = spawnSync("sh", [...METERED_CLI, ...words, file], {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    });
    if (status !== expected) throw new Error(`"${name}" ended with status ${status}: ${stderr.trim()}`);
    const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3] ?? "");
    return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
  });
  return costs.sort((a, b) => a.seconds - b.seconds)[rounds >> 1];
}

/** Runs the cases whose names hold `only`, with their sizes multiplied by `scale`. */
export function benchGrowth(scale: number, rounds: number, only: string): void {
  const folder = mkdtempSync(join(tmpdir(), "sweeplab-"));
  try {
    printTable(
      `The command at one and ${GROWTH} times the size: the median of ${rounds} rounds`,
      ["Case", "Larger size", "CPU seconds", "larger", "Growth", "Peak MB", "larger"],
      CASES.filter(({ name }) => name.includes(only)).map((each) => {
        const size = Math.round(each.size * scale);
        const [small, large] = [Math.ceil(size / GROWTH), size].map((at) =>
          costOf(each, at, rounds, join(folder, "input")),
        );
        return [
          each.name,
          `${withCommas(size)} ${each.unit}`,
          ...[small, large].map(({ seconds }) => seconds.toFixed(2)),
          (large.seconds / small.seconds).toFixed(1),
          ...[small, large].map(({ megabytes }) => megabytes.toFixed(0)),
        ];
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
