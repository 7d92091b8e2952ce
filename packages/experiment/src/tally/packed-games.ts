// Each game of a batch in a few bits, so that it can be paired later with another solver's. docs/experiments.md specifies
// the columns. The first has the outcomes. An audit adds its grades, its excess risk and its luck terms.
//
// Those last are fractions, and are kept by stochastic rounding: 2.3 steps become 3 three times in ten, and else 2. The
// mean stays as it was, so a luck term still averages zero. The dice depend only on the game's index, so two solvers
// that play a game alike are rounded alike, and the difference of their terms stays exactly zero.
import { type GameAudit, type Grade, LUCK_TERMS } from "@sweeplab/analysis";
import type { PlayedGame } from "@sweeplab/arena/players";
import { Random } from "@sweeplab/core";
import { MAX_GAMES } from "../limits.js";
import { packColumn, unpackColumn, unzigzag, zigzag } from "./columns.js";
import { causeKey, type ErrorCause, patternOf } from "./error-causes.js";

/** One solver's games of a batch, as columns. */
export type PackedGames = readonly string[];

/** An outcome is `KINDS * n + kind`, and each kind says what its `n` is. */
const KINDS = 4;
/** After n guesses. */
const LOST = 0;
const WON = 1;
/** Of the cause at place n in the batch's list. */
const ERROR = 2;
/** Before the solver had a turn, and so with no guess: won if n is 1, and lost if it is 0. */
const SETTLED = 3;

/**
 * Fractions are kept in steps of one over this. Each doubling costs ten bits a game. At this one, rounding widens the
 * interval of a luck-adjusted difference by under one percent.
 */
const STEPS = 64;

const LAST_GRADES: readonly Grade[] = ["start", "safe", "forced", "needless", "doomed"];
/** Four counts of clicks, the estimated ones, the last grade, the excess risk, and the luck terms. */
const AUDIT_COLUMNS = 7 + LUCK_TERMS;

export function columnCount(isAudited?: boolean): number {
  return isAudited ? 1 + AUDIT_COLUMNS : 1;
}

function auditRow(game: number, { clicks, estimated, last, excessRisk, luck }: GameAudit): number[] {
  // No run deals a game of so high an index, so these dice have nothing to do with the layout.
  const dice = new Random(0, MAX_GAMES + game);
  const fractions = [excessRisk, ...(luck ?? new Array<number>(LUCK_TERMS).fill(0))];
  const rounded = fractions.map((value) => zigzag(Math.floor(value * STEPS + dice.fraction())));
  const { safe, forced, needless, doomed } = clicks;
  return [safe, forced, needless, doomed, estimated, LAST_GRADES.indexOf(last), ...rounded];
}

function auditOfRow([safe, forced, needless, doomed, estimated, last, ...rounded]: number[]): GameAudit {
  const [excessRisk, ...luck] = rounded.map((code) => unzigzag(code) / STEPS);
  return { clicks: { safe, forced, needless, doomed }, estimated, last: LAST_GRADES[last], excessRisk, luck };
}

/** `first` is the index of the first game, and `causes` are those of the games' tally. */
export function packGames(
  games: readonly PlayedGame[],
  first: number,
  causes: readonly ErrorCause[],
): PackedGames {
  const sharedWords = causes[0]?.sharedWords;
  const keys = causes.map(({ cause }) => causeKey(cause, sharedWords));
  const outcomes = games.map(({ outcome, guesses, wasSettled, error = "" }) => {
    if (outcome === "error") return KINDS * keys.indexOf(causeKey(error, sharedWords)) + ERROR;
    if (wasSettled) return KINDS * Number(outcome === "won") + SETTLED;
    return KINDS * guesses + (outcome === "won" ? WON : LOST);
  });
  const rows = games.flatMap(({ audit }, at) => (audit ? [auditRow(first + at, audit)] : []));
  const audits = rows[0]?.map((_, column) => rows.map((row) => row[column])) ?? [];
  return [outcomes, ...audits].map(packColumn);
}

function gameOf(code: number, game: number, causes: readonly ErrorCause[], audit?: GameAudit): PlayedGame {
  const kind = code % KINDS;
  const n = (code - kind) / KINDS;
  if (kind === SETTLED) return { outcome: n === 1 ? "won" : "lost", guesses: 0, wasSettled: true, audit };
  if (kind !== ERROR) return { outcome: kind === WON ? "won" : "lost", guesses: n, wasSettled: false, audit };
  // The squares and numbers in a message were kept only for the first game of its cause.
  const error = causes[n].game === game ? causes[n].cause : patternOf(causes[n].cause);
  return { outcome: "error", guesses: 0, wasSettled: false, audit, error };
}

/** The games that were packed, with their audits if those columns are given. It throws if they are damaged. */
export function unpackGames(
  packed: PackedGames,
  { first, count }: { readonly first: number; readonly count: number },
  causes: readonly ErrorCause[],
): PlayedGame[] {
  const [outcomes, ...audits] = packed.map((column) => unpackColumn(column, count));
  return outcomes.map((code, at) => {
    const audit = audits.length === 0 ? undefined : auditOfRow(audits.map((column) => column[at]));
    return gameOf(code, first + at, causes, audit);
  });
}
