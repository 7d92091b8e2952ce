import { agentSlips, allCores, slipsOf, solverSpec, ThreadPool } from "@sweeplab/experiment";
import { serveQueue } from "@sweeplab/experiment/queue";
import * as z from "zod";
import { EXIT } from "../../exit.js";
import { note } from "../../output.js";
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
  const threads = workers ?? allCores();
  const named = solver.map((name) => solverSpec(name, settings));
  slipsOf(named, settings).forEach(note);
  const stop = new AbortController();
  const executor = await ThreadPool.open(threads, named, {
    processes: workers,
    onNote: note,
    signal: stop.signal,
  });
  const { solvers } = executor;
  agentSlips(solvers).forEach(note);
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
