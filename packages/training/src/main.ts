// The command that trains a model.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { digestOf, readModel, writeModel } from "@sweeplab/solver";
import { Command, InvalidArgumentError } from "commander";
import { Tinypool } from "tinypool";
import writeFileAtomic from "write-file-atomic";
import { BLANK_MODEL } from "./blank-model.js";
import type { CollectJob, Trial } from "./collect.js";
import { type TrainingSettings, train } from "./train.js";

/** Seed 1 is every command's default, and figures are published from seeds above these. */
const FIRST_SEED = 2;
const LAST_SEED = 999_999;

function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

async function tune(out: string, { from, ...settings }: TrainingSettings & { from?: string }): Promise<void> {
  const name = basename(out, ".json");
  const start = { ...(from === undefined ? BLANK_MODEL : readModel(readFileSync(from))), name };
  const folder = `${out}.trials`;
  const pool = new Tinypool({
    filename: new URL("./tasks.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: availableParallelism(),
  });
  const collect = async (job: CollectJob): Promise<Trial[]> => {
    const path = join(folder, `${digestOf(job.model)}-${job.seed}-${job.games}.json`);
    mkdirSync(folder, { recursive: true });
    if (!existsSync(path))
      writeFileAtomic.sync(path, JSON.stringify(await pool.run(job, { name: "collect" })));
    return JSON.parse(readFileSync(path, "utf8"));
  };
  await train(start, settings, {
    collect,
    scoreTrials: (job) => pool.run(job, { name: "scoreTrials" }),
    onStep(model) {
      writeFileAtomic.sync(out, writeModel(model));
      console.log(`${digestOf(model)}  ${model.madeBy.at(-1)}`);
    },
  });
  await pool.destroy();
}

await new Command("npm run tune --")
  .description("Trains a model by self-play. Its trials are kept in OUT.trials, so the same command resumes.")
  .argument("<out>", "the model's file, which is written after each step")
  .option("--first-seed <seed>", "the first seed to play", whole(FIRST_SEED, LAST_SEED), FIRST_SEED)
  .option("--last-seed <seed>", "the last", whole(FIRST_SEED, LAST_SEED), 301)
  .option("--games <count>", "how many games for each seed", whole(1, 1e6), 1000)
  .option("--rounds <count>", "how many times to fit the scores to each other", whole(0, 20), 3)
  .option("--from <file>", "a model to go on from (default: nothing)")
  .action(tune)
  .parseAsync();
