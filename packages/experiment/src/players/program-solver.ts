import { type View, ViewJson } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import * as z from "zod";
import { Child } from "./child.js";
import type { OnTrace } from "./player.js";
import { excerpt, LENGTH_PER_SQUARE, type UserSolver } from "./user-solver.js";

const replySchema = z.object({ open: z.array(z.tuple([z.int(), z.int()])) });

function parseReply(line: string): Move[] {
  try {
    return replySchema.parse(JSON.parse(line)).open.map(([row, col]) => ({ row, col }));
  } catch {
    throw new Error(`the reply is not {"open":[[row,col],...]}: ${excerpt(line)}`);
  }
}

/** A program that speaks JSON Lines. It is started once, and again after each game that was an error. */
export class ProgramSolver implements UserSolver {
  private readonly command: string;
  private readonly timeoutSeconds: number;
  private readonly onTrace: OnTrace;
  private child: Child | null = null;

  constructor(command: string, timeoutSeconds: number, onTrace: OnTrace) {
    this.command = command;
    this.timeoutSeconds = timeoutSeconds;
    this.onTrace = onTrace;
  }

  async nextMoves(view: View): Promise<readonly Move[]> {
    this.child ??= new Child(this.command, "the program", this.onTrace);
    this.child.send(`{${new ViewJson(view).fields()}}`, LENGTH_PER_SQUARE * view.width * view.height);
    const moves = parseReply(await this.child.nextLine(this.timeoutSeconds));
    if (this.child.hasMore) throw new Error("the program wrote more than one line in reply");
    return moves;
  }

  restart(): void {
    this.child?.end("restarted");
    this.child = null;
  }
}
