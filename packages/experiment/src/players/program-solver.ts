import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { COVERED, type View } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import { z } from "zod";
import { excerpt, FLOOD_LENGTH, relayRemarks, type UserSolver } from "./user-solver.js";

const replySchema = z.object({ open: z.array(z.tuple([z.int(), z.int()])) });

/** More than the text of any one square in a reply. */
const LENGTH_PER_SQUARE = 20;

/** How long a program's last words may take to arrive after it has exited. */
const LAST_WORDS_MS = 200;

/**
 * Runs the command with a guard beside it. The guard waits on a pipe that only we hold, and when that closes it
 * kills the whole process group. So no program outlives the run, even a run that ends by `kill -9`.
 */
const GUARDED = '(read _ <&3; kill -s KILL 0) <&- >&- 2>&- & exec /bin/sh -c "$1" 3<&-';

function start(command: string): ChildProcessWithoutNullStreams {
  if (process.platform === "win32") return spawn(command, { shell: true });
  // A queue's address may hold a password, which is none of the solver's business.
  const env = { ...process.env, SWEEPLAB_QUEUE: undefined };
  return spawn("/bin/sh", ["-c", GUARDED, "sh", command], {
    detached: true,
    env,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
}

function requestOf(view: View): string {
  const { width, height, mines } = view;
  const rows: string[] = [];
  for (let row = 0; row < height; row++) {
    let text = "";
    for (let col = 0; col < width; col++) text += view.at(row, col) === COVERED ? "H" : view.at(row, col);
    rows.push(text);
  }
  return `${JSON.stringify({ width, height, mines, rows })}\n`;
}

function parseReply(line: string): Move[] {
  try {
    return replySchema.parse(JSON.parse(line)).open.map(([row, col]) => ({ row, col }));
  } catch {
    throw new Error(`the reply is not {"open":[[row,col],...]}: ${excerpt(line)}`);
  }
}

/** One run of a program, from its start to its first fault. */
class Conversation {
  private readonly child: ChildProcessWithoutNullStreams;
  private received = "";
  private printed = 0;
  private lastWords = "";
  private fault: string | null = null;
  private wake: () => void = () => {};
  private longest: number = FLOOD_LENGTH;

  constructor(command: string) {
    const child = start(command);
    this.child = child;
    // A program that has died is reported by its exit, not by the broken pipe.
    for (const stream of child.stdio) stream?.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.received += text;
      this.heard(text);
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.lastWords = (this.lastWords + text).slice(-1000);
      relayRemarks(text);
      this.heard(text);
    });
    child.on("error", (error) => this.end(`the program could not start: ${error.message}`));
    child.on("exit", (code, signal) => {
      const report = (): void => {
        const words = excerpt(this.lastWords.trim().split("\n").at(-1) ?? "");
        this.end(
          `the program ${signal ? `was ended by ${signal}` : `exited with code ${code}`}${words && `: ${words}`}`,
        );
      };
      if (child.stdout.readableEnded && child.stderr.readableEnded) report();
      else setTimeout(report, LAST_WORDS_MS);
    });
  }

  async ask(view: View, timeoutSeconds: number): Promise<Move[]> {
    this.printed = 0;
    this.longest = FLOOD_LENGTH + LENGTH_PER_SQUARE * view.width * view.height;
    this.child.stdin.write(requestOf(view));
    const timer = setTimeout(() => this.end(`no reply within ${timeoutSeconds} s`), timeoutSeconds * 1000);
    try {
      while (!this.received.trimStart().includes("\n")) {
        if (this.fault !== null) throw new Error(this.fault);
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
    const [line, ...rest] = this.received.trim().split("\n");
    this.received = "";
    const moves = parseReply(line);
    if (rest.length > 0) throw new Error("the program wrote more than one line in reply");
    return moves;
  }

  end(fault: string): void {
    if (this.fault !== null) return;
    this.fault = fault;
    this.child.kill("SIGKILL");
    for (const stream of this.child.stdio) stream?.destroy();
    this.wake();
  }

  private heard(text: string): void {
    this.printed += text.length;
    if (this.printed > this.longest) this.end("the program flooded its output");
    else if (text.includes("\n")) this.wake();
  }
}

/** A program that speaks JSON Lines. It is started once, and again after each game that was an error. */
export class ProgramSolver implements UserSolver {
  private readonly command: string;
  private readonly timeoutSeconds: number;
  private conversation: Conversation | null = null;

  constructor(command: string, timeoutSeconds: number) {
    this.command = command;
    this.timeoutSeconds = timeoutSeconds;
  }

  nextMoves(view: View): Promise<readonly Move[]> {
    this.conversation ??= new Conversation(this.command);
    return this.conversation.ask(view, this.timeoutSeconds);
  }

  restart(): void {
    this.conversation?.end("restarted");
    this.conversation = null;
  }
}
