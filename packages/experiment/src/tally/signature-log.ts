// A digest of a solver's files cannot see what they import, read or take from the environment. So whether two sets of
// games came from the same solver is told from the games themselves, by the signatures of the batches that both have.
import type { GameRange } from "../plan/spec.js";
import type { Tally } from "./tally.js";

/** A quarter of a million games or more on the usual boards, in a few kilobytes a solver. */
const MOST_BATCHES = 512;

export interface SignedBatch extends GameRange {
  /** By solver. Null if it did not play, or made errors, which may have come from the machine. */
  readonly signatures: readonly (string | null)[];
}

/** What came of playing a run's first games twice. */
export interface RepeatCheck {
  /** By solver: whether they went the same way both times. Null if it was not asked. */
  readonly repeats: readonly (boolean | null)[];
  /** The games, if the run is a shard. Its siblings play the same ones, so that all can be compared. */
  readonly batches: readonly SignedBatch[];
}

export function signed(
  { deal, first, count }: GameRange,
  tallies: readonly (Tally | undefined)[],
): SignedBatch {
  return {
    deal,
    first,
    count,
    signatures: tallies.map((tally) => (tally?.errors === 0 ? tally.signature : null)),
  };
}

/** Whether a solver played two tries at a batch alike. Null if either says nothing of it. */
export function isAlike(a: SignedBatch, b: SignedBatch, solver: number): boolean | null {
  const [first, second] = [a.signatures[solver], b.signatures[solver]];
  return first === null || second === null ? null : first === second;
}

/** One game that went differently outweighs any number that went alike. */
export function allAlike(findings: readonly (boolean | null)[]): boolean | null {
  if (findings.includes(false)) return false;
  return findings.includes(true) ? true : null;
}

function keyOf({ deal, first, count }: GameRange): string {
  return `${deal} ${first} ${count}`;
}

/** The signatures of a run's earliest batches, and what is known of whether each solver repeats its games. */
export class SignatureLog {
  repeats: readonly (boolean | null)[];
  /** The solvers that have come with two signatures for one batch. */
  readonly atOdds: Set<number> = new Set();
  private readonly byRange = new Map<string, SignedBatch>();

  constructor(solvers: number) {
    this.repeats = new Array(solvers).fill(null);
  }

  /** In the order that they came. */
  get batches(): SignedBatch[] {
    return [...this.byRange.values()];
  }

  find(range: GameRange): SignedBatch | undefined {
    return this.byRange.get(keyOf(range));
  }

  addBatch(range: GameRange, tallies: readonly Tally[]): void {
    if (this.byRange.size < MOST_BATCHES || this.find(range)) this.keep(signed(range, tallies));
  }

  addCheck({ repeats, batches }: RepeatCheck): void {
    this.repeats = this.repeats.map((known, solver) => allAlike([known, repeats[solver]]));
    for (const batch of batches) this.keep(batch);
  }

  private keep(batch: SignedBatch): void {
    const known = this.find(batch) ?? batch;
    for (const solver of batch.signatures.keys())
      if (isAlike(known, batch, solver) === false) this.atOdds.add(solver);
    const signatures = known.signatures.map((signature, solver) => signature ?? batch.signatures[solver]);
    this.byRange.set(keyOf(batch), { ...known, signatures });
  }
}
