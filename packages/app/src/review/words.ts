// A review in words, for every screen.
import { boardName, chanceText, countOf } from "@sweeplab/core";
import { SAME_RISK } from "../session/advice-text.js";
import type { Review, ReviewedMove } from "./review.js";

/** The mark of each grade on a timeline. */
export const GRADE_MARKS: Readonly<Record<ReviewedMove["grade"], string>> = {
  start: "-",
  safe: "-",
  forced: "?",
  needless: "!",
  doomed: "X",
};

function riskText({ risk, estimated }: ReviewedMove): string {
  return `${estimated ? "about " : ""}${chanceText(risk)}`;
}

/** Such as `Move 12 at 3.40 s`. */
export function moveName({ moves }: Review, at: number): string {
  const { seconds } = moves[at];
  return `Move ${at + 1}${seconds === null ? "" : ` at ${seconds.toFixed(2)} s`}`;
}

/** What a move was, and what would have been better. */
export function verdictOn(move: ReviewedMove, withProof = false): string {
  const { grade, best } = move;
  const square = `${move.row},${move.col}`;
  if (best === null) return grade === "start" ? `${square} was the start.` : `${square} was proved safe.`;
  const taken =
    grade === "doomed"
      ? `${square} was a proved mine`
      : `${square} was a ${grade} guess at ${riskText(move)}`;
  const other = `${best.row},${best.col}`;
  if (best.risk === 0) return `${taken}, and ${other} was safe${withProof ? `: ${best.reason}` : ""}.`;
  return `${taken}, and ${other === square ? "the solver's choice too" : `the solver would open ${other}, at ${chanceText(best.risk)}`}.`;
}

function lossText({ moves, lostByLuck }: Review): string {
  const last = moves[moves.length - 1];
  if (last.grade === "start") return "The loss was luck: the first square held a mine.";
  if (!lostByLuck)
    return `The loss was not luck: ${last.grade === "doomed" ? "that square was a proved mine" : `a safe square was there, and the guess had a risk of ${riskText(last)}`}.`;
  const better =
    last.best && last.best.risk < last.risk - SAME_RISK
      ? `, though the solver's had only ${chanceText(last.best.risk)}`
      : "";
  return `The loss was luck: nothing was safe, and the guess had a risk of ${riskText(last)}${better}.`;
}

/** What matters most about a game, in a few sentences. */
export function summaryOf(review: Review): string[] {
  const {
    board,
    outcome,
    seconds,
    bbbv,
    solvedBbbv,
    bbbvPerSecond,
    clicks,
    efficiency,
    survival,
    pauses,
    moves,
  } = review;
  const count = (grade: string): number => moves.filter((move) => move.grade === grade).length;
  const survived = moves.filter(
    ({ best }, at) => best && (outcome !== "lost" || at < moves.length - 1),
  ).length;
  const ending = { won: "Won", lost: "Lost", unfinished: "Unfinished" }[outcome];
  const mistakes = [
    count("needless") > 0 && countOf(count("needless"), "needless guess", "needless guesses"),
    count("doomed") > 0 && `${countOf(count("doomed"), "click")} on a proved mine`,
  ]
    .filter(Boolean)
    .join(", ");
  const figures = [
    `3BV ${solvedBbbv === bbbv ? bbbv : `${solvedBbbv} of ${bbbv}`}`,
    bbbvPerSecond !== null && `${bbbvPerSecond.toFixed(2)} a second`,
    efficiency !== null &&
      `${countOf(clicks, "click")}, for an efficiency of ${Math.round(100 * efficiency)}%`,
  ];
  return [
    `${ending} on ${boardName(board)}${seconds === null ? "" : ` after ${seconds.toFixed(2)} s`}, with ${mistakes || "no mistake"} and ${countOf(count("forced"), "forced guess", "forced guesses")}.`,
    outcome === "lost" && lossText(review),
    survived > 0 &&
      `The chance of surviving ${survived === 1 ? "the one guess" : `all ${survived} guesses`}${outcome === "lost" ? " before it" : ""} was ${chanceText(survival)}.`,
    `${figures.filter(Boolean).join(", ")}.`,
    pauses.length > 0 &&
      `Longest pauses: ${pauses.map((pause) => `${pause.seconds.toFixed(2)} s before move ${pause.move + 1}`).join(", ")}.`,
  ].filter((sentence) => sentence !== false);
}
