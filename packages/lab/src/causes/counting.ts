// Why a click left the right board and gave the wrong count.
import { HIDDEN_MINE, OPEN_EMPTY, squareOf } from "@sweeplab/core";
import { type Click, valueAt } from "../click.js";
import { type Cause, differences, type Fault } from "../fault.js";
import { likeliest, type Model } from "./likeliest.js";
import { isOnEdge } from "./neighbourhoods.js";

/** What a click opened by its own boards, and the count that it gave. */
interface Counted {
  readonly count: number;
  readonly opened: number;
  readonly empties: number;
  readonly openBefore: number;
  /** Whether one of its empty squares lies at an edge. */
  readonly reachesEdge: boolean;
}

function counting(text: string, countFor: (counted: Counted) => number | null): Model<Counted> {
  const reproduces = (counted: Counted): boolean => (countFor(counted) ?? counted.count) === counted.count;
  return { code: "wrong-count", text: `A wrong count: ${text}`, reproduces };
}

/** A mistake that is made only where a click spreads. What such code says of other clicks varies. */
function whenSpreading(text: string, countFor: (counted: Counted) => number): Model<Counted> {
  return counting(text, (counted) => (counted.empties > 0 ? countFor(counted) : null));
}

const MODELS: readonly Model<Counted>[] = [
  counting("a square that is open already counts as 1, and it must be 0.", ({ opened }) =>
    Math.max(opened, 1),
  ),
  counting(
    "it is the total so far, and not what this click opened.",
    ({ opened, openBefore }) => opened + openBefore,
  ),
  whenSpreading("it is one too many.", ({ opened }) => opened + 1),
  whenSpreading("it is one too few, as if the square itself were left out.", ({ opened }) => opened - 1),
  whenSpreading("what the neighbours open is not added to it.", () => 1),
  whenSpreading("the numbers around an opening are left out of it.", ({ empties }) => empties),
  whenSpreading("the empty squares are left out of it.", ({ opened, empties }) => opened - empties),
];

function countedOf({ before, square, after, count }: Click): Counted[] {
  if (count === null || valueAt(before, square) === HIDDEN_MINE) return [];
  const opened = differences(before, after);
  const empties = opened.filter((at) => after.squares[at] === OPEN_EMPTY);
  const openBefore = before.squares.filter((value) => value > 0).length;
  const reachesEdge = empties.some((at) => isOnEdge(after, squareOf(after, at)));
  return [{ count, opened: opened.length, empties: empties.length, openBefore, reachesEdge }];
}

/** Whether the count is too high at an edge alone, and was seen to be right for an opening away from the edges. */
function countsPastEdge(evidence: readonly Counted[]): boolean {
  return (
    evidence.every(({ count, opened, reachesEdge }) => (reachesEdge ? count >= opened : count === opened)) &&
    evidence.some(({ empties, reachesEdge }) => empties > 0 && !reachesEdge)
  );
}

/** `all` is everything that was judged. Where something else went wrong too, the count may follow from that mistake. */
export function causeOfCount(
  clicks: readonly Click[],
  all: readonly { readonly fault: Fault | null }[],
): Cause | null {
  const evidence = clicks.flatMap(countedOf);
  const isTelling = evidence.some(({ count, opened }) => count !== opened);
  const cause = isTelling ? likeliest(MODELS, evidence) : null;
  const isOnlyFault = all.every(({ fault }) => fault === null || fault.kind === "wrong-count");
  if (cause !== null || !isOnlyFault) return cause;
  if (isTelling && countsPastEdge(evidence))
    return { code: "missed-bound", text: "A missed bound: squares beyond an edge are counted too." };
  return { code: "wrong-count", text: "A wrong count: every board was right, so look at the counting." };
}
