import type { Outcome } from "@sweeplab/arena";
import { Random } from "@sweeplab/core";

const HEX_DIGITS = 16;
const OUTCOME_CODES: Readonly<Record<Outcome, number>> = { lost: 0, won: 1, error: 2 };

export const EMPTY_SIGNATURE: string = "0".repeat(HEX_DIGITS);

function toHex(sum: bigint): string {
  return BigInt.asUintN(64, sum).toString(16).padStart(HEX_DIGITS, "0");
}

export function addSignatures(a: string, b: string): string {
  return toHex(BigInt(`0x${a}`) + BigInt(`0x${b}`));
}

/**
 * A signature is the sum, modulo 2^64, of one hash for each game. A sum does not depend on order or
 * grouping, so it is the same however the games were divided. The hash is the first two words of the
 * layout generator, which is frozen, mixes well, and is specified for other languages already.
 */
export class SignatureSum {
  private readonly hasher = new Random(0);
  /** The high and low halves. Doubles hold their sums exactly for two million games, far past any batch. */
  private readonly halves = new Float64Array(2);

  add(game: number, outcome: Outcome, guesses: number): void {
    this.hasher.restart(guesses * 3 + OUTCOME_CODES[outcome], game);
    this.halves[0] += this.hasher.word() >>> 0;
    this.halves[1] += this.hasher.word() >>> 0;
  }

  toString(): string {
    return toHex((BigInt(this.halves[0]) << 32n) + BigInt(this.halves[1]));
  }
}
