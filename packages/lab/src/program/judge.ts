// The first fault in one dialogue. The final map is judged before the screens, since a wrong map spoils them all.
import { countOf, HIDDEN_MINE, type MineMap, OPEN_MINE } from "@sweeplab/core";
import { renumbered } from "../causes/numbering.js";
import { bombsOn } from "../causes/planting.js";
import { type Click, rightClick, valueAt } from "../click.js";
import { differenceText, type Fault, signRows } from "../fault.js";
import { faultOfEnding } from "./ending.js";
import { HIDDEN_SIGN, OPEN_VALUES, type Played, screensOf } from "./played.js";
import { type CountPlace, mentions } from "./stated-count.js";
import { type Transcript, unreadBoard } from "./transcript.js";

export interface DialogueFault extends Fault {
  /** How many of the dialogue's clicks it takes to show it, where that is known. */
  readonly clicks?: number;
  /** Lines that the program printed, where no board tells the fault. */
  readonly printed?: readonly string[];
}

const BOARD_FORM = "A board is the column digits, and then each row's digit and its ten squares.";

function faultOfSigns({ boards }: Transcript): DialogueFault | null {
  for (const actual of boards) {
    const sign = [...actual.join("")].find((each) => each !== HIDDEN_SIGN && !OPEN_VALUES.has(each));
    if (sign === undefined) continue;
    const text = `A board shows "${sign}". The signs are X for hidden, . for empty, 1 to 8, and B for a bomb.`;
    return { kind: "wrong-sign", text, actual };
  }
  return null;
}

function faultOfFirstBoard({ boards: [actual] }: Transcript): DialogueFault | null {
  if (actual === undefined) return { kind: "no-board", text: `It printed no board. ${BOARD_FORM}` };
  const expected = actual.map((row) => HIDDEN_SIGN.repeat(row.length));
  if (String(actual) === String(expected)) return null;
  const text = "On the first board, before any square is opened, every square should be hidden.";
  return { kind: "wrong-board", text, expected, actual, clicks: 0 };
}

function faultOfFinalMap(map: MineMap, asked: number): DialogueFault | null {
  const actual = signRows(map);
  const planted = bombsOn(map).length;
  if (planted !== asked) {
    const text = `It was asked for ${countOf(asked, "bomb")}, and its final map has ${planted}.`;
    return { kind: "wrong-bombs", text, actual };
  }
  const right = renumbered(map);
  const difference = differenceText(right, map);
  if (difference === null) return null;
  const text = `The numbers of the final map do not fit its bombs: ${difference}`;
  return { kind: "wrong-numbers", text, expected: signRows(right), actual };
}

/** `nth` counts the clicks from 1. */
function faultOfClick(click: Click, nth: number, transcript: Transcript): DialogueFault | null {
  const { before, square, after, count } = click;
  const right = rightClick(before, square);
  const shown = { square, expected: signRows(right.after), actual: signRows(after), clicks: nth };
  const difference = differenceText(right.after, after);
  if (difference !== null)
    return { kind: "wrong-board", text: `After opening ${square}, ${difference}`, ...shown };
  // A bomb has no count, and none or one may be put in words, as in "That square is open already".
  const isWorded = count === null && (right.count <= 1 || mentions(transcript, nth, right.count));
  if (right.count < 0 || count === right.count || isWorded) return null;
  const said = count === null ? "gives no such count" : `gives the count ${count}`;
  const text = `Opening ${square} uncovers ${countOf(right.count, "square")}, and the program ${said}.`;
  return { kind: "wrong-count", text, ...shown };
}

/** `due` is the place among the boards at which the final map should have come. */
function wentOn(why: string, { boards }: Transcript, due: number): DialogueFault {
  const extra = countOf(boards.length - due - 1, "board");
  const text = `${why}, only the final map should follow. It printed ${extra} too many.`;
  return { kind: "went-on", text, expected: boards.at(-1), actual: boards[due] };
}

function faultOfScreens(played: Played, countPlace: CountPlace | null): DialogueFault | null {
  const { dialogue, transcript } = played;
  const { clicks, unanswered } = screensOf(played, countPlace);
  for (const [at, click] of clicks.entries()) {
    const fault = faultOfClick(click, at + 1, transcript);
    if (fault !== null) return fault;
  }
  if (unanswered !== null) {
    const { before, square } = unanswered;
    const isBomb = valueAt(before, square) === HIDDEN_MINE;
    const due = isBomb
      ? "with that bomb uncovered, and only then the final map"
      : "and ask for the next square";
    return {
      kind: "ended-early",
      text: `For the square ${square} it should print the board ${due}. It went straight to the final map.`,
      square,
      expected: signRows(rightClick(before, square).after),
      actual: transcript.boards.at(-1),
      clicks: clicks.length + 1,
    };
  }
  const due = clicks.length + 1;
  if (transcript.boards.length === due + 1) return null;
  const last = clicks.at(-1);
  if (last && valueAt(last.after, last.square) === OPEN_MINE)
    return { ...wentOn(`After the bomb at ${last.square}`, transcript, due), square: last.square };
  return wentOn(`After ${dialogue.exit}, which is off the board`, transcript, due);
}

function faultOfBoards(played: Played, countPlace: CountPlace | null): DialogueFault | null {
  const { dialogue, transcript, finalMap } = played;
  const early = faultOfSigns(transcript) ?? faultOfFirstBoard(transcript);
  if (early !== null) return early;
  // Opening a square that is off the board may spoil the map, so this is looked for before the map is judged.
  if (dialogue.clicks.length === 0 && transcript.boards.length > 2)
    return wentOn(`After ${dialogue.exit}, which is off the board`, transcript, 1);
  if (finalMap === null) {
    const text = "It should end with the final map, all uncovered. Its last board still has hidden squares.";
    return { kind: "no-final-map", text, actual: transcript.boards.at(-1) };
  }
  return faultOfFinalMap(finalMap, dialogue.bombs) ?? faultOfScreens(played, countPlace);
}

export function judge(played: Played, countPlace: CountPlace | null): DialogueFault | null {
  const fault = faultOfBoards(played, countPlace);
  const isCutShort = fault !== null && ["no-board", "no-final-map", "ended-early"].includes(fault.kind);
  // With a bomb or none, the last board before a crash may be all uncovered too.
  const hasEnded = played.finalMap !== null && played.dialogue.bombs > 1;
  const ending = faultOfEnding(played.run, isCutShort && !hasEnded);
  if (ending !== null || fault === null) return ending;
  // A board that could not be read throws the count of boards out, and is then the real fault.
  const printed = isCutShort || fault.kind === "wrong-board" ? unreadBoard(played.transcript) : null;
  return printed
    ? { kind: "no-board", text: `One of its boards cannot be read. ${BOARD_FORM}`, printed }
    : fault;
}
