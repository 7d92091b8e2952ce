// The entry point of the process in which a student's `openAt` runs. `OwnFill` is the other end.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { divertOutput, importFile, userFramesOf } from "@sweeplab/arena/user-code";
import { type MineMap, messageOf, type Square, shown } from "@sweeplab/core";
import { copyOf } from "../click.js";
import { type Answers, type Call, decode, encode, PROMISE, REPLY_MARK, type Request } from "./messages.js";
import { type OpenAt, timeFill } from "./timing.js";
import { isStackOverflow, traceOwnFill } from "./trace-own.js";

/** As much of a call's printing, and of its stack, as helps to read one fault. */
const MOST_PRINTED = 1000;
const MOST_FRAMES = 4;

let printed = "";

function reply(answer: unknown): void {
  writeFileSync(1, `${REPLY_MARK}${encode(answer)}\n`);
}

function call(openAt: OpenAt, before: MineMap, [row, col]: Square): Call {
  const map = copyOf(before);
  let outcome: Pick<Call, "returned" | "thrown">;
  printed = "";
  try {
    const returned = openAt(map, row, col);
    const words = returned instanceof Promise ? PROMISE : shown(returned);
    outcome = { returned: typeof returned === "number" ? returned : words };
  } catch (thrown) {
    const frames = userFramesOf(thrown)
      .slice(0, MOST_FRAMES)
      .map((line) => line.trim());
    outcome = { thrown: { text: String(thrown), isOverflow: isStackOverflow(thrown), frames } };
  }
  return { ...outcome, squares: Int8Array.from(before.squares, (_, at) => map.squares[at]), printed };
}

async function load(path: string): Promise<OpenAt> {
  const module = await importFile(path);
  const candidates = [module.openAt, (module.default as typeof module | undefined)?.openAt, module.default];
  const found = candidates.find((candidate) => typeof candidate === "function");
  if (found === undefined) throw new Error("it exports no function openAt");
  return found as OpenAt;
}

const METHODS: { [Name in keyof Answers]: (openAt: OpenAt, map: MineMap, at: Square) => Answers[Name] } = {
  call,
  time: timeFill,
  trace: traceOwnFill,
};

async function serve(openAt: OpenAt): Promise<void> {
  reply(null);
  for await (const line of createInterface(process.stdin)) {
    const { method, map, at } = decode<Request>(line);
    reply(METHODS[method](openAt, map, at));
  }
}

// A fill is called thousands of times, so only what it prints in the call that fails is shown.
divertOutput((bytes) => {
  printed = (printed + bytes).slice(0, MOST_PRINTED);
});
await load(process.argv[2]).then(serve, (thrown: unknown) => reply(messageOf(thrown)));
