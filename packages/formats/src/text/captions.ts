// Says which words belong to which board, in a text of several. Words go with the board below them, as titles do. A
// total may as well stand under its board, and another board's would prove wrong squares. So it goes with the board
// that it touches:
//
//     1HH
//     HHH
//     Total mines: 1      No empty line parts this from the board above, and one does from the board below.
//
//     1HH
//     HHH
//
// One that touches both or neither goes the way of the text's outermost total, above the first board or below the last.
// Where there is neither, or both, it is no board's.
import { splitLines, type TextLine } from "./lines.js";
import { type Section, writtenLines } from "./sections.js";
import { statesTotal } from "./total.js";

/** Gives each line's paragraph, by the line's number. */
function paragraphsOf(text: string, firstLine: number): (line: TextLine | undefined) => number | undefined {
  let emptyLines = 0;
  const paragraphs = Array.from(splitLines(text), (line) =>
    /^ *$/.test(line.text) ? ++emptyLines : emptyLines,
  );
  return (line) => line && paragraphs[line.number - firstLine];
}

/** The prose of each section. `text` is what both were found in. */
export function proseOfEach(
  sections: readonly Section[],
  prose: readonly TextLine[],
  text: string,
  firstLine: number,
): TextLine[][] {
  const shares = sections.map((): TextLine[] => []);
  const totals = new Set(sections.length > 0 ? prose.filter(statesTotal) : []);
  const paragraphOf = paragraphsOf(totals.size > 0 ? text : "", firstLine);
  const rows = sections.map(writtenLines);
  const tops = sections.map(({ lines }) => lines[0]?.number ?? 0);
  const hasTotalAbove = [...totals].some(({ number }) => number < tops[0]);
  const hasTotalBelow = [...totals].some(({ number }) => number > tops[tops.length - 1]);
  const ownerOfTotal = (line: TextLine, next: number): number | undefined => {
    if (next === 0) return 0;
    if (next === sections.length) return next - 1;
    const touchesAbove = paragraphOf(line) === paragraphOf(rows[next - 1].at(-1));
    const touchesBelow = paragraphOf(line) === paragraphOf(rows[next][0]);
    if (touchesAbove !== touchesBelow) return touchesAbove ? next - 1 : next;
    if (hasTotalAbove === hasTotalBelow) return undefined;
    return hasTotalBelow ? next - 1 : next;
  };
  let next = 0;
  for (const line of prose) {
    while (next < sections.length && tops[next] <= line.number) next++;
    const owner = totals.has(line) ? ownerOfTotal(line, next) : next;
    if (owner !== undefined) shares[owner]?.push(line);
  }
  return shares;
}
