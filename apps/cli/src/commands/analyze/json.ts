import type { Findings } from "@sweeplab/analysis";
import type { Answers } from "./examiner.js";

/** Writing out a fraction is slow, and most are the interior's, so the last one is remembered. */
function* probabilityRows({ width, height, riskAt }: Findings): Generator<string> {
  let [last, lastText] = [Number.NaN, ""];
  const cells = new Array<string>(width);
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      const risk = riskAt(row, col);
      if (risk === 0 || risk === 1) cells[col] = risk === 0 ? "0" : "1";
      else if (Number.isNaN(risk)) cells[col] = "null";
      else {
        if (risk !== last) [last, lastText] = [risk, String(risk)];
        cells[col] = lastText;
      }
    }
    yield `[${cells.join()}]`;
  }
}

function* squareRows({ proved }: Findings, risk: 0 | 1): Generator<string> {
  for (const [row, cols] of proved(risk)) yield `[${row},${cols.join(`],[${row},`)}]`;
}

function* list(name: string, stretches: Iterable<string>): Generator<string> {
  yield `,"${name}":[`;
  let comma = "";
  for (const stretch of stretches) {
    yield comma + stretch;
    comma = ",";
  }
  yield "]";
}

/** The library's `Analysis` as JSON, in pieces: that of the largest board takes 80 MB. */
export function* toJson(findings: Answers): Generator<string> {
  const { width, height, mines, density, exact, complete, provedPossible, layouts, riskAt, proved, ...rest } =
    findings;
  yield JSON.stringify({
    width,
    height,
    mines,
    density,
    exact,
    complete,
    provedPossible,
    layouts: layouts?.toString() ?? null,
  }).slice(0, -1);
  yield* list("probabilities", probabilityRows(findings));
  yield* list("safe", squareRows(findings, 0));
  yield* list("certainMines", squareRows(findings, 1));
  yield `,${JSON.stringify(rest).slice(1)}\n`;
}
