import type { Standing } from "./replies.js";

/** A turn is rarely this many times as slow as the others. It leaves room for a hard position or a busy machine. */
const SLACK = 4;
/** More than a pause of the system or of a garbage collector, and little beside a timeout of seconds. */
export const LEAST_PATIENCE_MS = 250;
/** Long enough for a program to announce some slow step, such as compiling, and then take it. */
const FIRST_PATIENCE_MS = 3000;
/** Every honest `exec:` program pays this now and then, so it is about the least that a timer can measure. */
const LEAST_GLANCE_MS = 2;

/** How quickly a program replies, over all its processes. It says how long to wait for a better line than one at hand. */
export class Pace {
  private turns = 0;
  private totalMs = 0;
  private slowestMs = 0;
  private isChatty = false;
  private hasRepliedBadly = false;

  /** Notes how long a turn's reply took, how good it was, and whether other lines came too. */
  record(ms: number, standing: Standing, hadOthers: boolean): void {
    this.turns++;
    this.totalMs += ms;
    this.slowestMs = Math.max(this.slowestMs, ms);
    this.isChatty ||= hadOthers && standing === "reply";
    this.hasRepliedBadly ||= standing === "stray" || standing === "misplaced";
  }

  /**
   * After a stray line. A program that is new, or is known to print before it replies, has all its time. One whose replies
   * are malformed would cost a long wait in every game, so the wait is short once it has been in vain.
   */
  get patienceMs(): number {
    if (this.turns === 0 || this.isChatty) return Infinity;
    return Math.max(this.hasRepliedBadly ? LEAST_PATIENCE_MS : FIRST_PATIENCE_MS, SLACK * this.slowestMs);
  }

  /** After a line that is likely to be the reply. */
  get glanceMs(): number {
    return LEAST_GLANCE_MS + (SLACK * this.totalMs) / Math.max(this.turns, 1);
  }
}
