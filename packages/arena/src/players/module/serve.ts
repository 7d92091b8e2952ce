// Plays a user's module on request, inside its host process. `ModulePlayer` is the other end.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { deserialize } from "node:v8";
import { InputError, messageOf, noticeOf } from "@sweeplab/core";
import { userFramesOf } from "../../user-code.js";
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

function reportStack(thrown: unknown): void {
  const frames = userFramesOf(thrown);
  if (frames.length > 0) report({ trace: [String(thrown), ...frames].join("\n") });
}

export async function serve(setup: HostSetup): Promise<void> {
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
