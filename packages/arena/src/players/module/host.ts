// The entry point of the process in which a user's module plays. Only the module's thread loads the engine.
import { writeFileSync } from "node:fs";
import { isMainThread, Worker, workerData } from "node:worker_threads";

// A module runs on a thread, with a thread's deep stack and none of our arguments.
if (isMainThread) {
  const thread = new Worker(new URL(import.meta.url), {
    workerData: JSON.parse(process.argv[2]),
    stdin: true,
    stdout: true,
    stderr: true,
    execArgv: [],
  });
  // `pipe` would open process.stdout, which makes it non-blocking. A report would then fail whenever the pipe was full.
  process.stdin.on("data", (bytes) => thread.stdin?.write(bytes)).on("end", () => thread.stdin?.end());
  thread
    .on("error", (error: Error) => writeFileSync(2, `${error.message}\n`))
    .on("exit", (code) => process.exit(code));
} else await (await import("./serve.js")).serve(workerData);
