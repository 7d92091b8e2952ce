/** A turn is rarely this many times as slow as the others. It leaves room for a hard position or a busy machine. */
const SLACK = 4;
/** More than a pause of the system or of a garbage collector, and little beside a timeout of seconds. */
export const LEAST_PATIENCE_MS = 250;
/** Every honest `exec:` program pays this now and then, so it is about the least that a timer can measure. */
const LEAST_GLANCE_MS = 2;

/** How quickly a program replies, over all its processes. It says how long to wait for a better line than one at hand. */
export class Pace {
  private turns = 0;
  private totalMs = 0;
  private slowestMs = 0;
  private isChatty = false;

  /** Notes how long a turn's reply took, and whether stray lines came before it. */
  record(ms: number, followedStray: boolean): void {
    this.turns++;
    this.totalMs += ms;
    this.slowestMs = Math.max(this.slowestMs, ms);
    this.isChatty ||= followedStray;
  }

  /**
   * After a stray line. It is only there to spare a program whose replies are malformed a timeout in every game. So
   * one that is new, or is known to print before it replies, has all its time.
   */
  get patienceMs(): number {
    return this.turns === 0 || this.isChatty ? Infinity : Math.max(LEAST_PATIENCE_MS, SLACK * this.slowestMs);
  }

  /** After a line that is likely to be the reply. */
  get glanceMs(): number {
    return LEAST_GLANCE_MS + (SLACK * this.totalMs) / Math.max(this.turns, 1);
  }
}
