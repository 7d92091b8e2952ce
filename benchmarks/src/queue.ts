import { withCommas } from "@sweeplab/core";
import { BatchPlan, planRun, ThreadPool } from "@sweeplab/experiment";
import { connectQueue } from "@sweeplab/experiment/queue";
import { EXACT_ON_EXPERT, raceExecutors } from "./executors.js";
import { cpuMillis, printTable } from "./measure.js";

const TINY_BATCHES = 10_000;
const TINY_WINDOW = 200;

/** It needs one worker on this machine, with all its cores: that is the same hardware as the threads have. */
export async function benchQueue(address: string, games: number, rounds: number): Promise<void> {
  const [threads, queue] = [
    new ThreadPool(),
    await connectQueue(address, (told) => console.error(told.text)),
  ];
  const { cpuSeconds } = await raceExecutors(["Threads", threads], ["The queue", queue], games, rounds);

  // Batches of one trivial game leave nothing but the queue's own work.
  const trivial = planRun({
    kind: "simulate",
    board: { width: 2, height: 2, mines: 0 },
    solvers: ["random"],
  }).spec;
  const [began, cpuBefore] = [performance.now(), cpuMillis()];
  const sendInTurn = async (): Promise<void> => {
    for (let first = 0; first < TINY_BATCHES / TINY_WINDOW; first++)
      await queue.play(trivial, { deal: 0, first, count: 1 });
  };
  await Promise.all(Array.from({ length: TINY_WINDOW }, sendInTurn));
  const plan = new BatchPlan(planRun(EXACT_ON_EXPERT).spec);
  const batchSeconds = ((plan.firstGame(1001) - plan.firstGame(1000)) * cpuSeconds) / games;
  const row = (name: string, millis: number): string[] => {
    const rate = (1000 * TINY_BATCHES) / millis;
    return [name, withCommas(Math.round(rate)), withCommas(Math.round(rate * batchSeconds))];
  };
  printTable(
    `One coordinator, where a batch of exact takes ${batchSeconds.toFixed(2)} s`,
    ["Limit", "Batches a second", "Cores fed"],
    [
      row("All on this machine", performance.now() - began),
      row("The coordinator's own CPU", cpuMillis() - cpuBefore),
    ],
  );
  await Promise.all([threads.close(), queue.close()]);
}
