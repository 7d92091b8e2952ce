import { depthProfile, depthText, FILL_STATES, Playback, statesAfter } from "@sweeplab/app";
import {
  clamp,
  type Face,
  type FillTrace,
  type MineMap,
  OPEN_EMPTY,
  OPEN_MINE,
  printable,
  type Size,
  squareOf,
} from "@sweeplab/core";
import { keyLines } from "../../screen/draw.js";
import { drawFace } from "../../screen/draw-square.js";
import type { Capabilities, Frame, Line, Span } from "../../screen/frame.js";
import { scroll } from "../../screen/geometry.js";
import { PLAYBACK_KEYS, pressPlaybackKey, speedText } from "../../screen/playback.js";
import type { Screen } from "../../screen/screen.js";
import * as theme from "../../screen/theme.js";

const GAP = 2;
/** The lines that are no board: a title, a count and a chart for each fill, and the key. */
const [CHART_LINES, OTHER_LINES] = [3, 5];
const BARS = { unicode: " ▁▂▃▄▅▆▇█", ascii: " ...:::##" } as const;

export interface ShownFill {
  readonly name: string;
  readonly trace: FillTrace;
}

/** Two fills side by side, a square a step, each over a chart of its depth. */
export class FillScreen implements Screen {
  private readonly playback: Playback;
  /** Each fill's top left square in sight. */
  private readonly corners: [number, number][];

  constructor(
    private readonly map: MineMap,
    private readonly fills: readonly ShownFill[],
  ) {
    const length = Math.max(...fills.map(({ trace }) => trace.order.length));
    this.playback = new Playback(length, () => performance.now());
    this.corners = fills.map(() => [0, 0]);
  }

  draw(window: Size, capabilities: Capabilities): Frame {
    const { playback } = this;
    const width = Math.max(1, Math.floor((window.width - GAP) / 2));
    const rows = clamp(window.height - CHART_LINES - OTHER_LINES, 1, this.map.height);
    const [left, right] = this.fills.map((_, side) =>
      this.drawFill(side, { width, height: rows }, capabilities),
    );
    const title = ` Step ${playback.at} of ${playback.length}   Speed ${speedText(playback)}   o waits, @ is the newest`;
    const lines = [
      [
        {
          text: title.padEnd(window.width),
          foreground: theme.WHITE,
          background: theme.BAR_BACKGROUND,
          bold: true,
          inverse: capabilities.colours === 0,
        },
      ],
      ...left.map((line, y) => [...line, { text: " ".repeat(GAP) }, ...right[y]]),
      ...keyLines(PLAYBACK_KEYS, 1, 0, window.width),
    ];
    return lines
      .slice(0, window.height)
      .map((line) => (window.width < title.length ? cut(line, window.width) : line));
  }

  press(key: string): void {
    pressPlaybackKey(this.playback, key);
  }

  click(): void {
    this.press(" ");
  }

  tick(): boolean {
    return this.playback.tick();
  }

  setVisible(): void {
    this.playback.pause();
  }

  /** Lines that are each just as wide as the room. */
  private drawFill(side: number, room: Size, capabilities: Capabilities): Line[] {
    const { name, trace } = this.fills[side];
    const steps = Math.min(this.playback.at, trace.order.length);
    const isOver = steps === trace.order.length;
    const text = (words: string, style: Partial<Span> = {}): Line => [
      { ...style, text: words.slice(0, room.width).padEnd(room.width) },
    ];
    const profile = depthProfile(trace, steps, this.playback.length, room.width);
    const top = Math.max(1, ...this.fills.map((fill) => fill.trace.peak));
    const bars = BARS[capabilities.unicode ? "unicode" : "ascii"];
    const chart = Array.from({ length: CHART_LINES }, (_, y) =>
      profile
        .map(
          (depth) =>
            bars[clamp(Math.ceil((8 * CHART_LINES * depth) / top) - 8 * (CHART_LINES - 1 - y), 0, 8)],
        )
        .join(""),
    );
    return [
      text(printable(isOver ? `${name}: ${trace.error ?? "done"}` : name), { bold: true }),
      ...this.drawBoard(side, steps, room, capabilities),
      text(depthText(trace, steps)),
      ...chart.map((line) => text(line, { foreground: theme.NUMBER_COLOURS[6] })),
    ];
  }

  private drawBoard(side: number, steps: number, room: Size, capabilities: Capabilities): Line[] {
    const { map } = this;
    const { trace } = this.fills[side];
    const squareWidth = 2 * map.width <= room.width ? 2 : 1;
    const cols = Math.min(map.width, Math.floor(room.width / squareWidth));
    const newest = trace.order[Math.max(steps - 1, 0)];
    const [row, col] = squareOf(map, newest);
    const [oldTop, oldLeft] = this.corners[side];
    this.corners[side] = [
      scroll(oldTop, row, room.height, map.height, 2),
      scroll(oldLeft, col, cols, map.width, 2),
    ];
    const [top, left] = this.corners[side];
    const states = statesAfter(trace, map.squares.length, steps);
    const drawSquare = (y: number, x: number): Span => {
      const at = y * map.width + x;
      if (at === newest && steps > 0 && steps < trace.order.length)
        return { text: "@", foreground: theme.BLACK, background: theme.CURSOR_BACKGROUND, bold: true };
      if (states[at] === FILL_STATES.waiting)
        return { text: "o", foreground: theme.BLACK, background: theme.GUESS_BACKGROUND };
      const face = faceOf(map.squares[at], states[at] === FILL_STATES.done);
      return drawFace(face, (y + x) % 2, theme.signsOf(capabilities));
    };
    return Array.from({ length: room.height }, (_, y) => [
      ...Array.from({ length: cols }, (_, x) => drawSquare(top + y, left + x)).map((span) => ({
        ...span,
        text: span.text.padStart(squareWidth),
      })),
      { text: " ".repeat(room.width - cols * squareWidth) },
    ]);
  }
}

/** A square may have been open before the fill began. Bombs are shown, so that the opening's shape makes sense. */
function faceOf(value: number, isDone: boolean): Face {
  if (Math.abs(value) === OPEN_MINE) return "mine";
  return isDone || value > 0 ? Math.abs(value) % OPEN_EMPTY : "covered";
}

function cut(line: Line, width: number): Line {
  let left = width;
  return line.map((span) => {
    const text = span.text.slice(0, left);
    left -= text.length;
    return { ...span, text };
  });
}
