import { assert } from "@sweeplab/core/assert";
import type { Counter } from "./counter.js";

/**
 * The chance that several squares are mines and several others safe, all at once.
 * `add` each square, and then `take` it.
 */
export class JointChance {
  /** How many of each group's squares are to be mines, and how many safe. */
  private readonly mined = new Uint8Array(this.counter.frontier.squares.length);
  private readonly safe = new Uint8Array(this.counter.frontier.squares.length);
  /** The group of each frontier square that was added. The list is never shortened, which would cost time. */
  private readonly groups: number[] = [];
  private groupCount = 0;
  private interiorChance = 1;

  constructor(private readonly counter: Counter) {}

  add(square: number, isMine: boolean): void {
    const { frontier, total } = this.counter;
    const group = frontier.groupOf(square);
    if (group < 0) {
      this.interiorChance *= isMine ? total.interiorRisk : 1 - total.interiorRisk;
      return;
    }
    if (isMine) this.mined[group]++;
    else this.safe[group]++;
    this.groups[this.groupCount++] = group;
  }

  /**
   * The chance of all that was added, which is then forgotten. It is exact within one component, and takes
   * different components and interior squares to be independent.
   */
  take(): number {
    assert(() => this.counter.isExactAndCurrent, "a joint chance needs an exact count of this position");
    const { groups, groupCount } = this;
    let chance = this.interiorChance;
    for (const component of this.counter.components) {
      let low = component.endGroup;
      let high = -1;
      for (let i = 0; i < groupCount; i++) {
        if (groups[i] < component.firstGroup || groups[i] >= component.endGroup) continue;
        low = Math.min(low, groups[i]);
        high = Math.max(high, groups[i]);
      }
      if (high >= 0) chance *= this.counter.paths.jointChance(component, low, high, this.mined, this.safe);
    }
    for (let i = 0; i < groupCount; i++) {
      this.mined[groups[i]] = 0;
      this.safe[groups[i]] = 0;
    }
    this.groupCount = 0;
    this.interiorChance = 1;
    return chance;
  }
}
