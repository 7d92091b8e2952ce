// The terminal's bytes as keys and clicks. An escape sequence is read to its end, however many reads it comes in,
// and one that is not listed here does nothing. Node's readline would spill the rest of it as letters.
import type { Button } from "@sweeplab/formats/mouse";
import type { Screen } from "./screen.js";

export type Input = Pick<Screen, "press" | "click">;

const ESC = "\x1b";
const DELETE = "\x7f";

/** Each key's name, and what terminals send for it after Escape. */
const SEQUENCES: Readonly<Record<string, readonly string[]>> = {
  UP: ["[A", "OA"],
  DOWN: ["[B", "OB"],
  RIGHT: ["[C", "OC"],
  LEFT: ["[D", "OD"],
  SHIFT_UP: ["[1;2A", "[a"],
  SHIFT_DOWN: ["[1;2B", "[b"],
  SHIFT_RIGHT: ["[1;2C", "[c"],
  SHIFT_LEFT: ["[1;2D", "[d"],
  HOME: ["[H", "OH", "[1~", "[7~"],
  END: ["[F", "OF", "[4~", "[8~"],
  PAGE_UP: ["[5~"],
  PAGE_DOWN: ["[6~"],
  ENTER: ["OM"],
};

/** After Escape: a control sequence, a keypad's key, or a string such as a terminal's reply. */
const OPENS_SEQUENCE = /^[[O\]PX^_]/;
const OPENS_STRING = /^[\]PX^_]/;
/** ECMA-48's grammar, and what departs from it: the old mouse report, and Linux's function keys. */
const UNFINISHED = /^([[O][ -?]*|\[M.{0,2}|\[\[)$/s;
/** rxvt ends some keys with a sign that would otherwise go on. */
const RXVT_KEY = /^\[\d+\$$/;

/** A letter that comes later than this after Escape was typed by itself, and not with Alt. */
const ALT_MS = 50;
/** Alt with some keys looks like the start of a string, so a string that falls silent for this long is over. */
const STRING_MS = 1000;

/** By a mouse report's code. Other codes are drags, the sideways wheel, and buttons such as Back and Forward. */
const BUTTONS: readonly Button[] = ["left", "middle", "right"];
const WHEEL: Readonly<Record<number, string>> = { 64: "WHEEL_UP", 65: "WHEEL_DOWN" };
const SHIFT = 4;
const MODIFIERS = SHIFT | 8 | 16;

function nameOf(character: string): string {
  if (character === "\r") return "ENTER";
  if (character === DELETE) return "BACKSPACE";
  return character < " " ? `CTRL_${String.fromCharCode(character.charCodeAt(0) + 64)}` : character;
}

/** The code, column and line in the report of a press. */
function mouseReport(sequence: string): number[] | undefined {
  if (sequence.startsWith("[M")) return [...sequence.slice(2)].map((byte) => byte.charCodeAt(0) - 32);
  return /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence)?.slice(1).map(Number);
}

export class InputDecoder {
  /** What has come since an Escape, or null outside a sequence. Of a string, only its opening is kept. */
  private sequence: string | null = null;
  private lastRead = 0;

  constructor(private readonly input: Input) {}

  /** `now` is when the bytes came, in milliseconds. */
  feed(bytes: Buffer, now: number): void {
    const text = bytes.toString("latin1");
    const silence = now - this.lastRead;
    this.lastRead = now;
    if (this.sequence === "" && silence > ALT_MS && !OPENS_SEQUENCE.test(text)) this.sequence = null;
    if (OPENS_STRING.test(this.sequence ?? "") && silence > STRING_MS) this.sequence = null;
    for (const character of text) this.take(character);
    // Escape only ever closes a page, so it need not wait to see whether more follows.
    if (text === ESC) this.input.press("ESCAPE");
  }

  private take(character: string): void {
    const { sequence } = this;
    this.sequence = null;
    if (character === ESC) this.sequence = "";
    else if (sequence === null) {
      if (character <= DELETE) this.input.press(nameOf(character));
    } else if (character < " ") {
      // It ends any sequence. Ctrl-C must work even then, but Alt-Enter is not Enter.
      if (character === "\x03") this.input.press(nameOf(character));
    } else if (OPENS_STRING.test(sequence + character)) this.sequence = sequence || character;
    else this.extend(sequence + character);
  }

  private extend(sequence: string): void {
    if (UNFINISHED.test(sequence) && !RXVT_KEY.test(sequence)) {
      this.sequence = sequence;
      return;
    }
    const key = Object.keys(SEQUENCES).find((name) => SEQUENCES[name].includes(sequence));
    const report = mouseReport(sequence);
    if (key) this.input.press(key);
    else if (report) this.useMouse(report);
  }

  private useMouse([code, x, y]: readonly number[]): void {
    const button = code - (code & MODIFIERS);
    if (button in BUTTONS) this.input.click(BUTTONS[button], x - 1, y - 1);
    else if (button in WHEEL) this.input.press((code & SHIFT ? "SHIFT_" : "") + WHEEL[button]);
  }
}
