// A review in words, for every screen.
import { type Grade, isForcedEarly } from "@sweeplab/analysis";
import { boardName, chanceText, countOf } from "@sweeplab/core";
import { SAME_RISK } from "../odds.js";
import { NO_GAIN_BY_WAITING } from "../play/words.js";
import type { ReviewedMove, Verdict } from "./moves.js";
import { movesOfKind, type Review } from "./review.js";

const GRADE_MARKS: Readonly<Record<Grade, string>> = {
  start: "-",
  safe: "-",
  forced: "?",
  needless: "!",
  doomed: "X",
};

/** A move's mark on a timeline. */
export function markOf({ grade }: ReviewedMove): string {
  return GRADE_MARKS[grade ?? "safe"];
}

function riskText({ risk, estimated }: Verdict): string {
  return `${estimated ? "about " : ""}${chanceText(risk)}`;
}

/** Such as `Move 12 at 3.40 s`. */
export function moveName({ moves }: Review, at: number): string {
  const { seconds } = moves[at];
  return `Move ${at + 1}${seconds === null ? "" : ` at ${seconds.toFixed(2)} s`}`;
}

/** What a move was, and what would have been better. */
export function verdictOn(move: ReviewedMove, withProof = false): string {
  const square = `${move.row},${move.col}`;
  if (move.grade === null) return `${square} was opened.`;
  const { grade, best } = move;
  if (best === null) return grade === "start" ? `${square} was the start.` : `${square} was proved safe.`;
  const taken =
    grade === "doomed"
      ? `${square} was a proved mine`
      : `${square} was a ${grade} guess at ${riskText(move)}`;
  if (isForcedEarly(move)) return `${taken}: ${NO_GAIN_BY_WAITING}.`;
  const other = `${best.row},${best.col}`;
  if (best.risk === 0) return `${taken}, and ${other} was safe${withProof ? `: ${best.reason}` : ""}.`;
  return `${taken}, and ${other === square ? "the solver's choice too" : `the solver would open ${other}, at ${chanceText(best.risk)}`}.`;
}

function luckText({ moves, lostByLuck }: Review): string {
  const last = moves[moves.length - 1];
  if (last.grade === null) return "";
  if (last.grade === "start") return "The loss was luck: the first square held a mine.";
  if (last.grade === "doomed") return "The loss was not luck: that square was a proved mine.";
  const risk = `the guess had a risk of ${riskText(last)}`;
  if (!lostByLuck) return `The loss was not luck: a safe square was there, and ${risk}.`;
  if (isForcedEarly(last)) return `The loss was luck: ${risk}, but ${NO_GAIN_BY_WAITING}.`;
  const { best } = last;
  const safer =
    best && best.risk < last.risk - SAME_RISK
      ? `, though the solver's had only ${chanceText(best.risk)}`
      : "";
  return `The loss was luck: nothing was safe, and ${risk}${safer}.`;
}

function outcomeText({ board, outcome, seconds, moves, ungraded }: Review): string {
  const count = (grade: Grade): number => moves.filter((move) => move.grade === grade).length;
  const mistakes: string[] = [];
  if (count("needless") > 0) mistakes.push(countOf(count("needless"), "needless guess", "needless guesses"));
  if (count("doomed") > 0) mistakes.push(`${countOf(count("doomed"), "click")} on a proved mine`);
  const ending = { won: "Won", lost: "Lost", unfinished: "Unfinished" }[outcome];
  const time = seconds === null ? "" : ` after ${seconds.toFixed(2)} s`;
  if (ungraded !== null) return `${ending} on ${boardName(board)}${time}. ${ungraded}`;
  const forced = countOf(count("forced"), "forced guess", "forced guesses");
  return `${ending} on ${boardName(board)}${time}, with ${mistakes.join(", ") || "no mistake"} and ${forced}.`;
}

function survivalText(review: Review): string {
  const isLost = review.outcome === "lost";
  const survived = movesOfKind(review, "guess").filter(
    (at) => !isLost || at < review.moves.length - 1,
  ).length;
  if (survived === 0 || review.survival === null) return "";
  const guesses = survived === 1 ? "the one guess" : `all ${survived} guesses`;
  return `The chance of surviving ${guesses}${isLost ? " before it" : ""} was ${chanceText(review.survival)}.`;
}

function speedText({
  bbbv,
  solvedBbbv,
  bbbvPerSecond,
  clicks,
  left,
  right,
  chords,
  efficiency,
}: Review): string {
  const figures = [`3BV ${solvedBbbv === bbbv ? bbbv : `${solvedBbbv} of ${bbbv}`}`];
  if (bbbvPerSecond !== null) figures.push(`${bbbvPerSecond.toFixed(2)} a second`);
  const kinds = `${left} left, ${right} right, ${countOf(chords, "chord")}`;
  if (efficiency !== null)
    figures.push(
      `${countOf(clicks, "click")} (${kinds}), for an efficiency of ${Math.round(100 * efficiency)}%`,
    );
  return `${figures.join(", ")}.`;
}

function pausesText({ pauses }: Review): string {
  const each = pauses.map(({ seconds, move }) => `${seconds.toFixed(2)} s before move ${move + 1}`);
  return each.length > 0 ? `Longest pauses: ${each.join(", ")}.` : "";
}

/** What matters most about a game, in a few sentences. */
export function summaryOf(review: Review): string[] {
  const luck = review.outcome === "lost" ? luckText(review) : "";
  return [outcomeText(review), luck, survivalText(review), speedText(review), pausesText(review)].filter(
    Boolean,
  );
}
