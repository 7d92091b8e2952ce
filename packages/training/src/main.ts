// Trains a model. docs/solver.md gives the commands.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { BUILT_IN_MODEL, type Model, readModel, type Weights, writeModel } from "@sweeplab/solver";
import { Command } from "commander";
import { Collector, type Trial } from "./collect.js";
import { fitQuickScore } from "./fit-quick-score.js";
import { fitLookahead, fitThirdPly } from "./fit-scores.js";
import { type Lesson, Teacher } from "./lessons.js";

/** Seed 1 is every command's default, and figures are published from seeds above these. */
const [FIRST_SEED, LAST_SEED] = [2, 999_999];

let model: Model = BUILT_IN_MODEL;

function collect(folder: string, firstSeed: string, lastSeed: string): void {
  if (!(Number(firstSeed) >= FIRST_SEED && Number(lastSeed) <= LAST_SEED))
    program.error(`error: Train on seeds from ${FIRST_SEED} to ${LAST_SEED}. The others are for judging.`);
  const collector = new Collector();
  mkdirSync(folder, { recursive: true });
  for (let seed = Number(firstSeed); seed <= Number(lastSeed); seed++) {
    const path = join(folder, `${seed}.json`);
    if (existsSync(path)) continue;
    writeFileSync(`${path}.part`, JSON.stringify(collector.collect(seed, model)));
    renameSync(`${path}.part`, path);
    console.log(`Wrote ${path}`);
  }
}

function lessonsIn(folder: string, kind: "forLookahead" | "forThirdPly"): Lesson[] {
  const teacher = new Teacher(model);
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const trials = names
    .sort()
    .flatMap((name): Trial[] => JSON.parse(readFileSync(join(folder, name), "utf8")));
  console.log(`Learning from ${trials.length} positions`);
  return trials.map((trial) => teacher[kind](trial)).filter((lesson) => lesson.length > 1);
}

/** Writes the model with one of its parts replaced. It is named after its file. */
function write(out: string, part: keyof Weights, weights: Iterable<number>): void {
  const rounded = Float64Array.from(weights, (weight) => Number(weight.toFixed(5)));
  writeFileSync(out, writeModel(basename(out, ".json"), { ...model, [part]: rounded }));
}

const program: Command = new Command("npm run tune --")
  .option("--model <file>", "the model to start from (default: the built-in one)")
  .on("option:model", (path: string) => {
    model = readModel(readFileSync(path));
  });
program
  .command("collect <folder> <first-seed> <last-seed>")
  .description("play 1,000 games for each seed, and store their trials")
  .action(collect);
program
  .command("third-ply <folder> <out>")
  .description("fit the third ply to all the trials in a folder, on top of the model's look-ahead")
  .action((folder: string, out: string) =>
    write(out, "thirdPly", fitThirdPly(lessonsIn(folder, "forThirdPly"))),
  );
program
  .command("lookahead <folder> <out>")
  .description("teach the look-ahead's network the scores of the model's third ply")
  .action((folder: string, out: string) =>
    write(out, "lookahead", fitLookahead(lessonsIn(folder, "forLookahead"), model)),
  );
program
  .command("quick-score <out>")
  .description("fit the shortlist's quick score to the scores of the model's network")
  .action((out: string) => write(out, "quickScore", fitQuickScore(model)));
program.parse();
