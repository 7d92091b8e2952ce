import { positionRows } from "@sweeplab/core";
import { describe, expect, it } from "vitest";
import { readPosition } from "../src/index.js";
import { unlessRefused } from "../src/refusals.js";
import { LABELS, outcomeOf, playedPosition, SEPARATORS, STYLES, TREATMENTS } from "./played.js";

const POSITIONS = Array.from({ length: 400 }, (_, at) => playedPosition(2 + at).position);
const SPREADSHEETS = ["commas", "semicolons", "tabs", "quoted cells", "a Markdown table"];
const styles = Object.keys(STYLES);

function countOf(outcomes: string[], outcome: string): number {
  return outcomes.filter((each) => each === outcome).length;
}

describe("a position that was really played", () => {
  it.each(SPREADSHEETS)(
    "is read from %s in every style, with under one in a hundred refused",
    (separator) => {
      // Every position has blanks for its covered squares once, since that is the hard case.
      const outcomes = POSITIONS.flatMap((position, at) =>
        [styles[0], styles[1 + (at % (styles.length - 1))]].map((style) =>
          outcomeOf(position, style, separator, "as written"),
        ),
      );
      expect(countOf(outcomes, "same") + countOf(outcomes, "refused")).toBe(outcomes.length);
      expect(countOf(outcomes, "refused")).toBeLessThan(outcomes.length / 100);
    },
  );

  it.each(Object.keys(LABELS))("is read from a sheet with %s", (labels) => {
    const outcomes = POSITIONS.map((position, at) =>
      outcomeOf(position, styles[at % 4 === 0 ? 1 : 0], SPREADSHEETS[at % 3], "as written", {}, labels),
    );
    expect(countOf(outcomes, "same") + countOf(outcomes, "refused")).toBe(outcomes.length);
    expect(countOf(outcomes, "refused")).toBeLessThan(outcomes.length / 100);
  });

  it.each(Object.keys(TREATMENTS))("is never read as another board when it is %s", (treatment) => {
    const separators = Object.keys(SEPARATORS);
    for (const [at, position] of POSITIONS.entries()) {
      const [style, separator] = [styles[at % 8], separators[(at >> 3) % separators.length]];
      const options = at % 3 === 0 ? {} : { mines: position.mines };
      expect(outcomeOf(position, style, separator, treatment, options), `${at}`).not.toBe("wrong");
    }
  });

  it.each(["with trailing separators", "under a title row and a gap"])(
    "is never given another size than its preset's %s",
    (treatment) => {
      const beginner = POSITIONS.filter(
        ({ width, height, mines }) => `${[width, height, mines]}` === "9,9,10",
      );
      const outcomes = beginner.map((position) => outcomeOf(position, styles[0], "tabs", treatment));
      expect([beginner.length > 30, new Set(outcomes)]).toEqual([true, new Set(["same", "refused"])]);
    },
  );

  it("is read where spaces part its cells and are its zeros too, unless its first column is zeros", () => {
    const hasZeroColumn = ({ width, squares }, col) =>
      squares.every((number, at) => at % width !== col || number === 0);
    // A first column of zeros looks just like indentation.
    const plain = POSITIONS.filter((position) => !hasZeroColumn(position, 0));
    const outcomes = plain.map((position) => outcomeOf(position, styles[1], "spaces", "as written"));
    expect(countOf(outcomes, "same") + countOf(outcomes, "refused")).toBe(outcomes.length);
    expect(countOf(outcomes, "refused")).toBeLessThan(outcomes.length / 100);
  });

  it.each(["2024-05-01", "#12", "50/50?", "1-2-1", "???", "..."])("never takes %j for a row", (remark) => {
    const narrow = POSITIONS.filter(({ width }) => width === remark.length);
    for (const [at, position] of narrow.entries()) {
      const rows = positionRows(position);
      const board = rows.join("\n").replaceAll("H", "H_x"[at % 3]);
      for (const text of [`${remark}\n\n${board}\n`, `${board}\n\n${remark}\n`]) {
        const read = unlessRefused(() => readPosition(text));
        expect(positionRows(read ?? position), text).toEqual(rows);
      }
    }
    expect(narrow.length).toBeGreaterThan(2);
  });

  it("is read from trimmed lines once its size stands above it", () => {
    const outcomes = POSITIONS.map((position, at) =>
      outcomeOf(position, styles[at % 3], "tabs", "trimmed, under its size"),
    );
    expect(countOf(outcomes, "same")).toBeGreaterThan(0.99 * outcomes.length);
  });
});
