import { solverSpecs } from "@sweeplab/arena/players";
import { ThreadPool, usableCores } from "@sweeplab/experiment";
import { serveQueue } from "@sweeplab/experiment/queue";
import * as z from "zod";
import { EXIT } from "../../exit.js";
import { tell } from "../../output.js";
import { queueAddress, readRequest, text, timeout, workers } from "../../request.js";

const FLAGS = {
  queue: z.unknown().optional(),
  workers,
  startup: timeout,
  revision: text,
  solver: z.array(z.string()).default([]),
};

export async function work(flags: object): Promise<void> {
  const { queue, workers, solver, ...settings } = readRequest(FLAGS, flags);
  const address = queueAddress(queue);
  const threads = workers ?? usableCores();
  const stop = new AbortController();
  const hooks = { onNote: tell, signal: stop.signal };
  const executor = await ThreadPool.open(threads, solverSpecs(solver, settings), {
    processes: workers,
    ...hooks,
  });
  const { solvers } = executor;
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
    await serveQueue({ address, executor, threads, solvers, ...hooks });
  } finally {
    await executor.close();
  }
}
