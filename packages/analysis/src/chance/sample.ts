import { type Interval, Z_95 } from "@sweeplab/core/intervals";

/** How many made-up values stand at each end of the range. */
const AT_EACH_END = Z_95 ** 2 / 2;

/**
 * The mean of some values from a known range, with its 95% interval.
 *
 * A sample may well miss a rare outcome: 200 games that all win have no variance, though one in a hundred may lose. So the
 * interval is that of Agresti and Coull (1998), which adds about two made-up values at each end of the range.
 */
export class Sample {
  count = 0;
  private sum = 0;
  private sumOfSquares = 0;

  constructor(
    private readonly lowest: number,
    private readonly highest: number,
  ) {}

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.sumOfSquares += value * value;
  }

  get mean(): number {
    return this.sum / this.count;
  }

  /** Half the width of the interval, before it is cut to the range. */
  get margin(): number {
    const { lowest, highest, centre } = this;
    const count = this.count + 2 * AT_EACH_END;
    const meanSquare = (this.sumOfSquares + AT_EACH_END * (lowest * lowest + highest * highest)) / count;
    return Z_95 * Math.sqrt((meanSquare - centre * centre) / count);
  }

  get interval(): Interval {
    const { centre, margin } = this;
    return [Math.max(this.lowest, centre - margin), Math.min(this.highest, centre + margin)];
  }

  private get centre(): number {
    return (this.sum + AT_EACH_END * (this.lowest + this.highest)) / (this.count + 2 * AT_EACH_END);
  }
}
