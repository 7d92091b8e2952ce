// A tally is what one solver did in some games. Tallies add in any order, which is why a run's result is the same on
// any number of threads or machines. Threads load this file, so it must not import zod.
import type { Outcome, RisksTaken } from "@sweeplab/arena";
import type { PlayedGame } from "@sweeplab/arena/players";
import type { Batch } from "../plan/spec.js";
import { addMoments, type Moments, momentsOf } from "../statistics/moments.js";
import { AuditCounter, type AuditTally, addAudits, SCORE_WIDTH } from "./audit-tally.js";
import { type ErrorCause, mergeCauses } from "./error-causes.js";
import { earliestGames, MAX_EXAMPLES } from "./examples.js";
import { type PackedGames, packGames } from "./packed-games.js";
import { addSignatures, EMPTY_SIGNATURE, SignatureSum } from "./signature.js";

/**
 * The whole numbers of a tally, in the order that run files hold them. Its type, its sum and its schema all follow this
 * list. `settledAtStart` counts the wins and losses that the start square settled, before the solver had a turn.
 */
export const COUNTS = [
  "wins",
  "losses",
  "errors",
  "noGuessWins",
  "guesses",
  "settledAtStart",
  "cpuMicros",
] as const;
type CountName = (typeof COUNTS)[number];

export function countsBy(countOf: (name: CountName, at: number) => number): Record<CountName, number> {
  return Object.fromEntries(COUNTS.map((name, at) => [name, countOf(name, at)])) as Record<CountName, number>;
}

/** What a risk of 1 is in a tally's `risks`. The sum is in fixed point, so that the order of the games does not matter. */
export const RISK_SUM_UNIT: number = 2 ** 12;

export interface Tally extends Readonly<Record<CountName, number>> {
  readonly signature: string;
  /** Their counts fall short of `errors` only in a run file before version 3. */
  readonly errorCauses: readonly ErrorCause[];
  readonly audit?: AuditTally;
  /** Of a user's solver on seeded layouts. */
  readonly risks?: RisksTaken;
  /** Only in the tally of a single batch that asked for them. */
  readonly packedGames?: PackedGames;
}

/** Where the baseline, A, and another solver, B, parted. The other two counts follow from their tallies. */
export interface PairTally {
  readonly onlyA: number;
  readonly onlyB: number;
  /** The earliest few games that only A won. */
  readonly gamesA: readonly number[];
  readonly gamesB: readonly number[];
  /** In an audit: of B's scores less A's. */
  readonly moments?: Moments;
}

export interface Totals {
  /** One for each solver of the spec. */
  readonly tallies: readonly Tally[];
  /** One for each solver after the first. */
  readonly pairs: readonly PairTally[];
}

/** One solver's games, one by one and in order. */
export interface GameLog {
  readonly outcomes: readonly Outcome[];
  readonly guesses: readonly number[];
  /** One for each error among the outcomes. */
  readonly causes: readonly string[];
  /** Each game's, if the batch asked for them. */
  readonly clicks?: readonly (readonly number[])[];
}

/** One solver's part of a batch. */
export interface PlayedGames {
  readonly tally: Tally;
  readonly log: GameLog;
  readonly scores?: Int32Array;
}

/** What playing a batch gives. */
export interface BatchResult extends Totals {
  /** One for each solver, if the batch asked for them. */
  readonly logs?: readonly GameLog[];
}

export function emptyTotals(solvers: number): Totals {
  const empty: Tally = { ...countsBy(() => 0), signature: EMPTY_SIGNATURE, errorCauses: [] };
  return {
    tallies: new Array(solvers).fill(empty),
    pairs: new Array(solvers - 1).fill({ onlyA: 0, onlyB: 0, gamesA: [], gamesB: [] }),
  };
}

export function hasErrors({ tallies }: Totals): boolean {
  return tallies.some(({ errors }) => errors > 0);
}

export function gamesIn({ wins, losses, errors }: Tally): number {
  return wins + losses + errors;
}

/** The games of all the deals, each of which every solver has played. */
export function playedIn(totals: readonly Totals[]): number {
  return totals.reduce((sum, { tallies }) => sum + gamesIn(tallies[0]), 0);
}

export function addRisks(a: RisksTaken, b: RisksTaken): RisksTaken {
  return { sum: a.sum + b.sum, hits: a.hits + b.hits };
}

/** Adds a part that a tally may lack. */
function addOptional<T>(a: T | undefined, b: T | undefined, add: (a: T, b: T) => T): T | undefined {
  return a && b ? add(a, b) : (a ?? b);
}

function addTallies(a: Tally, b: Tally): Tally {
  return {
    ...countsBy((name) => a[name] + b[name]),
    signature: addSignatures(a.signature, b.signature),
    errorCauses: mergeCauses([...a.errorCauses, ...b.errorCauses]),
    audit: addOptional(a.audit, b.audit, addAudits),
    risks: addOptional(a.risks, b.risks, addRisks),
  };
}

function addPairs(a: PairTally, b: PairTally): PairTally {
  return {
    onlyA: a.onlyA + b.onlyA,
    onlyB: a.onlyB + b.onlyB,
    gamesA: earliestGames(a.gamesA, b.gamesA),
    gamesB: earliestGames(a.gamesB, b.gamesB),
    moments: addOptional(a.moments, b.moments, addMoments),
  };
}

export function addTotals(a: Totals, b: Totals): Totals {
  return {
    tallies: a.tallies.map((tally, i) => addTallies(tally, b.tallies[i])),
    pairs: a.pairs.map((pair, i) => addPairs(pair, b.pairs[i])),
  };
}

/** Counts one solver's games of a batch, as they end. */
export class GameCounter {
  private readonly first: number;
  private readonly sums = countsBy(() => 0);
  private readonly signature = new SignatureSum();
  private readonly errors: ErrorCause[] = [];
  private readonly outcomes: Outcome[] = [];
  private readonly guesses: number[] = [];
  private readonly clicks: (readonly number[])[] | undefined;
  private readonly audits: AuditCounter | undefined;
  private readonly gamesToPack: PlayedGame[] | undefined;
  private risks: RisksTaken | undefined;

  constructor({ first, count, audit, logClicks, packGames }: Batch) {
    this.gamesToPack = packGames ? [] : undefined;
    this.first = first;
    this.clicks = logClicks ? [] : undefined;
    this.audits = audit ? new AuditCounter(first, count) : undefined;
  }

  add(played: PlayedGame): void {
    const { outcome, guesses, wasSettled, error = "", audit, risks, clicks } = played;
    const { sums } = this;
    const game = this.first + this.outcomes.length;
    if (outcome === "won") sums.wins++;
    else if (outcome === "lost") sums.losses++;
    else this.errors.push({ game, cause: error, count: 1 });
    if (outcome === "won" && guesses === 0) sums.noGuessWins++;
    if (wasSettled) sums.settledAtStart++;
    sums.guesses += guesses;
    this.signature.add(game, outcome, guesses);
    this.outcomes.push(outcome);
    this.guesses.push(guesses);
    this.clicks?.push(clicks ?? []);
    this.gamesToPack?.push(played);
    // Rounding down can only make a solver look less lucky.
    if (risks)
      this.risks = addOptional(
        this.risks,
        { ...risks, sum: Math.floor(risks.sum * RISK_SUM_UNIT) },
        addRisks,
      );
    if (audit) this.audits?.add(game, outcome, audit);
  }

  finish(cpuMicros: number): PlayedGames {
    const { sums, signature, errors, outcomes, guesses, clicks, audits, gamesToPack } = this;
    const errorCauses = mergeCauses(errors);
    return {
      tally: {
        ...sums,
        errors: errors.length,
        cpuMicros,
        signature: String(signature),
        errorCauses,
        audit: audits?.finish(),
        risks: this.risks,
        packedGames: gamesToPack && packGames(gamesToPack, this.first, errorCauses),
      },
      log: { outcomes, guesses, causes: errors.map(({ cause }) => cause), clicks },
      scores: audits?.scores,
    };
  }
}

/** The baseline against another solver, in games from `first` on. */
function pairOf(a: PlayedGames, b: PlayedGames, first: number): PairTally {
  const gamesA: number[] = [];
  const gamesB: number[] = [];
  for (const [at, outcome] of a.log.outcomes.entries()) {
    const [wonA, wonB] = [outcome === "won", b.log.outcomes[at] === "won"];
    if (wonA !== wonB) (wonA ? gamesA : gamesB).push(first + at);
  }
  const leads = b.scores?.map((score, at) => score - (a.scores?.[at] ?? 0));
  return {
    onlyA: gamesA.length,
    onlyB: gamesB.length,
    gamesA: gamesA.slice(0, MAX_EXAMPLES),
    gamesB: gamesB.slice(0, MAX_EXAMPLES),
    moments: leads && momentsOf(leads, SCORE_WIDTH),
  };
}

/** Adds up a batch that every solver has played. */
export function batchResultOf({ first, logGames }: Batch, played: readonly PlayedGames[]): BatchResult {
  const logs = played.map(({ log }) => log);
  const pairs = played.slice(1).map((games) => pairOf(played[0], games, first));
  return { tallies: played.map(({ tally }) => tally), pairs, ...(logGames && { logs }) };
}
