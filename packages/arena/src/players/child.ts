import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { LineReader } from "../lines.js";
import type { OnTrace } from "./player.js";
import { excerpt, FLOOD_LENGTH, relayOutput } from "./solver-output.js";

/** How long a process's last words may take to arrive after it has exited, or to be followed by its exit. */
const LAST_WORDS_MS = 300;

/** How long a process may take to exit once its input has ended. */
const EXIT_MS = 2000;

/** How Node begins the pages that it prints as it runs out of memory. */
const OUT_OF_MEMORY =
  /<--- Last few GCs --->|Fatal JavaScript (invalid size|out of memory)|heap out of memory/;

/**
 * Runs the command with a guard beside it. The guard waits on a pipe that only we hold, and when that closes it
 * kills the whole process group. So no program outlives the run, even a run that ends by `kill -9`.
 */
const GUARDED = '(read _ <&3; kill -s KILL 0) <&- >&- 2>&- & exec "$@" 3<&-';

/** A line for the shell, or a program and its arguments. */
export type Command = string | readonly string[];

function ignore(): void {}

export function start(command: Command): ChildProcessWithoutNullStreams {
  // A queue's address may hold a password, which is none of the solver's business.
  const env = { ...process.env, SWEEPLAB_QUEUE: undefined };
  const isLine = typeof command === "string";
  if (process.platform === "win32")
    return isLine ? spawn(command, { shell: true, env }) : spawn(command[0], command.slice(1), { env });
  return spawn("/bin/sh", ["-c", GUARDED, "sh", ...(isLine ? ["/bin/sh", "-c", command] : command)], {
    detached: true,
    env,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
}

/** A process that runs a user's solver and answers in lines, from its start to its first fault. */
export class Child {
  /** Why it has ended, or null while it lives. */
  fault: string | null = null;
  private readonly process: ChildProcessWithoutNullStreams;
  private readonly lines: string[] = [];
  private printed = 0;
  private longest: number = FLOOD_LENGTH;
  /** What it wrote to stderr just now. That is held back for a moment, in case it is the trace of a crash. */
  private heldBack = "";
  private lastWords = "";
  /** Whether it has printed so since its last line. That counts only if it then dies. */
  private isOutOfMemory = false;
  private isDismissed = false;
  private wake: (() => void) | null = null;

  /** `subject` begins the sentences that tell of its faults. */
  constructor(
    command: Command,
    readonly subject: string,
    private readonly onTrace: OnTrace,
  ) {
    const child = start(command);
    this.process = child;
    // A process that has died is reported by its exit, not by the broken pipe.
    for (const stream of child.stdio) stream?.on("error", ignore);
    child.stdout.on("data", (bytes: Buffer) => this.count(bytes.length));
    // The limit on a flood is also the limit on a line.
    const { lines } = new LineReader(child.stdout, Number.POSITIVE_INFINITY);
    lines.on("error", ignore).on("line", (line) => {
      if (line.trim() === "" || this.fault !== null) return;
      this.lines.push(line);
      this.wake?.();
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      // While a reply is awaited, wait long enough for a crash to be reported first.
      if (this.heldBack === "") setTimeout(() => this.relay(), this.wake ? 2 * LAST_WORDS_MS : 0);
      this.heldBack += text;
      this.lastWords = (this.lastWords + text).slice(-1000);
      this.isOutOfMemory ||= OUT_OF_MEMORY.test(text);
      this.count(text.length);
    });
    child.on("error", (error) => this.end(`${subject} could not start: ${error.message}`));
    child.on("exit", (code, signal) => {
      const report = (): void => this.reportExit(code, signal);
      if (child.stdout.readableEnded && child.stderr.readableEnded) setImmediate(report);
      else setTimeout(report, LAST_WORDS_MS);
    });
  }

  /** Whether it has written more lines than were read. */
  get hasMore(): boolean {
    return this.lines.length > 0;
  }

  /** Writes a line of ASCII. If it then prints a megabyte more than the `longestReply`, it is ended for a flood. */
  send(line: string, longestReply: number): void {
    this.printed = 0;
    this.longest = FLOOD_LENGTH + longestReply;
    // For ASCII these are the bytes of UTF-8, and they are copied where those would be encoded one by one.
    this.process.stdin.write(`${line}\n`, "latin1");
  }

  /** Its next line that is not empty, or null if the time runs out or it has ended. */
  async lineWithin(ms: number): Promise<string | null> {
    if (this.lines.length === 0 && this.fault === null) {
      const timer = setTimeout(() => this.wake?.(), ms);
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      clearTimeout(timer);
      this.wake = null;
    }
    this.relay();
    const line = this.lines.shift();
    if (line !== undefined) this.isOutOfMemory = false;
    return line ?? null;
  }

  /** Its next line. This rejects with the fault, which is `late` if the time runs out. */
  async nextLine(seconds: number, late: string): Promise<string> {
    const line = await this.lineWithin(seconds * 1000);
    if (line !== null) return line;
    this.end(late);
    throw new Error(this.fault ?? late);
  }

  /** Sends a last line, if there is one, and waits for the reply. Then ends its input, and gives it a moment to exit. */
  async dismiss(lastLine: string | null, seconds: number): Promise<void> {
    this.isDismissed = true;
    if (lastLine !== null) {
      this.send(lastLine, 0);
      await this.nextLine(seconds, "dismissed").catch(ignore);
    }
    this.process.stdin.end();
    const timer = setTimeout(() => this.end("dismissed"), EXIT_MS);
    while (this.fault === null) await this.nextLine(EXIT_MS / 1000, "dismissed").catch(ignore);
    clearTimeout(timer);
  }

  end(fault: string): void {
    if (this.fault !== null) return;
    this.fault = fault;
    this.process.kill("SIGKILL");
    for (const stream of this.process.stdio) stream?.destroy();
    this.wake?.();
  }

  private reportExit(code: number | null, signal: string | null): void {
    if (this.fault !== null) return;
    if (this.isDismissed && code === 0) this.relay();
    // One line fits in the fault itself. More than that is a trace.
    if (!this.isOutOfMemory && this.heldBack.trim().includes("\n")) this.onTrace(this.heldBack);
    this.heldBack = "";
    const words = excerpt(this.lastWords.trim().split("\n").at(-1) ?? "");
    const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
    const fault = this.isOutOfMemory ? "ran out of memory" : `${how}${words && `: ${words}`}`;
    this.end(`${this.subject} ${fault}`);
  }

  private relay(): void {
    if (this.heldBack !== "") relayOutput(this.heldBack);
    this.heldBack = "";
  }

  private count(length: number): void {
    this.printed += length;
    if (this.printed > this.longest) this.end(`${this.subject} flooded its output`);
  }
}
