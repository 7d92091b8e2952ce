// The likely cause of a program's first fault, from all the dialogues that it played.
import { HIDDEN_MINE, type MineMap, type Square } from "@sweeplab/core";
import { causeOfCount } from "../causes/counting.js";
import { likeliest, type Model } from "../causes/likeliest.js";
import { isOnEdge } from "../causes/neighbourhoods.js";
import { causeOfNumbers } from "../causes/numbering.js";
import { causeOfBombs } from "../causes/planting.js";
import { causeOfBoard } from "../causes/spreading.js";
import { valueAt } from "../click.js";
import type { Cause, FaultKind } from "../fault.js";
import { type Dialogue, LAB_SQUARES } from "./dialogue.js";
import { BAD_ENDINGS } from "./ending.js";
import type { DialogueFault } from "./judge.js";
import type { Played, Screens } from "./played.js";

export interface Judged extends Played {
  readonly screens: Screens;
  readonly fault: DialogueFault | null;
}

/** A square that was typed, and whether the program ended there with no screen. */
interface Turn {
  readonly before: MineMap;
  readonly square: Square;
  readonly hasEnded: boolean;
}

function endingWhen(text: string, ends: (turn: Turn) => boolean): Model<Turn> {
  return { code: "wrong-ending", text, reproduces: (turn) => ends(turn) === turn.hasEnded };
}

const isSafeAndHidden = (value: number): boolean => value <= 0 && value !== HIDDEN_MINE;

const ENDINGS: readonly Model<Turn>[] = [
  endingWhen(
    "It ends once the board is cleared, and the lab's dialogue goes on.",
    ({ before }) => before.squares.some((value) => value > 0) && !before.squares.some(isSafeAndHidden),
  ),
  endingWhen(
    "It ends at a square that is open already, which opens 0 squares and is no bomb.",
    ({ before, square }) => valueAt(before, square) > 0,
  ),
  endingWhen(
    "It leaves its loop at a bomb before it has printed the board.",
    ({ before, square }) => valueAt(before, square) === HIDDEN_MINE,
  ),
];

function causeOfEarlyEnd(all: readonly Judged[]): Cause | null {
  const turns = all.flatMap(({ screens: { clicks, unanswered } }): Turn[] => [
    ...clicks.map((click) => ({ ...click, hasEnded: false })),
    ...(unanswered ? [{ ...unanswered, hasEnded: true }] : []),
  ]);
  const ended = turns.filter((turn) => turn.hasEnded);
  const taken = new Set(turns.filter((turn) => !turn.hasEnded).map((turn) => String(turn.square)));
  const isRefusedAtEdge = ({ before, square }: Turn): boolean =>
    isOnEdge(before, square) && !taken.has(String(square));
  const cause = likeliest(ENDINGS, turns);
  if (cause !== null || ended.length < 2 || !ended.every(isRefusedAtEdge)) return cause;
  return { code: "missed-bound", text: "A missed bound: a square at the edge is taken to be off the board." };
}

/** Dialogues that leave at once with no bombs differ only in their exit. So where some pass, the exit is to blame. */
function causeOfExit({ dialogue, transcript }: Judged, all: readonly Judged[]): Cause | null {
  if (dialogue.spare.length === 0) return null;
  const passesOtherExit = all.some((other) => other.dialogue.spare.length > 0 && other.fault === null);
  // Two boards too many are those of the exit and of the square after it.
  if (!passesOtherExit && transcript.boards.length === 3)
    return {
      code: "wrong-ending",
      text: "It asks again after a square that is off the board. That must end the game.",
    };
  if (!passesOtherExit && transcript.boards.length < 3) return null;
  const text = `A missed bound: ${dialogue.exit} does not end the game. A row and a column must each be from 0 to 9.`;
  return { code: "missed-bound", text };
}

/** Whether planting alone fails with the fewest bombs or the most, and with no other number. */
function causeOfLimit({ dialogue: { bombs, clicks } }: Judged, all: readonly Judged[]): Cause | null {
  if (clicks.length > 0 || (bombs !== 0 && bombs !== LAB_SQUARES)) return null;
  const hasOthers = all.some(({ dialogue }) => dialogue.bombs !== bombs);
  if (!hasOthers || all.some(({ dialogue, fault }) => (dialogue.bombs === bombs) === (fault === null)))
    return null;
  const text = `It fails only with ${bombs} bombs. Any number from 0 to ${LAB_SQUARES} must work.`;
  return { code: "bomb-limit", text };
}

function causeOfKind(faulty: Judged, all: readonly Judged[]): Cause | null {
  const plantings = all.flatMap(({ dialogue, finalMap: map }) =>
    map ? [{ asked: dialogue.bombs, map }] : [],
  );
  const clicks = all.flatMap(({ screens }) => screens.clicks);
  switch (faulty.fault?.kind) {
    case "wrong-bombs":
      return causeOfBombs(plantings);
    case "wrong-numbers":
      return causeOfNumbers(plantings.map(({ map }) => map));
    case "wrong-board":
      return faulty.fault.square ? causeOfBoard(clicks) : null;
    case "wrong-count":
      return causeOfCount(clicks, all);
    case "ended-early":
      return causeOfEarlyEnd(all);
    case "went-on":
      if (faulty.fault.square) return { code: "wrong-ending", text: "Hitting a bomb does not end the game." };
      return causeOfExit(faulty, all);
    default:
      return causeOfExit(faulty, all);
  }
}

export function diagnose(faulty: Judged, all: readonly Judged[]): Cause | null {
  return causeOfKind(faulty, all) ?? causeOfLimit(faulty, all);
}

/** Where to look for a fault that leaves no screens to model. `shortest` is the least that shows it. */
export function hintFor(kind: FaultKind, shortest: Dialogue): string | null {
  if (kind === "no-board" && shortest.bombs > 0)
    return "Its boards are readable with no bombs. Look for a value above 10, as when a bomb beside another is numbered too.";
  if (!BAD_ENDINGS.includes(kind)) return null;
  if (shortest.clicks.length > 0)
    return "It takes a click to show this. Look for a missed bound, or for a spreading that comes back to a square because it is not marked open first.";
  if (kind === "hang" && shortest.bombs > 0)
    return "It happens with no square opened. Planting never ends if it waits for a square that it can never draw, and crawls if it calls srand for each draw.";
  return "It happens with no square opened. Look at the planting, the numbering, the reading of a row and a column, and the test that ends the game.";
}
