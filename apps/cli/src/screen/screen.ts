import type { Size } from "@sweeplab/core";
import type { Button } from "@sweeplab/formats/mouse";
import type { Capabilities, Frame } from "./frame.js";

/** A full-screen program with no terminal in it: input comes in as calls, and frames go out as data. */
export interface Screen {
  draw(window: Size, capabilities: Capabilities): Frame;
  /** Takes a key by its name in input-decoder.ts. The wheel counts as keys: `WHEEL_UP` and so on. */
  press(key: string): void;
  /** `x` and `y` count characters from 0 at the top left. */
  click(button: Button, x: number, y: number): void;
  /** Called many times a second. Says whether the frame has changed with no input. */
  tick(): boolean;
  /** Called as the program goes to the background or ends, and as it comes back. */
  setVisible(isVisible: boolean): void;
}
