// The entry point of the process in which a user's module plays. `ModulePlayer` is the other end.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { deserialize } from "node:v8";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { InputError, messageOf, noticeOf } from "@sweeplab/core";
import { LocalPlayer } from "../local-player.js";
import type { PlayedGame } from "../player.js";
import { excerpt } from "../solver-output.js";
import { journalWriter } from "./journal.js";
import { loadModule } from "./load-module.js";
import {
  HEARTBEAT_MS,
  type HostReport,
  type HostRequest,
  type HostSetup,
  REPORT_MARK,
} from "./module-player.js";

const OWN_FOLDER: string = new URL(".", import.meta.url).href;

let reportedAt = 0;

/** Written at once, since the module may then hang or die. */
function report(news: HostReport): void {
  writeFileSync(1, `${REPORT_MARK}${JSON.stringify(news)}\n`);
  reportedAt = performance.now();
}

/** Shows now and then that we are alive. */
function beat(): void {
  if (performance.now() - reportedAt > HEARTBEAT_MS) report({});
}

/** The stack, without the frames that are Node's or ours. */
function reportStack(thrown: unknown): void {
  const lines = thrown instanceof Error ? (thrown.stack?.split("\n") ?? []) : [];
  const theirs = lines.filter(
    (line) => !line.includes(OWN_FOLDER) && !/^\s+at .*(node:|<anonymous>\)$)/.test(line),
  );
  if (theirs.length > 1) report({ trace: theirs.join("\n") });
}

async function serve(setup: HostSetup): Promise<void> {
  const requests = createInterface(process.stdin)[Symbol.asyncIterator]();
  const write = journalWriter(setup.journal);
  let writtenChanges = 0;
  const onTurn = (): void => {
    const auditor = player.runner.match?.auditor;
    if (auditor && auditor.changes !== writtenChanges) write(auditor.audit);
    writtenChanges = auditor?.changes ?? 0;
    beat();
  };
  const onGame = (game: PlayedGame): void => {
    write(game);
    writtenChanges = 0;
    beat();
  };
  let player: LocalPlayer;
  try {
    player = new LocalPlayer(await loadModule(setup, onTurn, reportStack));
    report({ value: "loaded" });
    for await (const line of requests) {
      const [method, first, second]: HostRequest = deserialize(Buffer.from(line, "base64"));
      await Reflect.apply(player[method], player, [first, second, onGame]).then(
        (value: unknown) => report({ value }),
        (thrown: unknown) =>
          report(thrown instanceof InputError ? { refusal: noticeOf(thrown) } : { error: messageOf(thrown) }),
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
