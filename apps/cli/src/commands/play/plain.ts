// The game line by line, for pipes and screen readers.

import { hintFor } from "@sweeplab/analysis";
import type { Records, Session } from "@sweeplab/app";
import { BEFORE_FIRST_MOVE, explodedSquare, hintText, postMortem } from "@sweeplab/app";
import { type Action, type Click, checkSquare, InputError, type Size } from "@sweeplab/core";
import { answerBoard, seenBoard } from "../../board-text.js";
import { note, print } from "../../output.js";
import { ENDING_SIGNALS, exitCodeOf } from "../../screen/process.js";
import { TypedLines } from "../../typed-lines.js";

const ACTIONS: Readonly<Record<string, Action>> = {
  "": "open",
  s: "open",
  f: "flag",
  "?": "question",
  c: "chord",
};

const HOW_TO_MOVE =
  'Type ROW COL TYPE, as in "3 5 s": s clicks, f flags, ? marks a doubt and c chords. Or type hint, undo, redo, or q to quit.';

/** Throws an `InputError` that says how to move, for a line that is no move on this board. */
function parseMove(line: string, size: Size): Click {
  const [, row, col, type] = /^\s*(-?\d+)[\s,]+(-?\d+)[\s,]*([sf?c]?)[\s,]*$/i.exec(line) ?? [];
  if (row === undefined) throw new InputError("usage", {}, `That is no move. ${HOW_TO_MOVE}`);
  checkSquare(size, Number(row), Number(col));
  return [ACTIONS[type.toLowerCase()], Number(row), Number(col)];
}

function figures({ game, seconds }: Session): string {
  return `Total Mines: ${game.mines}, Mines marked: ${game.flagCount}\nElapsed time: ${seconds.toFixed(3)}s\n`;
}

function lossText({ game }: Session): string {
  const wrong: string[] = [];
  for (const flag of game.position().flags ?? [])
    if (game.faceAt(...flag) === "wrong-flag") wrong.push(String(flag));
  const hit = explodedSquare(game);
  const flags = wrong.length > 0 ? `Wrong flags: ${wrong.join(" ")}\n` : "";
  return `${flags}${postMortem(game, hit, hintFor(game.position(), hit))}\n`;
}

function reply(session: Session, line: string): string {
  if (/^\s*h(int)?\s*$/i.test(line)) {
    if (!session.acceptHelp()) return `${BEFORE_FIRST_MOVE}\n`;
    return `${hintText(hintFor(session.game.position(), [0, 0]))}\n`;
  }
  const [, word] = /^\s*(undo|redo)\s*$/.exec(line.toLowerCase()) ?? [];
  try {
    if (word === undefined) session.play([parseMove(line, session.game)]);
    else if (!session[word as "undo" | "redo"]()) return `There is nothing to ${word}.\n`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${error.message}\n`;
  }
  return `\n${seenBoard(session.game)}${figures(session)}`;
}

/** Plays until the game or the input ends, or the player quits. */
export async function playPlain(session: Session, records: Records): Promise<void> {
  const typed = new TypedLines();
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = exitCodeOf(signal);
      typed.close();
    });
  }
  note(HOW_TO_MOVE);
  await print(seenBoard(session.game) + (session.inProgress ? figures(session) : ""));
  while (session.game.status === "playing") {
    if (process.stdin.isTTY) process.stderr.write("Your move: ");
    const line = await typed.line();
    if (line === null || /^\s*q(uit)?\s*$/i.test(line)) break;
    if (line.trim() !== "") await print(reply(session, line));
  }
  typed.close();
  const { game, layout } = session;
  if (game.status === "playing" || layout === null) return;
  const record = records.finish(session);
  await print(
    game.status === "won"
      ? `Game clear!\n${record}\n`
      : `Game Over\n\n${answerBoard(layout)}${lossText(session)}`,
  );
  note("To go back over this game: sweeplab review");
}
