import { allCores, slipsOf, solverSpec, ThreadPool } from "@sweeplab/experiment";
import { serveQueue } from "@sweeplab/experiment/queue";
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
  const stop = new AbortController();
  for (const [signal, exitCode] of [
    ["SIGINT", EXIT.interrupted],
    ["SIGTERM", EXIT.done],
  ] as const) {
    process.once(signal, () => {
      process.exitCode = exitCode;
      stop.abort();
    });
  }
  try {
    await serveQueue({ address, executor, threads, solvers, note, signal: stop.signal });
  } finally {
    await executor.close();
  }
}
