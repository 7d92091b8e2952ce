// The entry point of the process in which a student's `openAt` runs. `OwnFill` is the other end.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { importFile } from "@sweeplab/arena/import-file";
import { type MineMap, messageOf, type Square, shown } from "@sweeplab/core";
import { copyOf } from "../click.js";
import { type Answers, type Call, decode, encode, REPLY_MARK, type Request } from "./messages.js";
import { type OpenAt, timeFill } from "./timing.js";
import { isStackOverflow, traceOwnFill } from "./trace-own.js";

const OWN_FOLDER: string = new URL(".", import.meta.url).href;
/** As much of a call's printing, and of its stack, as helps to read one fault. */
const MOST_PRINTED = 1000;
const MOST_FRAMES = 4;

let printed = "";

/** A fill is called thousands of times, so only what it prints in the call that fails is shown. */
function keepOutput(): void {
  const value = new Writable({
    write(chunk: Buffer, _, done): void {
      printed = (printed + chunk).slice(0, MOST_PRINTED);
      done();
    },
  });
  Object.defineProperties(process, { stdout: { value }, stderr: { value } });
}

function reply(answer: unknown): void {
  writeFileSync(1, `${REPLY_MARK}${encode(answer)}\n`);
}

/** The innermost frames that are the student's. */
function framesOf(thrown: unknown): string[] {
  const lines = thrown instanceof Error ? (thrown.stack?.split("\n") ?? []) : [];
  const theirs = lines.filter(
    (line) => /^\s+at .*:\d+/.test(line) && !line.includes(OWN_FOLDER) && !line.includes("node:"),
  );
  return theirs.slice(0, MOST_FRAMES).map((line) => line.trim());
}

function call(openAt: OpenAt, before: MineMap, [row, col]: Square): Call {
  const map = copyOf(before);
  let outcome: Pick<Call, "returned" | "thrown">;
  printed = "";
  try {
    const returned = openAt(map, row, col);
    const words = returned instanceof Promise ? "a promise" : shown(returned);
    outcome = { returned: typeof returned === "number" ? returned : words };
  } catch (thrown) {
    outcome = {
      thrown: { text: String(thrown), isOverflow: isStackOverflow(thrown), frames: framesOf(thrown) },
    };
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

keepOutput();
await load(process.argv[2]).then(serve, (thrown: unknown) => reply(messageOf(thrown)));
