const WORD = 2 ** 32;

/** Two quarter rounds already carry every input bit to every word; eight leave a wide margin. */
const MIXING_ROUNDS = 8;

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/**
 * The xoshiro128** generator of Blackman and Vigna, with one stream for each pair of seed and index.
 * Layouts depend on every bit of this, so it must never change: docs/generator.md is its specification.
 */
export class Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;

  constructor(seed: number, index = 0) {
    this.restart(seed, index);
  }

  /**
   * Jumps to the start of a stream. The mixing is ChaCha's quarter round, which can be undone, so no two
   * pairs share a state. It maps only zeros to zeros, and `b` cannot start as zero: the high word of a seed
   * has 21 bits. That rules out the one state that xoshiro cannot leave.
   */
  restart(seed: number, index: number): void {
    let a = (seed % WORD) ^ 0x61707865;
    let b = Math.floor(seed / WORD) ^ 0x3320646e;
    let c = (index % WORD) ^ 0x79622d32;
    let d = Math.floor(index / WORD) ^ 0x6b206574;
    for (let round = 0; round < MIXING_ROUNDS; round++) {
      a = (a + b) | 0;
      d = rotateLeft(d ^ a, 16);
      c = (c + d) | 0;
      b = rotateLeft(b ^ c, 12);
      a = (a + b) | 0;
      d = rotateLeft(d ^ a, 8);
      c = (c + d) | 0;
      b = rotateLeft(b ^ c, 7);
    }
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
  }

  /** The next 32 bits, as a signed integer. */
  word(): number {
    const { a, b } = this;
    const c = this.c ^ a;
    const d = this.d ^ b;
    this.a = a ^ d;
    this.b = b ^ c;
    this.c = c ^ (b << 9);
    this.d = rotateLeft(d, 11);
    return Math.imul(rotateLeft(Math.imul(b, 5), 7), 9);
  }

  /** Uniform over 0 to `limit - 1`: the top bits of a word, drawn again while they are too large. */
  below(limit: number): number {
    if (limit <= 1) return 0;
    const unusedBits = Math.clz32(limit - 1);
    for (;;) {
      const value = this.word() >>> unusedBits;
      if (value < limit) return value;
    }
  }

  /** Uniform from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.word() >>> 0) / WORD;
  }
}
