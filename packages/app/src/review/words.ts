// A review in words, for every screen.
import { type Cost, type Grade, isForcedEarly, isTooCloseToCall, MISTAKE_COST } from "@sweeplab/analysis";
import { boardName, chanceText, countOf } from "@sweeplab/core";
import { SAME_RISK } from "../odds.js";
import { NO_GAIN_BY_WAITING } from "../play/words.js";
import type { ReviewedMove } from "./costs.js";
import { changeBy } from "./graph.js";
import type { Opened, Verdict } from "./moves.js";
import { movesOfKind, type Review } from "./review.js";

const GRADE_MARKS: Readonly<Record<Grade, string>> = {
  start: "-",
  safe: "-",
  forced: "?",
  needless: "!",
  doomed: "X",
};

const TOO_CLOSE = "It may have been a mistake, but that is too close to call.";

/** A move's mark on a timeline. */
export function markOf({ grade, mistake }: ReviewedMove): string {
  return GRADE_MARKS[grade === "forced" && mistake ? "needless" : (grade ?? "safe")];
}

function riskText({ risk, estimated }: Verdict): string {
  return `${estimated ? "about " : ""}${chanceText(risk)}`;
}

/** A difference of chances, in points of a percentage. */
function pointsText(share: number): string {
  return `${(100 * share).toFixed(1)} points`;
}

/** Such as `Move 12 at 3.40 s`. */
export function moveName({ moves }: Review, at: number): string {
  const { seconds } = moves[at];
  return `Move ${at + 1}${seconds === null ? "" : ` at ${seconds.toFixed(2)} s`}`;
}

/** What a guess gave away. */
export function costText(
  { winChance, cost, costInterval: [low, high], exact }: Cost,
  subject = "It",
): string {
  const chance = exact ? chanceText(winChance) : `about ${Math.round(100 * winChance)}%`;
  if (high === 0) return `${subject} cost nothing, with ${chance} to win.`;
  if (exact) return `${subject} cost ${pointsText(cost)}, from ${chance} to win.`;
  const [least, middle, most] = [low, cost, high].map((share) => Math.round(100 * share));
  if (high <= MISTAKE_COST) return `${subject} cost little or nothing, with ${chance} to win.`;
  return `${subject} cost about ${countOf(middle, "point")} (${least} to ${most}), from ${chance} to win.`;
}

/** How a square came to be opened. It is a whole sentence for a chord, and nothing for a click. */
export function chordText({ row, col, chord }: Opened): string {
  if (chord === null) return "";
  const { wrongFlags } = chord;
  const opened = `The chord on ${chord.row},${chord.col} opened`;
  if (wrongFlags.length === 0) return `${opened} ${row},${col}, on flags that were not proved.`;
  const flags =
    wrongFlags.length > 1 ? `flags at ${wrongFlags.join(" and ")} were` : `flag at ${wrongFlags[0]} was`;
  return `${opened} the mine at ${row},${col}, since the ${flags} wrong.`;
}

function guessText(move: ReviewedMove & Verdict): string {
  const { grade, best, chord, mistake, costInterval } = move;
  const square = `${move.row},${move.col}`;
  const guess = grade === "forced" && mistake ? "poor" : grade;
  const taken = `${chord ? "It" : square} was ${grade === "doomed" ? "a proved mine" : `a ${guess} guess at ${riskText(move)}`}`;
  if (best === null) return `${taken}.`;
  if (isForcedEarly(move) && !mistake) return `${taken}: ${NO_GAIN_BY_WAITING}.`;
  const other = `${best.row},${best.col}`;
  if (best.risk === 0) return `${taken}, and ${other} was safe.`;
  if (other === square) return `${taken}, and the solver's choice too.`;
  if (move.exact && costInterval?.[1] === 0 && !chord) return `${taken}, and as good as any.`;
  return `${taken}, and the solver would open ${other}, at ${chanceText(best.risk)}.`;
}

/** What a move was, what would have been better, and what it cost. */
export function verdictOn(move: ReviewedMove, withProof = false): string {
  const square = `${move.row},${move.col}`;
  if (move.grade === null) return `${square} was opened.`;
  if (move.grade === "start") return `${square} was the start.`;
  if (move.grade === "safe") return `${square} was proved safe.`;
  const sentences = [chordText(move), guessText(move), move.cost === null ? "" : costText(move)];
  if (!move.mistake && move.cost !== null && isTooCloseToCall(move)) sentences.push(TOO_CLOSE);
  // The proof comes last, since a small screen may have to cut it short.
  if (withProof && move.best?.risk === 0 && move.mistake) sentences.push(`Proof: ${move.best.reason}.`);
  return sentences.filter(Boolean).join(" ");
}

function luckText({ moves, lostByLuck }: Review): string {
  const last = moves[moves.length - 1];
  if (last.grade === null) return "";
  if (last.grade === "start") return "The loss was luck: the first square held a mine.";
  const verdict = `The loss was ${lostByLuck ? "" : "not "}luck`;
  if (last.chord) return `${verdict}. ${chordText(last)}`;
  if (last.grade === "doomed") return `${verdict}: that square was a proved mine.`;
  const risk = `the guess had a risk of ${riskText(last)}`;
  if (last.grade === "needless") return `${verdict}: a safe square was there, and ${risk}.`;
  if (isForcedEarly(last)) return `${verdict}: ${risk}, but ${NO_GAIN_BY_WAITING}.`;
  const { best } = last;
  const safer =
    best && best.risk < last.risk - SAME_RISK ? `the solver's had only ${chanceText(best.risk)}` : "";
  const doubt = last.cost !== null && isTooCloseToCall(last) ? ` ${TOO_CLOSE}` : "";
  if (lostByLuck) return `${verdict}: nothing was safe, and ${risk}${safer && `, though ${safer}`}.${doubt}`;
  return `${verdict}: nothing was safe, but ${safer ? `${risk}, and ${safer}` : "another guess would have won more often"}.`;
}

function outcomeText(review: Review): string {
  const { board, outcome, seconds, moves, ungraded } = review;
  const ending = { won: "Won", lost: "Lost", unfinished: "Unfinished" }[outcome];
  const time = seconds === null ? "" : ` after ${seconds.toFixed(2)} s`;
  if (ungraded !== null) return `${ending} on ${boardName(board)}${time}. ${ungraded}`;
  const count = (grade: Grade): number =>
    movesOfKind(review, "mistake").filter((at) => moves[at].grade === grade).length;
  const mistakes: string[] = [];
  if (count("needless") > 0) mistakes.push(countOf(count("needless"), "needless guess", "needless guesses"));
  if (count("forced") > 0) mistakes.push(countOf(count("forced"), "poor guess", "poor guesses"));
  if (count("doomed") > 0) mistakes.push(`${countOf(count("doomed"), "click")} on a proved mine`);
  const forced = countOf(movesOfKind(review, "forced guess").length, "forced guess", "forced guesses");
  return `${ending} on ${boardName(board)}${time}, with ${mistakes.join(", ") || "no mistake"} and ${forced}.`;
}

function survivalText(review: Review): string {
  const isLost = review.outcome === "lost";
  const survived = movesOfKind(review, "guess").filter(
    (at) => !isLost || at < review.moves.length - 1,
  ).length;
  if (survived === 0 || review.survival === null) return "";
  const guesses = ["the one guess", "both guesses"][survived - 1] ?? `all ${survived} guesses`;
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

function layoutText({ openings, islands, fewestClicks }: Review): string {
  if (openings === null || islands === null || fewestClicks === null) return "";
  const parts = `${countOf(openings, "opening")} and ${countOf(islands, "island")}`;
  return `The board has ${parts}, and can be cleared in ${countOf(fewestClicks, "click")} (ZiNi).`;
}

function pausesText({ pauses }: Review): string {
  const each = pauses.map(({ seconds, move }) => `${seconds.toFixed(2)} s before move ${move + 1}`);
  return each.length > 0 ? `Longest pauses: ${each.join(", ")}.` : "";
}

/** What matters most about a game, in a few sentences. */
export function summaryOf(review: Review): string[] {
  const luck = review.outcome === "lost" ? luckText(review) : "";
  const sentences = [outcomeText(review), luck, survivalText(review), speedText(review), layoutText(review)];
  return [...sentences, pausesText(review)].filter(Boolean);
}

/** What the graph of the chance to win shows, in a sentence. */
export function graphText({ graph }: Review): string {
  if (graph.length === 0) return "";
  const [start, choices, luck] = [
    graph[0].winChance,
    -changeBy(graph, "choice"),
    changeBy(graph, "luck"),
  ].map((share) => Math.round(100 * share));
  const byLuck = `${luck < 0 ? "took" : "added"} ${Math.abs(luck)}`;
  return `The chance to win began at about ${start}%. The moves gave away ${countOf(choices, "point")}, and luck ${byLuck}.`;
}
