import { once } from "node:events";
import { allCores, slipsOf, solverSpec, ThreadPool } from "@sweeplab/experiment";
import { startWorker } from "@sweeplab/experiment/queue";
import { z } from "zod";
import { EXIT } from "../../exit.js";
import { note } from "../../output.js";
import { queueAddress, readRequest, text, workers } from "../../request.js";

const FLAGS = {
  queue: z.unknown().optional(),
  workers,
  revision: text,
  solver: z.array(z.string()).default([]),
};

export async function work(flags: object): Promise<void> {
  const { queue, workers: threads = allCores(), solver, revision } = readRequest(FLAGS, flags);
  const address = queueAddress(queue);
  const solvers = solver.map((name) => solverSpec(name, { revision }));
  slipsOf(solvers, { revision }).forEach(note);
  const executor = await ThreadPool.open(threads, solvers);
  try {
    const stop = await startWorker({ address, executor, threads, solvers, note });
    const [signal] = await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    process.exitCode = signal === "SIGINT" ? EXIT.interrupted : EXIT.done;
    await stop();
  } finally {
    await executor.close();
  }
}
