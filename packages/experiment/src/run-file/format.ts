// A run file is JSON Lines: a header, and then one short array for each finished batch. An extension adds
// another header. docs/experiments.md specifies it. A change needs a new version, and a reader for the old one.
import * as z from "zod";
import { BatchPlan } from "../batches.js";
import type { Entry } from "../ledger.js";
import { MAX_GAMES, MAX_SHARDS } from "../limits.js";
import type { Origin } from "../result.js";
import {
  auditSchema,
  countSchema as count,
  momentsSchema,
  runSpecSchema,
  signatureSchema,
} from "../schemas.js";
import { type RunSpec, recordOf, type Shard } from "../spec.js";
import { gamesIn } from "../tally.js";

const FORMAT = "sweeplab-run";
export const RUN_FILE_START: string = `{"format":"${FORMAT}"`;
/** Since version 2, a batch with errors may be followed by a line for the same games, which takes its place. */
export const VERSION = 2;

export interface Header<Spec extends RunSpec = RunSpec> {
  readonly spec: Spec;
  readonly games: number;
  readonly shard: Shard;
  readonly origin: Origin;
  /** The spec of the headers above, where that has a revision which covered less of the same solver. */
  readonly formerly?: RunSpec;
}

export interface TimedEntry extends Entry {
  /** The wall time since the line before. */
  readonly millis: number;
}

export const versionSchema: z.ZodType<{ version: number }> = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
});

export const headerSchema: z.ZodType<Header> = z.object({
  spec: runSpecSchema,
  formerly: runSpecSchema.optional(),
  games: z.int().min(1).max(MAX_GAMES),
  shard: z
    .object({ part: z.int().min(1), of: z.int().min(1).max(MAX_SHARDS) })
    .refine(({ part, of }) => part <= of),
  origin: z.object({
    command: z.string(),
    version: z.string(),
    machine: z.object({ cpu: z.string(), cores: count, platform: z.string(), node: z.string() }),
    layoutSource: z.string().optional(),
    names: z.array(z.string()).optional(),
  }),
});

const tallySchema = z
  .tuple([count, count, count, count, count, count, count, signatureSchema], z.tuple([count, z.string()]))
  .transform(
    ([wins, losses, errors, noGuessWins, guesses, settledAtStart, cpuMicros, signature, ...causes]) => ({
      wins,
      losses,
      errors,
      noGuessWins,
      guesses,
      settledAtStart,
      cpuMicros,
      signature,
      errorCauses: causes.map(([game, cause]) => ({ game, cause })),
    }),
  );

const pairSchema = z
  .tuple([count, count, z.array(count), z.array(count), momentsSchema.optional()])
  .transform(([onlyA, onlyB, gamesA, gamesB, moments]) => ({ onlyA, onlyB, gamesA, gamesB, moments }));

const entrySchema: z.ZodType<TimedEntry> = z
  .tuple([
    count,
    count,
    count,
    count,
    z.array(tallySchema),
    z.array(pairSchema),
    z.array(auditSchema).optional(),
  ])
  .transform(([deal, first, games, millis, tallies, pairs, audits]) => ({
    deal,
    first,
    count: games,
    millis,
    tallies: tallies.map((tally, at) => ({ ...tally, audit: audits?.[at] })),
    pairs,
  }));

export function headerLine({ spec, games, shard, origin, formerly }: Header): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, spec: recordOf(spec), games, shard, origin, formerly })}\n`;
}

export function entryLine({ deal, first, count: games, millis, tallies, pairs }: TimedEntry): string {
  const tallyFields = tallies.map((tally) => [
    ...[tally.wins, tally.losses, tally.errors, tally.noGuessWins, tally.guesses, tally.settledAtStart],
    ...[tally.cpuMicros, tally.signature, ...tally.errorCauses.map(({ game, cause }) => [game, cause])],
  ]);
  const pairFields = pairs.map(({ onlyA, onlyB, gamesA, gamesB, moments }) => [
    onlyA,
    onlyB,
    gamesA,
    gamesB,
    ...(moments ? [moments] : []),
  ]);
  const audits = tallies[0].audit ? [tallies.map(({ audit }) => audit)] : [];
  return `${JSON.stringify([deal, first, games, millis, tallyFields, pairFields, ...audits])}\n`;
}

/** Whether a batch's figures agree with each other and with the spec. */
export function isSound(
  { deal, count: games, tallies, pairs }: Entry,
  { deals, solvers, audit }: RunSpec,
): boolean {
  if (deal >= deals.length || tallies.length !== solvers.length || pairs.length !== solvers.length - 1)
    return false;
  const audits = [...tallies.map((tally) => tally.audit), ...pairs.map(({ moments }) => moments)];
  if (audits.some((found) => Boolean(found) !== Boolean(audit))) return false;
  const { wins } = tallies[0];
  return (
    tallies.every((tally) => gamesIn(tally) === games && tally.noGuessWins <= tally.wins) &&
    pairs.every(
      ({ onlyA, onlyB }, i) =>
        onlyA <= wins && wins + onlyB <= games && wins - onlyA + onlyB === tallies[i + 1].wins,
    )
  );
}

/** Reads the batch lines under a header. It gives null for one that is damaged. */
export function entryReader({ spec }: Header): (json: unknown) => TimedEntry | null {
  const plan = new BatchPlan(spec);
  return (json) => {
    const entry = entrySchema.safeParse(json).data;
    if (entry === undefined || entry.count === 0 || entry.first + entry.count > MAX_GAMES) return null;
    return isSound(entry, spec) && plan.batchOf(entry.first) === plan.batchOf(entry.first + entry.count - 1)
      ? entry
      : null;
  };
}
