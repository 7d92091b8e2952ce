import { countOf, InputError, messageOf, type Notice, notice } from "@sweeplab/core";
import type { BuiltIn } from "@sweeplab/solver";
import type { Greeting, Player } from "./player.js";
import { excerpt, relayOutput } from "./solver-output.js";
import type { SolverSpec } from "./solver-spec.js";

/** A module can never be unloaded, so past this many the copies are used again. */
const MOST_COPIES = 8;

let builtInsOpened = 0;

/**
 * V8 fits its machine code to the objects that it meets, and two solvers that shared that code would slow each other by a
 * third. So each gets a copy of its own, which a different address is enough to make.
 */
async function openBuiltIn(builtIn: BuiltIn): Promise<Player> {
  const address = new URL(`./built-in-player.js?${builtInsOpened++ % MOST_COPIES}`, import.meta.url);
  const copy: typeof import("./built-in-player.js") = await import(address.href);
  return copy.builtInPlayer(builtIn);
}

/**
 * Makes a solver ready to play, and refuses a module that cannot be loaded or an agent that does not answer the hello.
 * Where a user's solver first fails is shown once, among all the threads that share `wasTraced`.
 */
export async function openPlayer(
  solver: SolverSpec,
  wasTraced: Int32Array = new Int32Array(1),
): Promise<Player> {
  if (solver.kind === "built-in") return openBuiltIn(solver.builtIn);
  const { name } = solver;
  const onTrace = (trace: string): void => {
    if (Atomics.exchange(wasTraced, 0, 1) === 0)
      relayOutput(`The first failure of ${name}:\n${trace.trimEnd()}\n`, true);
  };
  // The code for users' solvers loads zod, which would slow the start of every thread, so it is imported only here.
  const player =
    solver.kind === "module"
      ? new (await import("./module/module-player.js")).ModulePlayer(solver, onTrace)
      : new (await import("./program/program-player.js")).ProgramPlayer(solver, onTrace);
  try {
    await player.start();
    return player;
  } catch (thrown) {
    const cause = excerpt(messageOf(thrown));
    if (solver.kind === "module")
      throw new InputError("solver-not-loaded", { name }, `The solver ${name} cannot be loaded: ${cause}`);
    const text = `The solver ${name} did not start: ${cause.replace(/\.$/, "")}.`;
    const remedy =
      'An agent answers the hello with a line such as {"batch":64}, flushes it, and logs to stderr. If it was only slow, raise startup.';
    throw new InputError("agent-not-started", { name }, text, remedy);
  }
}

/** A note on what an agent has said of itself. */
export function agentStarted(
  solver: string,
  { name, revision, batch, guessesOnly }: Greeting,
  processes = 1,
): Notice {
  const facts = [
    name && `is ${excerpt(name)}`,
    revision && `has revision ${excerpt(revision)}`,
    guessesOnly ? "only guesses" : "",
    `takes up to ${countOf(batch, "game")} a turn`,
    `runs as ${countOf(processes, "process", "processes")}`,
  ];
  const text = `${solver} ${new Intl.ListFormat("en").format(facts.filter(Boolean))}.`;
  return notice("agent-started", { name: solver, batch, processes }, text);
}
