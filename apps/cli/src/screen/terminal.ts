import type { Size } from "@sweeplab/core";
import termkit from "terminal-kit";
import { type Frame, type Line, type Look, lookOf, type Span } from "./frame.js";
import { type Input, InputDecoder } from "./input-decoder.js";

/** For a terminal that does not tell its size, such as a serial line. */
const USUAL_WINDOW: Size = { width: 80, height: 24 };

/** terminal-kit has no name for this mode. Without it, a frame for a window that has just shrunk would wrap. */
const AUTO_WRAP = { on: "\x1b[?7h", off: "\x1b[?7l" } as const;

/** The real terminal: it decodes input, and paints frames. */
export class Terminal {
  readonly look: Look = lookOf(process.env, process.platform, process.stdout.getColorDepth());
  private readonly decoder: InputDecoder;
  private readonly term: termkit.Terminal;
  private readonly styles = new Map<string, string>();
  /** The lines that are on the screen now. */
  private painted: string[] = [];
  private entered = false;

  constructor(input: Input) {
    // Left to guess, terminal-kit gives tmux and screen only 16 colours.
    const generic = this.look.colours === 256 ? "xterm-256color" : "xterm";
    this.term = termkit.createTerminal({ generic, appId: generic, appName: generic });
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
    this.term.alternateScreenBuffer(true).hideCursor(true).noFormat(AUTO_WRAP.off);
    this.term.mouseButton(true).mouseSGR(true);
    this.forget();
  }

  /** Puts back all that `enter` changed. */
  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    this.term.mouseButton(false).mouseSGR(false).styleReset().noFormat(AUTO_WRAP.on);
    this.term.hideCursor(false).alternateScreenBuffer(false);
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
    const changes = lines.map((line, y) =>
      line === this.painted[y] ? "" : this.term.str.moveTo(1, y + 1) + line,
    );
    this.painted = lines;
    const text = changes.join("");
    if (text !== "") process.stdout.write(text);
  }

  private readonly feed = (bytes: Buffer): void => this.decoder.feed(bytes, performance.now());

  private encode(line: Line, width: number): string {
    const used = termkit.stringWidth(line.map(({ text }) => text).join(""));
    let encoded = "";
    let current = "";
    for (const span of [...line, { text: " ".repeat(Math.max(0, width - used)) }]) {
      const style = this.styleOf(span);
      encoded += style === current ? span.text : style + span.text;
      current = style;
    }
    return encoded;
  }

  private styleOf({ ink, paper, bold, inverse, underline }: Span): string {
    const key = [ink, paper, bold, inverse, underline].join(" ");
    const known = this.styles.get(key);
    if (known !== undefined) return known;
    const { str } = this.term;
    const { colours } = this.look;
    const parts = [
      str.styleReset(),
      bold && str.bold(),
      inverse && str.inverse(),
      underline && str.underline(),
    ];
    if (colours === 256) parts.push(ink && str.color256(ink[0]), paper && str.bgColor256(paper[0]));
    if (colours === 16) parts.push(ink && str.color(ink[1]), paper && str.bgColor(paper[1]));
    const style = parts.filter(Boolean).join("");
    this.styles.set(key, style);
    return style;
  }
}
