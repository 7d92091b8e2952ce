// Parses a line of JSON from another program, in bounded time and memory.
//
// A limit on length is not enough. Parsed, the six characters `[1,2],` take 72 bytes and `{"k":1},` up to 900, so a
// line of some megabytes can fill the memory. So a long line is first scanned, which does two things.
//
// Lists of squares are all that an honest line has in bulk. They are lifted out, stay text, and are read a square at a
// time when they are played. All the rest is counted, and refused past a limit. Only that outline is parsed:
//
//     the line:     {"moves":[{"id":7,"open":[[0,1],[0,2],[5,5]]}]}
//     its outline:  {"moves":[{"id":7,"open":"<mark>0"}]}
import { randomUUID } from "node:crypto";
import { InputError, type Square, withCommas } from "@sweeplab/core";
import * as z from "zod";

/** Moves need a depth of five. The rest is for keys that we ignore. */
const MOST_DEPTH = 64;
/** Sixteen for each of the 32,768 games that a line can name. A move needs four, or six with a reason. */
const MOST_STRINGS_AND_OBJECTS: number = 2 ** 19;
/** Thirty-two for each of those games. A move needs three, or four with a reason. */
const MOST_VALUES: number = 2 ** 20;
/** A line this short is cheap whatever it holds, so the usual lines are spared the scan. */
const ALWAYS_CHEAP_LENGTH: number = 2 ** 16;

/** A square, and the comma or the bracket that follows it in a list. Python writes a whole float as `3.0`. */
const SQUARE = /\s*\[\s*(0|[1-9]\d*)(?:\.0)?\s*,\s*(0|[1-9]\d*)(?:\.0)?\s*\]\s*([,\]])/y;

/** A list of squares that is still text, from its first square to its closing bracket. */
class SquaresText implements Iterable<Square> {
  constructor(private readonly text: string) {}

  *[Symbol.iterator](): Iterator<Square> {
    for (const [, row, col] of this.text.matchAll(new RegExp(SQUARE, "gy"))) yield [Number(row), Number(col)];
  }
}

/** The index of the bracket that closes the list which opens at `from`, or null unless it is a list of squares. */
function endOfSquares(line: string, from: number): number | null {
  SQUARE.lastIndex = from + 1;
  while (SQUARE.test(line)) {
    if (line[SQUARE.lastIndex - 1] === "]") return SQUARE.lastIndex - 1;
  }
  return null;
}

/** The index of the quotation mark that closes the string which opens at `from`. */
function endOfString(line: string, from: number): number {
  let at = from + 1;
  while (at < line.length && line[at] !== '"') at += line[at] === "\\" ? 2 : 1;
  return at;
}

function refuseMore(count: number, most: number, what: string): void {
  if (count <= most) return;
  const text = `The line has more than ${withCommas(most)} ${what}, which no moves need.`;
  throw new InputError("line-too-long", { most }, text, "Send less at a time.");
}

/** The line with a string in place of each list of squares: the `mark`, and the list's index in `lists`. */
function outlineOf(
  line: string,
  mark: string,
  mostValues: number,
): { outline: string; lists: SquaresText[] } {
  const lists: SquaresText[] = [];
  let outline = "";
  let [copied, depth, stringsAndObjects, values] = [0, 0, 0, 0];
  for (let at = 0; at < line.length; at++) {
    const sign = line[at];
    const end = sign === "[" ? endOfSquares(line, at) : null;
    if (end !== null) {
      outline += `${line.slice(copied, at)}"${mark}${lists.length}"`;
      lists.push(new SquaresText(line.slice(at + 1, end + 1)));
      [at, copied] = [end, end + 1];
    } else if (sign === '"') at = endOfString(line, at);
    else if (sign === "[" || sign === "{") refuseMore(++depth, MOST_DEPTH, "levels of brackets");
    else if (sign === "]" || sign === "}") depth--;
    if (sign === '"' || sign === "{" || end !== null)
      refuseMore(++stringsAndObjects, MOST_STRINGS_AND_OBJECTS, "strings and objects");
    // A value follows each comma, and each bracket that opens.
    if (sign === "," || sign === "[" || sign === "{") refuseMore(++values, mostValues, "values");
  }
  return { outline: outline + line.slice(copied), lists };
}

/**
 * A line's value, whose lists of squares only `squareList` can read. It throws a `SyntaxError` for what is no JSON, and
 * an `InputError` for a line that holds too much. `moreValues` raises the limit on values.
 */
export function parseJsonLine(line: string, moreValues = 0): unknown {
  if (line.length <= ALWAYS_CHEAP_LENGTH) return JSON.parse(line);
  // No string of the line's own can begin with a mark that was drawn after it was written.
  const mark = randomUUID();
  const { outline, lists } = outlineOf(line, mark, MOST_VALUES + moreValues);
  return JSON.parse(outline, (_, value) =>
    typeof value === "string" && value.startsWith(mark) ? lists[Number(value.slice(mark.length))] : value,
  );
}

/** What is wrong with a part of a value, as issues of the whole. */
function issuesOf(schema: z.ZodType, input: unknown, place: number[] = []): z.core.$ZodRawIssue[] {
  const issues = schema.safeParse(input).error?.issues ?? [];
  return issues.map(({ message, path }) => ({ code: "custom", message, path: [...place, ...path], input }));
}

/**
 * The schema of a list that may be long. `z.array` describes every bad item, which takes gigabytes for a few million.
 * This one stops at the first. It keeps the items as they are, so `item` must be a schema that changes nothing.
 */
export function longList<T>(item: z.ZodType<T>, wanted: string): z.ZodType<T[]> {
  const compiled = z.compile(item);
  return z.custom<T[]>(Array.isArray, wanted).check(({ value, issues }) => {
    const at = value.findIndex((each) => !compiled.safeParse(each).success);
    if (at >= 0) issues.push(...issuesOf(compiled, value[at], [at]));
  });
}

/** The schema of a list of squares in a line, whether or not it was lifted out. */
export function squareList(coordinate: z.ZodNumber): z.ZodType<Iterable<Square>> {
  const parsed = longList(z.tuple([coordinate, coordinate], "[row,col]"), "a list of [row,col]");
  return z.custom<Iterable<Square>>().check(({ value, issues }) => {
    if (!(value instanceof SquaresText)) issues.push(...issuesOf(parsed, value));
  });
}
