// Guesses the square that is least likely to hold a mine. sweeplab plays every other move.
import type { Square, View } from "sweeplab";

export function guess(view: View): Square {
  const risks = view.risks(); // By rows, with NaN on the open squares.
  let least = 1;
  for (let at = 0; at < risks.length; at++) if (risks[at] < least) least = risks[at];
  const best = risks.indexOf(least);
  return [Math.floor(best / view.width), best % view.width];
}
