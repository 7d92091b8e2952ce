// The game line by line, for pipes and screen readers.

import type { PlayController, Session } from "@sweeplab/app";
import { type Action, type Click, checkSquare, type Game, isInputError, type Size } from "@sweeplab/core";
import { answerBoard, seenBoard } from "../../board-text.js";
import { note, print, wordsOf } from "../../output.js";
import { usageError } from "../../request.js";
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
  'Type ROW COL TYPE, as in "3 5 s": s steps, f flags, ? marks a doubt and c chords. Or type hint, undo, redo, or q to quit.';

/** Throws an `InputError` that says how to move, for a line that is no move on this board. */
export function parseMove(line: string, size: Size, howTo: string = HOW_TO_MOVE): Click {
  const [, row, col, type] = /^\s*(-?\d+)[\s,]+(-?\d+)[\s,]*([sf?c]?)[\s,]*$/i.exec(line) ?? [];
  if (row === undefined) throw usageError(`That is no move. ${howTo}`);
  checkSquare(size, Number(row), Number(col));
  return [ACTIONS[type.toLowerCase()], Number(row), Number(col)];
}

function figures({ game, seconds }: Session): string {
  return `Total Mines: ${game.mines}, Mines marked: ${game.flagCount}\nElapsed time: ${seconds.toFixed(3)}s\n`;
}

function wrongFlagsLine(game: Game): string {
  const wrong = game.position().flags?.filter((flag) => game.faceAt(...flag) === "wrong-flag") ?? [];
  return wrong.length > 0 ? `Wrong flags: ${wrong.join(" ")}\n` : "";
}

/** Does what a line asks, and gives the reply: the game's message if it has one, or else the board. */
async function reply(play: PlayController, line: string): Promise<string> {
  const word = line.trim().toLowerCase();
  play.say("");
  try {
    if (word === "h" || word === "hint") await play.giveHint([0, 0]);
    else if (word === "undo" || word === "redo") await play[word]();
    else {
      const [action, ...square] = parseMove(line, play.session.game);
      await play.click(action, square);
    }
  } catch (error) {
    if (!isInputError(error)) throw error;
    return `${wordsOf(error)}\n`;
  }
  const { session, message } = play;
  if (message && session.game.status === "playing") return `${message}\n`;
  return `\n${seenBoard(session.game)}${figures(session)}`;
}

/** The lines that the player types, until they quit, the input ends or a signal comes. */
export function linesUntilQuit(prompt: string): AsyncIterable<string> {
  const typed = new TypedLines();
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = exitCodeOf(signal);
      typed.close();
    });
  }
  return linesOf(typed, prompt);
}

async function* linesOf(typed: TypedLines, prompt: string): AsyncGenerator<string> {
  try {
    for (;;) {
      if (process.stdin.isTTY) process.stderr.write(prompt);
      const line = await typed.line();
      if (line === null || /^\s*q(uit)?\s*$/i.test(line)) return;
      if (line.trim() !== "") yield line;
    }
  } finally {
    typed.close();
  }
}

/** Plays until the game or the input ends, or the player quits. */
export async function playPlain(play: PlayController): Promise<void> {
  const { session } = play;
  const isOver = (): boolean => session.game.status !== "playing";
  if (session.origin.kind === "seeded") note(`Seed ${session.origin.seed}.`);
  note(HOW_TO_MOVE);
  // The board is printed only once signals are listened for, so that one which follows it at once still saves the game.
  const lines = linesUntilQuit("Your move: ");
  await print(seenBoard(session.game) + (session.inProgress ? figures(session) : ""));
  if (!isOver()) {
    for await (const line of lines) {
      await print(await reply(play, line));
      if (isOver()) break;
    }
  }
  const { game, layout } = session;
  if (game.status === "playing" || layout === null) return;
  const ending =
    game.status === "won" ? "Game clear!\n" : `Game Over\n\n${answerBoard(layout)}${wrongFlagsLine(game)}`;
  await print(`${ending}${play.message}\n`);
  note("To go back over this game: sweeplab review");
}
