export type Button = "left" | "middle" | "right";

/** The classic game's mouse: which press or release of its buttons opens, flags or chords. */
export class Mouse {
  private readonly down = new Set<Button>();
  /** After a chord, letting go of the other button does nothing. */
  private hasChorded = false;
  private isShifted = false;

  isDown(button: Button): boolean {
    return this.down.has(button);
  }

  /** What letting go would do now. */
  get pending(): "open" | "chord" | null {
    if (this.isDown("middle")) return "chord";
    if (!this.isDown("left")) return null;
    return this.isDown("right") || this.isShifted ? "chord" : this.hasChorded ? null : "open";
  }

  press(button: Button, withShift = false): "flag" | null {
    this.down.add(button);
    if (button === "left") [this.hasChorded, this.isShifted] = [false, withShift];
    return button === "right" && !this.isDown("left") ? "flag" : null;
  }

  /** A left release needs no press, since some replays begin with one. */
  release(button: Button): "open" | "chord" | null {
    if (button === "right" && !this.isDown("left")) {
      this.down.delete(button);
      return null;
    }
    this.down.add(button);
    const action = this.pending;
    this.down.delete(button);
    if (button === "left") this.isShifted = false;
    this.hasChorded = this.isDown("left");
    return action;
  }
}
