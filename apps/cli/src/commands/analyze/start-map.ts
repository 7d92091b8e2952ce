import type { StartFindings } from "@sweeplab/analysis";
import type { Canvas } from "./heat-map.js";

/** Room for `100.00%`, and a gap before it. */
const CELL = 8;

/** Two decimals, which never round to a certainty that the chance does not have. */
function signOf(chance: number | null): string {
  if (chance === null) return "?";
  return `${(chance === 0 || chance === 1 ? 100 * chance : Math.min(99.99, Math.max(0.01, 100 * chance))).toFixed(2)}%`;
}

/** Each start square's chance of winning, for a person to read. */
export function* startMap(
  { width, height, startWinChance }: StartFindings,
  canvas: Canvas,
): Generator<string> {
  let [most, best, isWhole] = [-1, "", true];
  startWinChance.forEach((chances, row) => {
    chances.forEach((chance, col) => {
      if (chance === null) isWhole = false;
      else if (chance > most) [most, best] = [chance, `${row},${col}`];
    });
  });
  if (most < 0) {
    yield "\nThe search for perfect play finished from no start square. --effort N multiplies its budget, which helps only on small boards.\n";
    return;
  }
  yield "\nChance of winning with perfect play, by start square:\n";
  const labelWidth = String(height - 1).length + 1;
  const perPanel = Math.max(1, Math.min(width, Math.floor((canvas.columns - labelWidth) / CELL)));
  const line = (label: string, cells: string[]): string =>
    `${label.padStart(labelWidth)}${cells.map((cell) => cell.padStart(CELL)).join("")}\n`;
  for (let first = 0; first < width; first += perPanel) {
    const cols = Array.from({ length: Math.min(perPanel, width - first) }, (_, at) => first + at);
    yield `\n${line("", cols.map(String))}`;
    for (let row = 0; row < height; row++)
      yield line(
        `${row} `,
        cols.map((col) => signOf(startWinChance[row][col])),
      );
  }
  yield `\nBest start${isWhole ? "" : " found"}: ${best} (${signOf(most)})\n`;
  if (!isWhole)
    yield "? is a start that leaves no room for the mines, or whose search did not finish. --effort N multiplies the budget.\n";
}
