// What a fit reads.

/** The features of one guess or position, and what the fit should give for them. */
export interface Sample {
  readonly values: Float32Array | Float64Array;
  /** Between guesses, only its difference from the targets of the position's other guesses means anything. */
  target: number;
}

/** A training example: the samples of one position, and how much they count. */
export interface Example {
  readonly samples: readonly Sample[];
  readonly weight: number;
}
