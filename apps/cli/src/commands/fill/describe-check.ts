// What the check of a user's own `openAt` found.
import { countOf } from "@sweeplab/core";
import { commandLine } from "@sweeplab/core/command-line";
import { type FillFinding, type FillReport, signRows } from "@sweeplab/lab";
import { faultJson, faultLines, linesText, printedLines } from "../../fault-text.js";

/** The code that makes a map is printed up to the size of the lab's, as a line for each row. */
const MOST_SQUARES_IN_CODE = 100;

function codeLines({ map, at }: FillFinding): string[] {
  const { width, height, squares } = map;
  if (squares.length > MOST_SQUARES_IN_CODE)
    return ["The same command shows it again, and --json has its map."];
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from(squares.subarray(row * width, (row + 1) * width), (value) => `${value},`.padStart(4)).join(""),
  );
  return [
    "The call that shows it:",
    "  const squares = Int8Array.of(",
    ...rows.map((row) => `  ${row}`),
    "  );",
    `  openAt({ width: ${width}, height: ${height}, squares }, ${at.join(", ")});`,
  ];
}

/** `isAsked` says that the fault is on the board that the flags name, and on none of the check's own. */
function watchLines(path: string, { trace }: FillFinding, isAsked: boolean): string[] {
  if (trace === null) return [];
  return [
    isAsked
      ? "To watch it, add --watch."
      : `To watch it: ${commandLine(["sweeplab", "fill", "--fill", path, "--watch"])}`,
  ];
}

export function describeCheck(
  path: string,
  { boards, calls, fault, ranOut }: FillReport,
  asked: object,
): string {
  if (fault === null) {
    const right = `${path} is right: no fault in ${countOf(calls, "call")} on ${countOf(boards, "board")}.`;
    const limit =
      "This opening is too large for its recursion. That is the call stack's limit, and no fault.";
    return linesText(ranOut ? [right, limit] : [right]);
  }
  return linesText([
    `${path} has a fault.`,
    ...faultLines(fault, { Before: signRows(fault.map) }),
    ...(fault.frames.length > 0 ? ["", "It threw:", ...fault.frames.map((frame) => `  ${frame}`)] : []),
    ...printedLines(fault.printed),
    "",
    ...codeLines(fault),
    ...watchLines(path, fault, fault.map === asked),
  ]);
}

export function checkJson({ boards, calls, fault }: FillReport): object {
  const map = fault && { ...fault.map, squares: [...fault.map.squares] };
  return {
    ok: fault === null,
    boards,
    calls,
    fault: fault && { ...faultJson(fault), map, stack: fault.frames },
  };
}
