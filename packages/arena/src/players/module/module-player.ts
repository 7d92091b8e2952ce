import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import type { GameAudit } from "@sweeplab/analysis";
import { type Deal, InputError, type Layout, messageOf, type Notice, type Position } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import type { GameRecord, MatchStart } from "../../match.js";
import { Child } from "../child.js";
import type { OnGame, OnTrace, Player, Series } from "../player.js";
import { relayOutput } from "../solver-output.js";
import type { ModuleSpec } from "../solver-spec.js";
import { engineFlags } from "./engine-flags.js";
import { Journal } from "./journal.js";
import type { ModuleName } from "./module-options.js";

/** A call of one of a player's methods. The host answers it with reports, of which the last has `value`, `error` or `refusal`. */
export type HostRequest = readonly [
  method: "playGames" | "recordGame" | "chooseMoves",
  first: unknown,
  second?: unknown,
];

/** An empty one only says that the module is still taking turns. */
export interface HostReport {
  readonly trace?: string;
  readonly value?: unknown;
  readonly error?: string;
  /** The call was refused through no fault of the module, as when no layout can be dealt. */
  readonly refusal?: Notice;
}

/** What the host is started with. */
export interface HostSetup extends ModuleName {
  readonly journal: string;
}

/** Begins a report's line, since native code in a module can write to the same pipe. */
export const REPORT_MARK = "\x1e";
/** A host whose module takes turns is never silent for longer than this and one turn. */
export const HEARTBEAT_MS = 50;
/** Loading a module may take this long, however short its turns must be. */
const LOAD_SECONDS = 10;

/**
 * A user's module, in a process of its own. A thread would not do: a module that outgrows V8's limits there aborts
 * the whole program. That process, the host, also holds the games, so a turn costs no message.
 */
export class ModulePlayer implements Player {
  private child: Child | null = null;
  private journal: Journal | null = null;

  constructor(
    private readonly spec: ModuleSpec,
    private readonly onTrace: OnTrace,
  ) {}

  /** Starts the process unless it lives, and rejects if the module cannot be loaded. */
  async start(): Promise<Child> {
    if (this.child?.fault === null) return this.child;
    await this.close();
    // The build puts the host's entry point beside the thread's.
    const host = fileURLToPath(new URL("./module-host.js", import.meta.url));
    const { path, options, timeoutSeconds } = this.spec;
    const journal = new Journal();
    const setup: HostSetup = { path, options, journal: journal.path };
    const command = [process.execPath, ...engineFlags(), host, JSON.stringify(setup)];
    const child = new Child(command, "the solver", this.onTrace);
    try {
      await this.answerOf(child, Math.max(timeoutSeconds, LOAD_SECONDS));
    } catch (error) {
      child.end("not loaded");
      journal.close();
      throw error;
    } finally {
      journal.unlink();
    }
    this.journal = journal;
    this.child = child;
    return child;
  }

  /** If the process dies, the game in play is an error, and a new process goes on from the next. */
  async playGames(deal: Deal, series: Series, onGame: OnGame): Promise<number> {
    let played = 0;
    while (played < series.count) {
      const layouts = series.layouts?.slice(played);
      const rest = { ...series, first: series.first + played, count: series.count - played, layouts };
      const [ending] = await Promise.allSettled([
        this.call<number>(["playGames", deal, rest], series.timeoutSeconds),
      ]);
      let audit: GameAudit | undefined;
      for (const entry of this.journal?.take() ?? []) {
        audit = "outcome" in entry ? undefined : entry;
        if (!("outcome" in entry)) continue;
        onGame(entry);
        played++;
      }
      if (ending.status === "fulfilled") return ending.value;
      if (ending.reason instanceof InputError) throw ending.reason;
      if (played === series.count) break;
      onGame({ outcome: "error", guesses: 0, wasSettled: false, audit, error: messageOf(ending.reason) });
      played++;
    }
    return 0;
  }

  recordGame(layout: Layout, start: MatchStart): Promise<GameRecord> {
    return this.call<GameRecord>(["recordGame", layout, start]).catch((thrown) => ({
      outcome: "error",
      moves: [],
      error: messageOf(thrown),
    }));
  }

  chooseMoves(position: Position): Promise<readonly Move[]> {
    return this.call(["chooseMoves", position]);
  }

  async close(): Promise<void> {
    this.child?.end("dismissed");
    this.journal?.close();
    this.journal = null;
  }

  private async call<T>(request: HostRequest, seconds = this.spec.timeoutSeconds): Promise<T> {
    const child = await this.start();
    // The host itself tells a flood from a long answer.
    child.send(serialize(request).toString("base64"), Number.POSITIVE_INFINITY);
    return (await this.answerOf(child, seconds)) as T;
  }

  private async answerOf(child: Child, seconds: number): Promise<unknown> {
    const late = `no reply within ${seconds} s`;
    let heardAt = performance.now();
    for (;;) {
      const left = seconds + (heardAt + HEARTBEAT_MS - performance.now()) / 1000;
      // A module that prints without end always has a line waiting, so the wait below would never run out.
      if (left < -seconds) child.end(late);
      const [printed, report] = (await child.nextLine(left, late)).split(REPORT_MARK);
      if (printed !== "") relayOutput(`${printed}\n`);
      if (report === undefined) continue;
      heardAt = performance.now();
      const { trace, value, error, refusal }: HostReport = JSON.parse(report);
      if (trace) this.onTrace(trace);
      if (refusal) throw InputError.from(refusal);
      if (error !== undefined) throw new Error(error);
      if (value !== undefined) return value;
    }
  }
}
