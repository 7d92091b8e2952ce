// Drills line by line, for pipes and screen readers.
import type { DrillController } from "@sweeplab/app";
import { isInputError } from "@sweeplab/core";
import { seenBoard } from "../../board-text.js";
import { note, print, wordsOf } from "../../output.js";
import { usageError } from "../../request.js";
import { linesUntilQuit, parseMove } from "./plain.js";

const HOW_TO_ANSWER =
  'Type ROW COL to answer, as in "3 5", or ROW COL f to flag. Or type skip, or q to quit.';

function question({ board, message }: DrillController): string {
  return `${seenBoard(board)}Total Mines: ${board.mines}\n${message}\n`;
}

async function next(drills: DrillController): Promise<string> {
  await drills.next();
  if (drills.hasFailed) throw usageError(drills.message);
  return `\n${question(drills)}`;
}

/** Does what a line asks, and prints the reply. After an answer, that ends in the next question. */
async function reply(drills: DrillController, line: string): Promise<void> {
  if (line.trim().toLowerCase() === "skip") return print(await next(drills));
  try {
    const [action, ...square] = parseMove(line, drills.board, HOW_TO_ANSWER);
    if (action === "flag") {
      drills.toggleFlag(square);
      return await print(`\n${question(drills)}`);
    }
    if (action !== "open") return await print(`${HOW_TO_ANSWER}\n`);
    await drills.choose(square);
  } catch (error) {
    if (!isInputError(error)) throw error;
    return print(`${wordsOf(error)}\n`);
  }
  await print(`${drills.message}\n`);
  if (drills.answer) await print(await next(drills));
}

/** Asks until the input ends, or the player quits. */
export async function drillPlain(drills: DrillController): Promise<void> {
  note(HOW_TO_ANSWER);
  await print(question(drills));
  for await (const line of linesUntilQuit("Your answer: ")) await reply(drills, line);
  await print(`Right: ${drills.right} of ${drills.answered}\n`);
}
