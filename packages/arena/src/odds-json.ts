/**
 * `"probabilities":[[null,0.5],[0.5,0]],"exact":true`, with no braces, so that more fields can join them. `risks` go by
 * rows, with NaN on open squares.
 *
 * Finding a fraction's digits costs more than counting the position. Most squares have the risk of the covered square
 * before them, as all those away from the clues do, so the digits are found only where the risk changes. That is about
 * three times as fast as `JSON.stringify`.
 */
export function oddsFields(width: number, risks: Float64Array, isExact: boolean): string {
  const rows: string[] = [];
  const cells = new Array<string>(width);
  let lastRisk = Number.NaN;
  let digits = "";
  for (let first = 0; first < risks.length; first += width) {
    for (let col = 0; col < width; col++) {
      const risk = risks[first + col];
      const isOpen = Number.isNaN(risk);
      if (!isOpen && risk !== lastRisk) {
        lastRisk = risk;
        digits = String(risk);
      }
      cells[col] = isOpen ? "null" : digits;
    }
    rows.push(`[${cells.join()}]`);
  }
  return `"probabilities":[${rows.join()}],"exact":${isExact}`;
}
