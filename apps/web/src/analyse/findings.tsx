import type { CountedAnalysis, Estimate, Hint } from "@sweeplab/analysis";
import { estimateText, MAY_BE_IMPOSSIBLE, uncountedText } from "@sweeplab/app";
import { chanceText, countOf, type Square } from "@sweeplab/core";
import type { JSX } from "preact";
import { Button, Card } from "../controls.js";

interface Props {
  readonly odds: Hint;
  readonly analysis: CountedAnalysis | null;
  readonly estimate: Estimate | null;
  readonly onChoose: (square: Square) => void;
}

function chanceSentence({ winChance, mines }: CountedAnalysis, estimate: Estimate | null): string {
  if (winChance !== null) return `Perfect play wins ${chanceText(winChance)} of the time.`;
  if (estimate === null) return mines === null ? "" : "Playing games out, for the chance to win…";
  const figure = estimateText(estimate);
  return figure === null ? "" : `Strong play wins ${figure}.`;
}

/** The best move, its rivals and the chance of winning. */
export function Findings({ odds, analysis, estimate, onChoose }: Props): JSX.Element {
  const [safe, mines] = [0, 1].map((proved) => odds.probabilities.filter((risk) => risk === proved).length);
  const { best, runnersUp = [], wrongFlags = [] } = analysis ?? {};
  return (
    <Card title="Best move">
      <output class="stack">
        <p class="figure">
          {best
            ? `Open ${best.row},${best.col}: ${best.risk === 0 ? "safe" : `${chanceText(best.risk)} risk`}`
            : analysis
              ? "The game is won"
              : "Thinking…"}
        </p>
        {best && <p>{`${best.reason[0].toUpperCase()}${best.reason.slice(1)}.`}</p>}
      </output>
      {best && (
        <div class="row">
          <Button onClick={() => onChoose([best.row, best.col])}>
            {best.risk === 0 ? "Show the proof" : "Show it"}
          </Button>
          {runnersUp.map(({ row, col, risk }) => (
            <Button
              key={`${row},${col}`}
              onClick={() => onChoose([row, col])}
            >{`Why not ${row},${col} (${chanceText(risk)})?`}</Button>
          ))}
        </div>
      )}
      <p class="quiet">
        {`${countOf(safe, "square")} proved safe, and ${countOf(mines, "mine")}. `}
        {analysis && chanceSentence(analysis, estimate)}
      </p>
      {wrongFlags.length > 0 && <p class="warning">{`Flagged, but proved safe: ${wrongFlags.join("  ")}`}</p>}
      {!odds.exact && <p class="warning">{uncountedText(odds)}</p>}
      {analysis?.provedPossible === false && <p class="warning">{MAY_BE_IMPOSSIBLE}</p>}
    </Card>
  );
}
