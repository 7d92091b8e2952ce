// Any range of stored games, counted as if they had just been played.
//
// A run's batches are smaller the slower its solvers are, and its last one ends at any game. So a stored batch is often
// used in parts. Whatever was kept game by game is counted again for each part. The CPU time and the true risks were
// kept only as sums, and each part gets its share. Either way the parts of a batch add up to just what was stored.
import type { RisksTaken } from "@sweeplab/arena";
import type { PlayedGame } from "@sweeplab/arena/players";
import type { Batch, GameRange } from "../plan/spec.js";
import { subtractMoments } from "../statistics/moments.js";
import { AuditCounter, type AuditTally, addAudits } from "../tally/audit-tally.js";
import { unpackGames } from "../tally/packed-games.js";
import { addRisks, GameCounter, type PlayedGames, type Tally } from "../tally/tally.js";

/** Some consecutive games of one solver's stored batch, and their share of its sums. */
export interface Part {
  readonly games: readonly PlayedGame[];
  readonly cpuMicros: number;
  readonly risks?: RisksTaken;
  /** What rounding has taken from the sums of the batch's audit. It goes with the batch's last part. */
  readonly remainder?: AuditTally;
  /** As the batch's causes have it. */
  readonly sharedWords?: number;
}

/** One solver's games of a batch, and their tally. */
export class UnpackedBatch {
  private readonly games: readonly PlayedGame[];

  /** It throws unless the games that the tally has packed are those that it has summed. */
  constructor(
    private readonly range: GameRange,
    private readonly tally: Tally,
    private readonly isAudited: boolean,
  ) {
    const { packedGames = [], errorCauses } = tally;
    this.games = unpackGames(isAudited ? packedGames : packedGames.slice(0, 1), range, errorCauses);
    const wins = this.games.reduce((sum, { outcome }) => sum + Number(outcome === "won"), 0);
    const guesses = this.games.reduce((sum, game) => sum + game.guesses, 0);
    if (wins !== tally.wins || guesses !== tally.guesses)
      throw new RangeError("the games differ from their sums");
  }

  /** Those of its games that lie in a range. */
  partIn({ first, count }: GameRange): Part {
    const { range, games } = this;
    const { cpuMicros, risks, errorCauses } = this.tally;
    const from = Math.max(first - range.first, 0);
    const to = Math.min(first + count - range.first, range.count);
    const share = (sum: number, round: (value: number) => number): number =>
      round(sum * (to / range.count)) - round(sum * (from / range.count));
    return {
      games: games.slice(from, to),
      cpuMicros: share(cpuMicros, Math.floor),
      // Fewer risks and more hits can only make a solver look less lucky.
      risks: risks && { sum: share(risks.sum, Math.floor), hits: share(risks.hits, Math.ceil) },
      remainder: this.isAudited && to === range.count ? this.remainder() : undefined,
      sharedWords: errorCauses[0]?.sharedWords,
    };
  }

  private remainder(): AuditTally {
    const { first, count } = this.range;
    const counter = new AuditCounter(first, count);
    for (const [at, { outcome, audit }] of this.games.entries())
      if (audit) counter.add(first + at, outcome, audit);
    const rounded = counter.finish();
    const exact = this.tally.audit as AuditTally;
    return {
      ...new AuditCounter(0, 0).finish(),
      excessRisk: String(BigInt(exact.excessRisk) - BigInt(rounded.excessRisk)),
      moments: subtractMoments(exact.moments, rounded.moments),
    };
  }
}

/** Counts a batch from the parts that make it up, in order. */
export function countParts(parts: readonly Part[], batch: Batch): PlayedGames {
  const counter = new GameCounter(batch);
  for (const { games } of parts) for (const game of games) counter.add(game);
  const played = counter.finish(parts.reduce((sum, { cpuMicros }) => sum + cpuMicros, 0));
  const { audit, errorCauses } = played.tally;
  const risks = parts.flatMap((part) => part.risks ?? []);
  const limits = parts.flatMap(({ sharedWords }) => sharedWords ?? []);
  const tally = {
    ...played.tally,
    risks: risks.length === 0 ? undefined : risks.reduce(addRisks),
    audit: audit && parts.flatMap(({ remainder }) => remainder ?? []).reduce(addAudits, audit),
    errorCauses: errorCauses.map((cause) =>
      limits.length === 0 ? cause : { ...cause, sharedWords: Math.min(...limits) },
    ),
  };
  return { ...played, tally };
}
