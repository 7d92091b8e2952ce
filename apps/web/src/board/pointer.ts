// What a mouse or a finger does on a board.
import type { Square } from "@sweeplab/core";
import { type Button, Mouse } from "@sweeplab/formats/mouse";

export type PointerAction = "open" | "flag" | "chord";

export interface PointerHandlers {
  squareAt(event: MouseEvent): Square | null;
  click(click: PointerAction, square: Square): void;
  /** The left button has gone down on a square, or moved onto it. */
  stroke(square: Square, isFirst: boolean): void;
  /** What letting go would do, and where. */
  hold(held: { readonly click: PointerAction; readonly square: Square } | null): void;
}

const BUTTONS: readonly Button[] = ["left", "middle", "right"];
/** A touch of this many milliseconds flags. */
const LONG_TOUCH = 350;

/** Listens until the signal aborts. Mouse events serve for the mouse, since pointer events tell only of its first button. */
export function listen(board: HTMLElement, handlers: PointerHandlers, signal: AbortSignal): void {
  let mouse = new Mouse();
  let last: Square | null = null;
  let touch: { readonly square: Square; readonly timer: number } | null = null;
  const isHeld = (): boolean => BUTTONS.some((button) => mouse.isDown(button));
  const show = (square: Square | null): void =>
    handlers.hold(square && mouse.pending && { click: mouse.pending, square });
  const endTouch = (): void => {
    clearTimeout(touch?.timer);
    touch = null;
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => target.addEventListener(type, listener as EventListener, { signal });

  on(board, "contextmenu", (event) => event.preventDefault());
  on(board, "mousedown", (event) => {
    const [square, button] = [handlers.squareAt(event), BUTTONS[event.button]];
    if (square === null || button === undefined) return;
    event.preventDefault();
    board.focus({ preventScroll: true });
    last = square;
    if (mouse.press(button, event.shiftKey)) handlers.click("flag", square);
    else if (mouse.pending === "open") handlers.stroke(square, true);
    show(square);
  });
  on(window, "mousemove", (event) => {
    const square = isHeld() ? handlers.squareAt(event) : last;
    if (String(square) === String(last)) return;
    last = square;
    if (square && mouse.pending === "open") handlers.stroke(square, false);
    show(square);
  });
  on(window, "mouseup", (event) => {
    if (!mouse.isDown(BUTTONS[event.button])) return;
    const [square, click] = [handlers.squareAt(event), mouse.release(BUTTONS[event.button])];
    if (square && click) handlers.click(click, square);
    show(square);
  });
  on(window, "blur", () => {
    mouse = new Mouse();
    show(null);
  });
  on(board, "pointerdown", (event) => {
    const square = event.pointerType === "mouse" ? null : handlers.squareAt(event);
    if (square === null) return;
    // No mouse events then follow the touch.
    event.preventDefault();
    endTouch();
    const flag = (): void => {
      endTouch();
      handlers.click("flag", square);
    };
    touch = { square, timer: window.setTimeout(flag, LONG_TOUCH) };
  });
  on(board, "pointercancel", endTouch);
  on(board, "pointerup", (event) => {
    if (touch && String(handlers.squareAt(event)) === String(touch.square)) {
      handlers.stroke(touch.square, true);
      handlers.click("open", touch.square);
    }
    endTouch();
  });
}
