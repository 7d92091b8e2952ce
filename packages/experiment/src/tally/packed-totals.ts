// The one form in which a batch's totals leave this process, for a run file or for the queue, and the schema that reads
// them back. It is made of arrays, to keep run files small. docs/experiments.md specifies it.
import * as z from "zod";
import type { RunSpec } from "../plan/spec.js";
import { countSchema as count } from "../plan/spec-schema.js";
import { momentCount } from "../statistics/moments.js";
import { SCORE_WIDTH } from "./audit-tally.js";
import type { ErrorCause } from "./error-causes.js";
import { columnCount } from "./packed-games.js";
import { COUNTS, countsBy, gamesIn, type Totals } from "./tally.js";

function packCause({ game, cause, count, sharedWords }: ErrorCause): unknown[] {
  return sharedWords === undefined ? [game, cause, count] : [game, cause, count, sharedWords];
}

export function packTotals({ tallies, pairs }: Totals): unknown[] {
  const packedTallies = tallies.map((tally) => [
    ...COUNTS.map((name) => tally[name]),
    ...(tally.risks ? [tally.risks.sum, tally.risks.hits] : []),
    tally.signature,
    ...(tally.packedGames ?? []),
    ...tally.errorCauses.map(packCause),
  ]);
  const packedPairs = pairs.map(({ onlyA, onlyB, gamesA, gamesB, moments }) =>
    moments ? [onlyA, onlyB, gamesA, gamesB, moments] : [onlyA, onlyB, gamesA, gamesB],
  );
  const audits = tallies.flatMap(({ audit }) => audit ?? []);
  return audits.length > 0 ? [packedTallies, packedPairs, audits] : [packedTallies, packedPairs];
}

export const signatureSchema: z.ZodType<string> = z.string().regex(/^[0-9a-f]{16}$/);
const bigSchema = z.string().regex(/^-?\d{1,40}$/);
const momentsSchema = z.array(bigSchema).length(momentCount(SCORE_WIDTH));
/** Before version 3, a cause has no count. */
const causeSchema = z.tuple([count, z.string(), z.int().min(1).optional(), count.optional()]).transform(
  ([game, cause, times = 1, sharedWords]): ErrorCause => ({
    game,
    cause,
    count: times,
    ...(sharedWords !== undefined && { sharedWords }),
  }),
);

const countsSchema = z.array(count).refine(({ length }) => [0, 2].includes(length - COUNTS.length));

/** A row has its numbers, then its texts, and then a list for each cause. */
const tallySchema = z
  .array(z.unknown())
  .transform((row): unknown[] => [
    row.filter((value) => typeof value === "number"),
    row.filter((value) => typeof value === "string"),
    row.filter((value) => typeof value !== "number" && typeof value !== "string"),
  ])
  .pipe(z.tuple([countsSchema, z.tuple([signatureSchema], z.string()), z.array(causeSchema)]))
  .transform(([counts, [signature, ...columns], errorCauses]) => {
    const [sum, hits] = counts.slice(COUNTS.length);
    const risks = sum === undefined ? undefined : { sum, hits };
    const packedGames = columns.length === 0 ? undefined : columns;
    return { ...countsBy((_, at) => counts[at]), risks, signature, errorCauses, packedGames };
  });

const pairSchema = z
  .tuple([count, count, z.array(count), z.array(count), momentsSchema.optional()])
  .transform(([onlyA, onlyB, gamesA, gamesB, moments]) => ({ onlyA, onlyB, gamesA, gamesB, moments }));

const auditSchema = z.object({
  clicks: z.record(z.enum(["safe", "forced", "needless", "doomed"]), count),
  losses: z.record(z.enum(["start", "forced", "needless", "doomed"]), count),
  estimated: count,
  noGuessWins: count,
  excessRisk: bigSchema,
  examples: z.record(z.enum(["needless", "doomed"]), z.array(count)),
  moments: momentsSchema,
});

const totalsSchema: z.ZodType<Totals> = z
  .tuple([z.array(tallySchema), z.array(pairSchema), z.array(auditSchema).optional()])
  .transform(([tallies, pairs, audits]) => ({
    tallies: tallies.map((tally, at) => ({ ...tally, audit: audits?.[at] })),
    pairs,
  }));

/** Whether the figures agree with each other, with the number of games and with the spec. */
function isSound({ tallies, pairs }: Totals, games: number, { solvers, audit }: RunSpec): boolean {
  if (tallies.length !== solvers.length || pairs.length !== solvers.length - 1) return false;
  const audits = [...tallies.map((tally) => tally.audit), ...pairs.map(({ moments }) => moments)];
  const { wins } = tallies[0];
  return (
    audits.every((found) => Boolean(found) === Boolean(audit)) &&
    tallies.every((tally) => gamesIn(tally) === games && tally.noGuessWins <= tally.wins) &&
    tallies.every(({ packedGames }) => !packedGames || packedGames.length === columnCount(audit)) &&
    pairs.every(
      ({ onlyA, onlyB }, i) =>
        onlyA <= wins && wins + onlyB <= games && wins - onlyA + onlyB === tallies[i + 1].wins,
    )
  );
}

/** Null if they are not the totals of so many games of this spec. */
export function unpackTotals(packed: unknown, games: number, spec: RunSpec): Totals | null {
  const totals = totalsSchema.safeParse(packed).data;
  return totals && isSound(totals, games, spec) ? totals : null;
}
