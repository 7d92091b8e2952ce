// What a pair of solvers has shown. It is judged here once, and every table, chart and file follows.
//
// An error counts as a game not won, so errors can make a lead. A lead therefore stands only if it would still be clear
// had the solver behind won every game that was an error. With 60 lone wins against 5, the lead is clear. If 39 errors
// are among the losses of the one behind, it might be 60 against 44, which is not, and there is no verdict.
import { countOf, withCommas } from "@sweeplab/core";
import {
  gamesOf,
  gamesToTell,
  gamesToTellBy,
  isDecided,
  type PairedDifference,
  type PairResult,
  pairedDifference,
  type RunResult,
  type SolverResult,
  sequentialPValue,
} from "@sweeplab/experiment";
import { points } from "./figures.js";
import { isBroken } from "./win-rate.js";

/** Which solver of a pair is the stronger. Null is no verdict: errors or impossible luck may have made the figures. */
export type Finding = "a" | "b" | "undecided" | null;

export interface Verdict {
  readonly finding: Finding;
  readonly text: string;
  /** The figures that the verdict rests on. With no verdict there are none, so that nothing can show them as a lead. */
  readonly figures: PairedDifference | null;
  /** Whether those figures have the luck taken out. */
  readonly isAdjusted: boolean;
}

/** A pair with the results of its two solvers. */
export interface Contest {
  readonly run: RunResult;
  readonly pair: PairResult;
  readonly a: SolverResult;
  readonly b: SolverResult;
  /** How many pairs share the 5% chance of a false alarm. */
  readonly comparisons: number;
}

/** A sequential test pays for its repeated looks with about this many times the games. */
const COST_OF_LOOKING = 2;
/** An estimate of the games needed is at least this many times those played, since fewer would add little. */
const LEAST_GROWTH = 1.5;

function leadSurvivesErrors({ run, pair, a, b, comparisons }: Contest, leader: "a" | "b"): boolean {
  const ahead = leader === "a" ? pair.onlyA : pair.onlyB;
  const behind = leader === "a" ? pair.onlyB + b.errors : pair.onlyA + a.errors;
  const counts = { ...pair, onlyA: ahead, onlyB: behind };
  const pValue = run.untilSignificant ? sequentialPValue(counts) : pairedDifference(counts).pValue;
  return ahead > behind && isDecided(pValue, comparisons);
}

/** Why a pair gets no verdict, or null if it gets one. */
function objectionTo(contest: Contest, finding: Finding): string | null {
  const { run, a, b } = contest;
  const cheat = [a, b].find(({ impossibleLuck }) => impossibleLuck);
  if (cheat) return `${cheat.solver} had impossible luck.`;
  const leader = finding === "a" || finding === "b" ? contest[finding] : null;
  if (leader?.suspiciousLuck)
    return `${leader.solver} survived far more guesses than their risks lead one to expect. More games will show whether it knows the layouts.`;
  if (a.games === 0) return "they have played no games.";
  if (a.errors + b.errors === 0) return null;
  const isLead = (finding === "a" || finding === "b") && !isBroken(run, a) && !isBroken(run, b);
  if (isLead && leadSurvivesErrors(contest, finding)) return null;
  const { solver, errors, games } = a.errors > b.errors ? a : b;
  return `${withCommas(errors)} of the ${countOf(games, "game")} of ${solver} were errors. Mend those first.`;
}

function leadText({ pair }: Contest, difference: number): string {
  const [better, worse] = difference > 0 ? [pair.b, pair.a] : [pair.a, pair.b];
  const lead = points(Math.abs(difference), gamesOf(pair)).slice(1);
  return `${better} is stronger than ${worse}, by ${lead} points${pair.adjusted ? " with the luck taken out" : ""}.`;
}

function undecidedText({ run, pair, comparisons }: Contest): string {
  const games = gamesOf(pair);
  const needed = pair.adjusted
    ? gamesToTellBy(pair.adjusted, games, comparisons)
    : gamesToTell(pair, comparisons);
  if (needed === null) {
    const why = pair.onlyA === 0 ? "they won exactly the same games" : "they won equally often";
    return `Cannot tell ${pair.a} and ${pair.b} apart: ${why}.`;
  }
  const rough = Math.max(run.untilSignificant ? COST_OF_LOOKING * needed : needed, LEAST_GROWTH * games);
  const whom = comparisons > 1 ? ` ${pair.a} and ${pair.b} apart` : "";
  return `Cannot tell${whom}: about ${withCommas(Number(Math.ceil(rough).toPrecision(2)))} games would, if the difference is as it looks.`;
}

export function verdictOn(contest: Contest): Verdict {
  const { pair, comparisons } = contest;
  const { difference, interval, pValue } = pair.adjusted ?? pair;
  const leader = difference > 0 ? "b" : "a";
  const finding = isDecided(pValue, comparisons) ? leader : "undecided";
  const objection = objectionTo(contest, finding);
  if (objection !== null) {
    const text = `No verdict on ${pair.a} and ${pair.b}: ${objection}`;
    return { finding: null, text, figures: null, isAdjusted: false };
  }
  const text = finding === "undecided" ? undecidedText(contest) : leadText(contest, difference);
  return { finding, text, figures: { difference, interval, pValue }, isAdjusted: Boolean(pair.adjusted) };
}

/** A verdict in a word or two, to stand beside B. */
export function findingText(verdict?: Verdict): string {
  if (verdict === undefined) return "";
  const { finding } = verdict;
  return finding === null ? "no verdict" : { a: "weaker", b: "stronger", undecided: "cannot tell" }[finding];
}

/** For where plain and luck-adjusted figures stand side by side. */
export function kindOfFigures({ figures, isAdjusted }: Verdict): string {
  if (figures === null) return "";
  return isAdjusted ? "luck-adjusted" : "plain";
}
