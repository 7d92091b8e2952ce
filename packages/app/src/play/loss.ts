import { type Hint, hintFor, isForcedEarly } from "@sweeplab/analysis";
import { chanceText, gameOf, type Recording } from "@sweeplab/core";
import { SAME_RISK } from "../odds.js";
import { costMoves, type ReviewedMove } from "../review/costs.js";
import { playThrough } from "../review/moves.js";
import { chordText, costText } from "../review/words.js";
import { NO_GAIN_BY_WAITING } from "./words.js";

/** The fatal move as a review has it, with the hint that the player could have had just before it. */
export interface Loss extends Hint {
  readonly fatal: ReviewedMove;
}

/** The recording's last click must have lost the game. */
export function judgeLoss(recording: Recording): Loss {
  const click = recording.clicks.length - 1;
  const [fatal] = costMoves(recording, playThrough(recording, click));
  return { ...hintFor(gameOf(recording, click).position(), [fatal.row, fatal.col]), fatal };
}

function causeText({ fatal, move, exact }: Loss): string {
  if (fatal.grade === null || fatal.grade === "start") return "Bad luck: the first square held a mine.";
  const { row, col, risk, best, mistake } = fatal;
  const taken = `${row},${col} ${risk === 1 ? "was a proved mine" : `had a risk of ${chanceText(risk)}`}`;
  const verdict = mistake ? "Not bad luck" : "Bad luck";
  if (isForcedEarly(fatal) && !mistake) return `${verdict}: ${taken}, but ${NO_GAIN_BY_WAITING}.`;
  if (move?.risk === 0) return `${verdict}: ${taken}, and ${move.row},${move.col} was safe: ${move.reason}.`;
  const unsafe = `no square was ${exact ? "" : "proved "}safe`;
  const better =
    best && (mistake || risk > best.risk + SAME_RISK)
      ? ` The best guess was ${best.row},${best.col}, at ${chanceText(best.risk)}.`
      : "";
  const cost = mistake && fatal.cost !== null ? ` ${costText(fatal, "Yours")}` : "";
  return `${mistake ? "Not only bad luck" : "Bad luck"}: ${unsafe}, and ${taken}.${better}${cost}`;
}

/** Whether a loss was bad luck, as its review will say. */
export function lossText(loss: Loss): string {
  return `${chordText(loss.fatal)} ${causeText(loss)}`.trim();
}
