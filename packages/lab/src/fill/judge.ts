// One call of a student's `openAt`, beside the engine's.
import { boardName, countOf, type MineMap, type Square } from "@sweeplab/core";
import { type Click, rightClick } from "../click.js";
import { differenceText, type Fault, signRows } from "../fault.js";
import type { Call } from "./messages.js";
import { FillStopped, type OwnFill } from "./own-fill.js";

/** Node's stack holds about ten thousand plain calls. So right recursion has room to open this many squares. */
const WITHIN_ANY_STACK = 1000;

export interface JudgedCall {
  readonly before: MineMap;
  readonly square: Square;
  /** Null where its process stopped. */
  readonly call: Call | null;
  /** Null where it did not return. */
  readonly click: Click | null;
  readonly fault: Fault | null;
}

function whyReturns(count: number): string {
  if (count < 0) return "for a bomb";
  return count === 0
    ? "for a square that is open already"
    : `for the ${countOf(count, "square")} that it uncovers`;
}

function faultOfCall(
  name: string,
  right: Click & { count: number },
  after: MineMap,
  call: Call,
): Fault | null {
  const { count } = right;
  if (call.thrown?.isOverflow) {
    const text = `${name} overflows the call stack, though it has only ${countOf(Math.abs(count), "square")} to open.`;
    return count > WITHIN_ANY_STACK ? null : { kind: "crash", text };
  }
  if (call.thrown) return { kind: "crash", text: `${name} throws ${call.thrown.text}` };
  const difference = differenceText(right.after, after, "hold", String);
  if (difference !== null)
    return { kind: "wrong-board", text: `After ${name}, ${difference}`, actual: signRows(after) };
  if (call.returned === count) return null;
  const text = `${name} returns ${call.returned}, and should return ${count} ${whyReturns(count)}.`;
  return { kind: "wrong-count", text, actual: signRows(after) };
}

export async function judgeCall(fill: OwnFill, before: MineMap, square: Square): Promise<JudgedCall> {
  const name = `openAt(map, ${square.join(", ")}) on a ${boardName(before)} board`;
  try {
    const call = await fill.ask("call", before, square);
    const after = { ...before, squares: call.squares };
    const count = typeof call.returned === "number" ? call.returned : null;
    const click = call.thrown ? null : { before, square, after, count };
    return { before, square, call, click, fault: faultOfCall(name, rightClick(before, square), after, call) };
  } catch (error) {
    if (!(error instanceof FillStopped)) throw error;
    const [kind, verb] = error.isHang ? (["hang", "hangs"] as const) : (["crash", "crashes"] as const);
    const fault = { kind, text: `${name} ${verb}: ${error.message}.` };
    return { before, square, call: null, click: null, fault };
  }
}
