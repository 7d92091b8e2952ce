// Traces a student's `openAt` from outside. The board that it is lent notes each square as it is uncovered, and how deep
// the calls are just then. A loop keeps a list that cannot be seen from here, so its depth is taken to be the rim of the
// opening: the empty squares that are open and still have a hidden neighbour. A list must hold at least those.
import {
  type FillTrace,
  type MineMap,
  messageOf,
  neighbours,
  OPEN_EMPTY,
  type Square,
  squareOf,
} from "@sweeplab/core";
import type { OpenAt } from "./timing.js";

/** A fill that has not called itself within this many steps is a loop, and its stack is not read again. */
const STEPS_TO_RECURSE = 100;
/** Reading a stack takes as long as it is deep, so a deep one is read less often. The peak stays right to 1 part in this many. */
const DEPTH_PRECISION = 200;

export function isStackOverflow(thrown: unknown): boolean {
  return thrown instanceof RangeError && /call stack/.test(thrown.message);
}

/** How many calls of one function are on the stack, for the function that has the most. Callbacks have no name. */
function depthOfCalls(): number {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const calls = new Map<string, number>();
  try {
    Error.stackTraceLimit = Number.POSITIVE_INFINITY;
    Error.prepareStackTrace = (_, sites) => sites;
    const sites: unknown = new Error().stack;
    // With the stack all but full, V8 gives up on listing it.
    if (!Array.isArray(sites)) throw new RangeError("The call stack is full.");
    for (const site of sites as NodeJS.CallSite[]) {
      const [name, file] = [site.getFunctionName(), site.getFileName()];
      if (name && file) calls.set(name + file, (calls.get(name + file) ?? 0) + 1);
    }
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  }
  return Math.max(...calls.values());
}

/** The library's own functions accept only what is an array, so an empty one stands behind the proxy. */
function watchedSquares(squares: Int8Array, onUncover: (at: number) => void): Int8Array {
  return new Proxy([] as unknown as Int8Array, {
    getPrototypeOf: () => Int8Array.prototype,
    has: (_, key) => key in squares,
    get(_, key) {
      // An array's `fill` writes square by square, through the proxy.
      if (key === "fill") return Array.prototype.fill;
      const value: unknown = Reflect.get(squares, key);
      return typeof value === "function" ? value.bind(squares) : value;
    },
    set(_, key, value) {
      const at = Number(key);
      if (squares[at] <= 0 && value > 0) onUncover(at);
      squares[at] = value;
      return true;
    },
  });
}

type Waits = Pick<FillTrace, "depths" | "doneAt">;

/** An empty square waits until a square is opened by a call that is no deeper than its own. */
function waitsOfCalls(isEmpty: readonly boolean[], readings: ReadonlyMap<number, number>): Waits {
  const doneAt = isEmpty.map((empty, step) => (empty ? Number.POSITIVE_INFINITY : step));
  const depths: number[] = [];
  const calls: number[] = [];
  for (const step of isEmpty.keys()) {
    depths.push(readings.get(step) ?? depths[step - 1]);
    // Some fills open a number in its neighbour's call, so a number at the same depth ends no call.
    const ended = isEmpty[step] ? depths[step] : depths[step] + 1;
    while (readings.has(step) && calls.length > 0 && depths[calls[calls.length - 1]] >= ended)
      doneAt[calls.pop() as number] = step;
    if (isEmpty[step]) calls.push(step);
  }
  return { depths, doneAt };
}

/** An empty square waits until the last of its neighbours is opened. */
function waitsOfRim(map: MineMap, order: readonly number[], isEmpty: readonly boolean[]): Waits {
  const stepOf = new Int32Array(map.squares.length);
  for (const [step, at] of order.entries()) stepOf[at] = step;
  const changes = new Int32Array(order.length);
  const doneAt = order.map((at, step) => {
    if (!isEmpty[step]) return step;
    const around = neighbours(map, ...squareOf(map, at));
    const last = Math.max(step, ...around.map(([row, col]) => stepOf[row * map.width + col]));
    changes[step]++;
    changes[last]--;
    return last;
  });
  const depths: number[] = [];
  for (const change of changes) depths.push((depths.at(-1) ?? 0) + change);
  return { depths, doneAt };
}

export function traceOwnFill(openAt: OpenAt, map: MineMap, [row, col]: Square): FillTrace {
  const uncovered = new Set<number>();
  const readings = new Map<number, number>();
  let deepest = 0;
  let nextReading = 0;
  const onUncover = (at: number): void => {
    const step = uncovered.size;
    if (step >= nextReading && (deepest > 1 || step < STEPS_TO_RECURSE)) {
      const depth = depthOfCalls();
      readings.set(step, depth);
      deepest = Math.max(deepest, depth);
      nextReading = step + depth / DEPTH_PRECISION;
    }
    uncovered.add(at);
  };
  const squares = map.squares.slice();
  const lent = { width: map.width, height: map.height, squares: watchedSquares(squares, onUncover) };
  let error: string | undefined;
  try {
    openAt(lent, row, col);
  } catch (thrown) {
    error = isStackOverflow(thrown)
      ? `ran out of call stack, ${deepest} calls deep`
      : `threw: ${messageOf(thrown)}`;
  }
  // What was written in one piece, as by `set`, comes last.
  const after = Int8Array.from(lent.squares);
  for (const at of after.keys()) if (after[at] > 0 && map.squares[at] <= 0) uncovered.add(at);
  const order = [...uncovered];
  const isEmpty = order.map((at) => after[at] === OPEN_EMPTY);
  const depthOf = deepest > 1 ? "calls" : "rim";
  const waits = depthOf === "calls" ? waitsOfCalls(isEmpty, readings) : waitsOfRim(map, order, isEmpty);
  const peak = waits.depths.reduce((most, depth) => Math.max(most, depth), 0);
  return { order, ...waits, depthOf, peak, error };
}
