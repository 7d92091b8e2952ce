// The entry point of the process in which a user's module plays. `ModulePlayer` is the other end.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { deserialize } from "node:v8";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { messageOf } from "@sweeplab/core";
import { LocalPlayer } from "../local-player.js";
import type { PlayedGame } from "../player.js";
import { excerpt } from "../solver-output.js";
import { loadModule } from "./load-module.js";
import type { ModuleName } from "./module-options.js";
import { HEARTBEAT_MS, type HostReport, type HostRequest, REPORT_MARK } from "./module-player.js";

const OWN_FOLDER: string = new URL(".", import.meta.url).href;

let player: LocalPlayer | undefined;
let reportedAt = 0;
let reportedChanges = 0;

/** Written at once, so that a module that then hangs or dies takes no finished game with it. */
function report(news: HostReport): void {
  writeFileSync(1, `${REPORT_MARK}${JSON.stringify(news)}\n`);
  reportedAt = performance.now();
}

/** Before each turn: passes on the audit so far if it has changed, or else shows now and then that we are alive. */
function beat(): void {
  const auditor = player?.runner.match?.auditor;
  if (auditor && auditor.changes !== reportedChanges) report({ audit: auditor.audit });
  else if (performance.now() - reportedAt > HEARTBEAT_MS) report({});
  reportedChanges = auditor?.changes ?? 0;
}

/** The stack, without the frames that are Node's or ours. */
function reportStack(thrown: unknown): void {
  const lines = thrown instanceof Error ? (thrown.stack?.split("\n") ?? []) : [];
  const theirs = lines.filter(
    (line) => !line.includes(OWN_FOLDER) && !/^\s+at .*(node:|<anonymous>\)$)/.test(line),
  );
  if (theirs.length > 1) report({ trace: theirs.join("\n") });
}

async function serve(name: ModuleName): Promise<void> {
  const requests = createInterface(process.stdin)[Symbol.asyncIterator]();
  try {
    player = new LocalPlayer(await loadModule(name, beat, reportStack));
    report({ value: "loaded" });
    for await (const line of requests) {
      const [method, first, second]: HostRequest = deserialize(Buffer.from(line, "base64"));
      const onGame = (game: PlayedGame): void => {
        reportedChanges = 0;
        report({ game });
      };
      await Reflect.apply(player[method], player, [first, second, onGame]).then(
        (value: unknown) => report({ value }),
        (thrown: unknown) => report({ error: messageOf(thrown) }),
      );
    }
  } catch (thrown) {
    reportStack(thrown);
    report({ error: excerpt(messageOf(thrown)) });
  }
}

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
} else await serve(workerData);
