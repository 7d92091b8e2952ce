import type { Size } from "@sweeplab/core";
import escapes from "ansi-escapes";
import stringWidth from "string-width";
import { type Capabilities, capabilitiesOf, type Frame, type Line } from "./frame.js";
import { type Input, InputDecoder } from "./input-decoder.js";
import { RESET, styleEscape } from "./style.js";

/** For a terminal that does not tell its size, such as a serial line. */
const USUAL_WINDOW: Size = { width: 80, height: 24 };

/** Modes that ansi-escapes has no name for: mouse presses (1000) reported in decimal (1006), and wrapping at the edge (7). */
const GAME_MODES = { on: "\x1b[?1000h\x1b[?1006h\x1b[?7l", off: "\x1b[?1000l\x1b[?1006l\x1b[?7h" } as const;

/** The real terminal: it decodes input, and paints frames. */
export class Terminal {
  readonly capabilities: Capabilities = capabilitiesOf(
    process.env,
    process.platform,
    process.stdout.getColorDepth(),
  );
  private readonly decoder: InputDecoder;
  /** The lines that are on the screen now. */
  private painted: string[] = [];
  private entered = false;

  constructor(input: Input) {
    this.decoder = new InputDecoder(input);
  }

  get window(): Size {
    return {
      width: process.stdout.columns || USUAL_WINDOW.width,
      height: process.stdout.rows || USUAL_WINDOW.height,
    };
  }

  enter(): void {
    if (this.entered) return;
    this.entered = true;
    process.stdin.setRawMode(true).on("data", this.feed).resume();
    process.stdout.write(escapes.enterAlternativeScreen + escapes.cursorHide + GAME_MODES.on);
    this.forget();
  }

  /** Puts back all that `enter` changed. */
  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    process.stdout.write(GAME_MODES.off + RESET + escapes.cursorShow + escapes.exitAlternativeScreen);
    process.stdin.off("data", this.feed).pause().setRawMode(false);
  }

  /** Makes the next frame paint every line, for when the screen may hold anything. */
  forget(): void {
    this.painted = [];
  }

  /** Writes only the lines that changed, over the old ones and in one piece, so nothing flickers. */
  paint(frame: Frame): void {
    if (!this.entered) return;
    const { width, height } = this.window;
    const lines = Array.from({ length: height }, (_, y) => this.encode(frame[y] ?? [], width));
    const changes = lines.map((line, y) => (line === this.painted[y] ? "" : escapes.cursorTo(0, y) + line));
    this.painted = lines;
    const text = changes.join("");
    if (text !== "") process.stdout.write(text);
  }

  private readonly feed = (bytes: Buffer): void => this.decoder.feed(bytes, performance.now());

  private encode(line: Line, width: number): string {
    const used = stringWidth(line.map(({ text }) => text).join(""));
    let encoded = "";
    let current = "";
    for (const span of [...line, { text: " ".repeat(Math.max(0, width - used)) }]) {
      const style = styleEscape(span, this.capabilities.colours);
      encoded += style === current ? span.text : style + span.text;
      current = style;
    }
    return encoded;
  }
}
