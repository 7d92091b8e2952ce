/** Gives the time in milliseconds. Tests pass their own. */
export type Clock = () => number;

/** Adds up the time for which it has run. */
export class Stopwatch {
  private readonly clock: Clock;
  private banked: number;
  private runningSince: number | null = null;

  constructor(clock: Clock, seconds = 0) {
    this.clock = clock;
    this.banked = seconds * 1000;
  }

  get seconds(): number {
    const running = this.runningSince === null ? 0 : this.clock() - this.runningSince;
    return (this.banked + running) / 1000;
  }

  start(): void {
    this.runningSince ??= this.clock();
  }

  stop(): void {
    this.banked = this.seconds * 1000;
    this.runningSince = null;
  }
}
