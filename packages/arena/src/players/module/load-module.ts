import { resolve } from "node:path";
import { Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { messageOf, type View } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import { readMoves } from "../../read-moves.js";
import type { Solver } from "../../solver.js";
import type { LoadedModule } from "../local-player.js";
import { excerpt, FLOOD_LENGTH, relayOutput } from "../solver-output.js";

let printedThisTurn = 0;
/** Ends the turn in play, for an error that the module throws from a timer or a callback. */
let failTurn: (thrown: unknown) => void = () => {};

/** This process only plays games, so all that it prints or throws is the module's. */
function takeOverProcess(): void {
  const value = new Writable({
    write(chunk: Buffer, _, done): void {
      printedThisTurn += chunk.length;
      relayOutput(String(chunk));
      done();
    },
  });
  Object.defineProperties(process, { stdout: { value }, stderr: { value } });
  process.on("uncaughtException", (thrown) => failTurn(thrown));
  process.exit = (code): never => {
    throw new Error(`it called process.exit(${code ?? ""})`);
  };
}

function isSolver(value: unknown): value is Solver {
  return typeof (value as Solver | null)?.nextMoves === "function";
}

/** The default export may be a solver, its class or a function that makes one. Or the module itself is one. */
async function solverOf(module: { default?: unknown }): Promise<unknown> {
  const exported = module.default;
  if (isSolver(module) || typeof exported !== "function") return isSolver(exported) ? exported : module;
  const isClass = isSolver(exported.prototype) || /^class\b/.test(String(exported));
  return isClass ? Reflect.construct(exported, []) : exported();
}

/** Loads a user's module into this process. `onTurn` is called before each turn, and `onThrow` with what a turn throws. */
export async function loadModule(
  path: string,
  onTurn: () => void,
  onThrow: (thrown: unknown) => void,
): Promise<LoadedModule> {
  takeOverProcess();
  const solver = await solverOf(await import(pathToFileURL(resolve(path)).href));
  if (!isSolver(solver)) {
    throw new Error(
      "it exports no solver. Write: export default { nextMoves(view) { return [{ row, col }]; } }",
    );
  }
  return {
    async nextMoves(view: View, isNewGame: boolean): Promise<readonly Move[]> {
      onTurn();
      printedThisTurn = 0;
      let reply: unknown;
      try {
        reply = await new Promise((resolve, reject) => {
          failTurn = reject;
          Promise.resolve(isNewGame && solver.newGame?.(view))
            .then(() => solver.nextMoves(view))
            .then(resolve, reject);
        });
      } catch (thrown) {
        onThrow(thrown);
        throw new Error(`the solver threw: ${excerpt(messageOf(thrown))}`);
      }
      if (printedThisTurn > FLOOD_LENGTH) throw new Error("the solver flooded its output");
      return readMoves(reply);
    },
  };
}
