// The likely cause of a fault in a student's `openAt`, from all its calls.
import { HIDDEN_EMPTY, type Size } from "@sweeplab/core";
import { causeOfCount } from "../causes/counting.js";
import { causeOfBoard } from "../causes/spreading.js";
import { valueAt } from "../click.js";
import type { Cause } from "../fault.js";
import { LAB_SIZE, LAB_SQUARES } from "../program/dialogue.js";
import type { JudgedCall } from "./judge.js";
import { PROMISE } from "./messages.js";

/** A fault that comes of the board's size shows on at least this share of the calls on other sizes. A rare one does not. */
const TELLING_SHARE = 0.1;

export const HINT_FOR_ENDLESS =
  "If it loops without end, look for a square that joins the list again because it is not marked open, or for a missed bound.";

/** Whether it is always right on some sizes, and often wrong on the rest. */
function isRightOnlyOn(isSuited: (size: Size) => boolean, all: readonly JudgedCall[]): boolean {
  const suited = all.filter(({ before }) => isSuited(before));
  const faults = all.filter(({ fault }) => fault !== null).length;
  const isOften = faults >= TELLING_SHARE * (all.length - suited.length);
  return isOften && suited.length > 0 && suited.every(({ fault }) => fault === null);
}

function causeOfSize(all: readonly JudgedCall[]): Cause | null {
  if (isRightOnlyOn(({ width, height }) => width === height, all))
    return {
      code: "board-size",
      text: "The width and the height are mixed up: it is right on every square board.",
    };
  // A fault that shows only on larger boards has other likely causes, such as a list that is too short.
  const failsOnSmaller = all.some(
    ({ before, fault }) => fault !== null && before.squares.length < LAB_SQUARES,
  );
  const isLabSize = ({ width, height }: Size): boolean =>
    width === LAB_SIZE.width && height === LAB_SIZE.height;
  if (failsOnSmaller && isRightOnlyOn(isLabSize, all))
    return {
      code: "board-size",
      text: "It is right only on the lab's 10x10 board. Use map.width and map.height.",
    };
  return null;
}

/** With more calls than squares, some calls must be for a square that had one before, or for none on the board. */
function causeOfOverflow({ before, square, call }: JudgedCall): Cause {
  const isUnmarked = call !== null && valueAt({ ...before, squares: call.squares }, square) === HIDDEN_EMPTY;
  const why = isUnmarked
    ? "an empty square is still 0 when its neighbours are opened, so they open it again. Make it 10 first."
    : "it does not stop at a square that is open already, or at one that is off the board.";
  return { code: "endless-recursion", text: `The recursion never ends: ${why}` };
}

export function diagnose(faulty: JudgedCall, all: readonly JudgedCall[]): Cause | null {
  if (faulty.call === null) return null;
  const clicks = all.flatMap(({ click }) => click ?? []);
  if (faulty.fault?.kind === "wrong-count")
    return faulty.call.returned === PROMISE ? null : causeOfCount(clicks, all);
  if (faulty.fault?.kind === "wrong-board") return causeOfBoard(clicks) ?? causeOfSize(all);
  return causeOfSize(all) ?? (faulty.call.thrown?.isOverflow ? causeOfOverflow(faulty) : null);
}
