import { messageOf } from "@sweeplab/core";
import { isGuessRule, readGuess, readMoves } from "../../read-moves.js";
import { divertOutput, importFile } from "../../user-code.js";
import type { LoadedModule } from "../local-player.js";
import { excerpt, FLOOD_LENGTH, relayOutput } from "../solver-output.js";
import { makeSolver } from "./make-solver.js";
import type { ModuleName } from "./module-options.js";

let printedThisTurn = 0;
/** Ends the turn in play, if it is waiting, for an error that the module throws from a timer or a callback. */
let failTurn: (thrown: unknown) => void = () => {};

/** This process only plays games, so all that it prints or throws is the module's. */
function takeOverProcess(onThrow: (thrown: unknown) => void): void {
  divertOutput((bytes) => {
    printedThisTurn += bytes.length;
    relayOutput(String(bytes));
  });
  process.on("uncaughtException", (thrown) => {
    onThrow(thrown);
    failTurn(thrown);
  });
  process.exit = (code): never => {
    throw new Error(`it called process.exit(${code ?? ""})`);
  };
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null)?.then === "function";
}

function refuseImport(thrown: NodeJS.ErrnoException): never {
  if (thrown?.code !== "ERR_UNKNOWN_FILE_EXTENSION") throw thrown;
  throw new Error(
    'it is no JavaScript or TypeScript module. Name a program by its command, as in "exec:python3 bot.py".',
  );
}

/** Loads a user's module into this process. `onTurn` is called before each turn, and `onThrow` with what a turn throws. */
export async function loadModule(
  { path, options }: ModuleName,
  onTurn: () => void,
  onThrow: (thrown: unknown) => void,
): Promise<LoadedModule> {
  takeOverProcess(onThrow);
  const solver = await makeSolver(await importFile(path).catch(refuseImport), options);

  const fail = (thrown: unknown): never => {
    onThrow(thrown);
    throw new Error(`the solver threw: ${excerpt(messageOf(thrown))}`);
  };

  /** Calls the module and reads its reply. A promise costs more than a simple rule, so one is made only if it makes one. */
  const takeTurn = <T>(call: () => unknown, read: (reply: unknown) => T): T | Promise<T> => {
    const finish = (reply: unknown): T => {
      if (printedThisTurn > FLOOD_LENGTH) throw new Error("the solver flooded its output");
      return read(reply);
    };
    onTurn();
    printedThisTurn = 0;
    let reply: unknown;
    try {
      reply = call();
    } catch (thrown) {
      fail(thrown);
    }
    if (!isThenable(reply)) return finish(reply);
    const waiting = reply;
    return new Promise((resolve, reject) => {
      failTurn = reject;
      waiting.then(resolve, reject);
    }).then(finish, fail);
  };

  return {
    guessesOnly: isGuessRule(solver),
    newGame: (view) =>
      solver.newGame &&
      takeTurn(
        () => solver.newGame?.(view),
        () => {},
      ),
    nextMoves: isGuessRule(solver)
      ? (view) =>
          takeTurn(
            () => solver.guess(view),
            (reply) => [readGuess(reply, view)],
          )
      : (view) => takeTurn(() => solver.nextMoves(view), readMoves),
  };
}
