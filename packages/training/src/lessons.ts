// What a fit reads.

export interface Rival {
  readonly values: Float32Array;
  /** What the fit should give for the rival. Between guesses, only its difference from the other rivals' means anything. */
  target: number;
}

/** The rivals of one position. */
export interface Lesson {
  readonly rivals: readonly Rival[];
  readonly weight: number;
}
