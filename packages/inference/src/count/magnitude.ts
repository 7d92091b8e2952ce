/** Multiplying by a power of two loses no digit. Two numbers within this one have a product that a double holds. */
const STEP: number = 2 ** 300;

/**
 * A positive number that may lie far outside a double's range, as a number of layouts does. A logarithm would serve,
 * but machines may round one differently, and these products are the same on all.
 */
export class Magnitude {
  /** The number is `fraction` x `STEP` ^ `steps`. */
  private fraction = 1;
  private steps = 0;

  /** The factor must be positive and finite. */
  multiply(factor: number): void {
    const product = this.fraction * this.withinStep(factor);
    this.fraction = this.withinStep(product);
  }

  /** This over another, which is 0 or Infinity where a double cannot hold it. */
  over(other: Magnitude): number {
    let ratio = this.fraction / other.fraction;
    for (let steps = this.steps; steps > other.steps; steps--) ratio *= STEP;
    for (let steps = this.steps; steps < other.steps; steps++) ratio /= STEP;
    return ratio;
  }

  /** Takes whole steps out of a factor, and adds them to this number's. */
  private withinStep(factor: number): number {
    let rest = factor;
    for (; rest > STEP; this.steps++) rest /= STEP;
    for (; rest < 1 / STEP; this.steps--) rest *= STEP;
    return rest;
  }
}
