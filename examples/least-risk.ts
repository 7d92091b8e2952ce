// Guesses the square that is least likely to hold a mine. sweeplab plays every other move.
import type { Square, View } from "sweeplab";

export function guess(view: View): Square {
  const risks = view.risks(); // By rows, with NaN on the open squares.
  let best = risks.findIndex((risk) => risk < 1);
  for (let at = best; at < risks.length; at++) if (risks[at] < risks[best]) best = at;
  return [Math.floor(best / view.width), best % view.width];
}
