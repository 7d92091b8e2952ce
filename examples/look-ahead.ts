// A one-ply look-ahead. Among the guesses that are nearly the safest, it takes the one that is likeliest to survive
// both this click and the next, with a bonus for proving a square safe.
import type { GuessRule, Square } from "sweeplab";

export default ({ margin = 0.05, bonus = 0.1 }): GuessRule => ({
  guess(view) {
    const risks = view.risks();
    const least = risks.filter((risk) => risk < 1).reduce((a, b) => Math.min(a, b));
    let best: Square = [0, 0];
    let bestScore = -1;
    for (const [at, risk] of risks.entries()) {
      if (Number.isNaN(risk) || risk > least + margin) continue;
      const square: Square = [Math.floor(at / view.width), at % view.width];
      let next = 0;
      for (const { chance, safe, leastRisk } of view.whatIf(...square))
        next += chance * (safe > 0 ? 1 + bonus : 1 - leastRisk);
      const score = (1 - risk) * next;
      if (score > bestScore) [best, bestScore] = [square, score];
    }
    return best;
  },
});
