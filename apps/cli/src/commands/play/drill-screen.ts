import type { DrillController } from "@sweeplab/app";
import type { Size } from "@sweeplab/core";
import type { Button } from "@sweeplab/formats/mouse";
import { Camera } from "../../screen/camera.js";
import { drawScene } from "../../screen/draw.js";
import type { Capabilities, Frame } from "../../screen/frame.js";
import type { KeyHelp } from "../../screen/scene.js";

// biome-ignore format: in the order that they are shown
const ASKING: readonly KeyHelp[] = [["arrows/hjkl", "move"], ["space", "answer"], ["f", "flag"], ["n", "skip"]];
// biome-ignore format: in the order that they are shown
const ANSWERED: readonly KeyHelp[] = [["n/space", "next drill"], ["arrows/hjkl", "move"]];

/** Turns keys and clicks into the actions of drills, and draws them. */
export class DrillScreen {
  private readonly camera = new Camera();

  constructor(
    readonly drills: DrillController,
    private readonly canGoBack: boolean,
  ) {}

  press(key: string): void {
    const { drills } = this;
    const target = this.camera.targetOf(key, drills.cursor);
    if (target) drills.moveCursor(target);
    else if (key.toLowerCase() === "f") drills.toggleFlag();
    else if (key.toLowerCase() === "n") void drills.next();
    else if (key === " " || key === "ENTER") void (drills.answer ? drills.next() : drills.choose());
  }

  click(button: Button, x: number, y: number): void {
    const square = this.camera.pointAt(x, y);
    if (square === null) return;
    this.drills.moveCursor(square);
    if (button === "right") this.drills.toggleFlag();
    else if (button === "left") void this.drills.choose();
  }

  draw(window: Size, capabilities: Capabilities): Frame {
    const { board, cursor, odds, advice, message, answer, right, answered } = this.drills;
    const keys = answer ? ANSWERED : ASKING;
    const scene = {
      game: board,
      cursor,
      odds: odds?.probabilities ?? null,
      advice,
      title: "Drill",
      counter: [`Right ${right} of ${answered}`, `${right}/${answered}`] as const,
      message,
      footer: "",
      keys: this.canGoBack ? [...keys, ["v", "back"] as const] : keys,
      page: null,
    };
    return drawScene(scene, this.camera.follow(board, cursor, window), capabilities);
  }
}
