import { type GameAudit, type Grade, LUCK_TERMS } from "@sweeplab/analysis";
import type { Outcome } from "@sweeplab/arena";
import { addMoments, type Moments, momentsOf, UNIT } from "../statistics/moments.js";
import { earliestGames, MAX_EXAMPLES } from "./examples.js";

/** A game's score is a row of numbers: whether it was won, and then its luck terms. statistics/adjusted.ts uses them. */
export const SCORE_WIDTH: number = 1 + LUCK_TERMS;

/** What a risk of 1 is in `excessRisk`, which is summed in fixed point so that the order of the games does not matter. */
export const RISK_UNIT: number = 2 ** 36;

/** What the referee found in some of one solver's games. */
export interface AuditTally {
  readonly clicks: GameAudit["clicks"];
  readonly losses: Readonly<Record<Exclude<Grade, "safe">, number>>;
  readonly estimated: number;
  readonly noGuessWins: number;
  /** A whole number of any size. */
  readonly excessRisk: string;
  /** The earliest few games that were lost on such a click. */
  readonly examples: Readonly<Record<"needless" | "doomed", readonly number[]>>;
  /** Of the games' scores. */
  readonly moments: Moments;
}

function addCounts<Counts extends Readonly<Record<string, number>>>(a: Counts, b: Counts): Counts {
  return Object.fromEntries(Object.entries(a).map(([key, count]) => [key, count + b[key]])) as Counts;
}

export function addAudits(a: AuditTally, b: AuditTally): AuditTally {
  return {
    clicks: addCounts(a.clicks, b.clicks),
    losses: addCounts(a.losses, b.losses),
    estimated: a.estimated + b.estimated,
    noGuessWins: a.noGuessWins + b.noGuessWins,
    excessRisk: String(BigInt(a.excessRisk) + BigInt(b.excessRisk)),
    examples: {
      needless: earliestGames(a.examples.needless, b.examples.needless),
      doomed: earliestGames(a.examples.doomed, b.examples.doomed),
    },
    moments: addMoments(a.moments, b.moments),
  };
}

/** Counts the audits of one solver's games in a batch, as they end. */
export class AuditCounter {
  /** Game by game, in fixed point. */
  readonly scores: Int32Array;
  private readonly clicks = { safe: 0, forced: 0, needless: 0, doomed: 0 };
  private readonly losses = { start: 0, forced: 0, needless: 0, doomed: 0 };
  private readonly examples: Record<"needless" | "doomed", number[]> = { needless: [], doomed: [] };
  private estimated = 0;
  private noGuessWins = 0;
  private excessRisk = 0n;

  constructor(
    private readonly first: number,
    count: number,
  ) {
    this.scores = new Int32Array(count * SCORE_WIDTH);
  }

  add(game: number, outcome: Outcome, { clicks, estimated, last, excessRisk, luck }: GameAudit): void {
    this.clicks.safe += clicks.safe;
    this.clicks.forced += clicks.forced;
    this.clicks.needless += clicks.needless;
    this.clicks.doomed += clicks.doomed;
    this.estimated += estimated;
    if (excessRisk !== 0) this.excessRisk += BigInt(Math.round(excessRisk * RISK_UNIT));
    if (outcome === "won" && clicks.forced + clicks.needless === 0) this.noGuessWins++;
    if (outcome === "lost" && last !== "safe") this.losses[last]++;
    if (outcome === "lost" && (last === "needless" || last === "doomed")) {
      if (this.examples[last].length < MAX_EXAMPLES) this.examples[last].push(game);
    }
    const row = (game - this.first) * SCORE_WIDTH;
    this.scores[row] = outcome === "won" ? UNIT : 0;
    for (let term = 0; luck && term < LUCK_TERMS; term++)
      this.scores[row + 1 + term] = Math.round(luck[term] * UNIT);
  }

  finish(): AuditTally {
    const { clicks, losses, estimated, noGuessWins, examples } = this;
    const moments = momentsOf(this.scores, SCORE_WIDTH);
    return { clicks, losses, estimated, noGuessWins, excessRisk: String(this.excessRisk), examples, moments };
  }
}
