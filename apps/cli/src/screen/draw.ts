// A scene to a frame. Nothing here touches the terminal or changes any state.
import { printable, type Size, type Square } from "@sweeplab/core";
import wrapAnsi from "wrap-ansi";
import { drawSquare } from "./draw-square.js";
import type { Capabilities, Frame, Line, Span } from "./frame.js";
import type { Geometry } from "./geometry.js";
import type { KeyHelp, Scene } from "./scene.js";
import * as theme from "./theme.js";

/** The window, and the part of the board that it shows. */
export interface Viewport extends Geometry {
  readonly window: Size;
  /** The top left square in sight. */
  readonly corner: Square;
}

const GAP = "  ";
const ELLIPSIS = "...";
const QUIT: KeyHelp = ["q", "quit"];
const BAR_BACKGROUNDS = {
  playing: theme.BAR_BACKGROUND,
  won: theme.WON_BACKGROUND,
  lost: theme.LOST_BACKGROUND,
} as const;

function blank(width: number): Span {
  return { text: " ".repeat(width) };
}

function range(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, offset) => first + offset);
}

/** Wraps anyone's text into at most `most` lines, and says so where it is cut short. */
function wrap(text: string, width: number, most: number, capabilities: Capabilities): string[] {
  const shown = printable(text.slice(0, (width + 1) * (most + 1)));
  const fold = (words: string, columns: number): string[] =>
    wrapAnsi(words, columns, { hard: true }).split("\n");
  const lines = fold(capabilities.unicode ? shown : shown.replace(/[^ -~]/gu, "?"), width);
  if (lines.length <= most || most === 0 || width <= ELLIPSIS.length) return lines.slice(0, most);
  return [...lines.slice(0, most - 1), fold(lines[most - 1], width - ELLIPSIS.length)[0] + ELLIPSIS];
}

/** Points towards the parts of the board that are out of sight. */
function scrollArrows(
  { game }: Scene,
  { corner, cols, lines }: Viewport,
  capabilities: Capabilities,
): string {
  const more = [
    corner[1] > 0,
    corner[0] > 0,
    corner[0] + lines.board < game.height,
    corner[1] + cols < game.width,
  ];
  return [...theme.signsOf(capabilities).arrows].filter((_, side) => more[side]).join("");
}

function drawHeader(scene: Scene, view: Viewport, capabilities: Capabilities): Line {
  const { game, cursor, counter } = scene;
  const { width } = view.window;
  const left = game.status === "won" ? 0 : game.mines - game.flagCount;
  const arrows = scrollArrows(scene, view, capabilities);
  const ending = game.status === "playing" ? "" : game.status.toUpperCase();
  const long = [`Mines left ${left}`, counter[0], ending, `At ${cursor}`, arrows && `More ${arrows}`];
  const short = [`${theme.signsOf(capabilities).flag}${left}`, counter[1], ending, arrows, `${cursor}`];
  const full = long.filter(Boolean).join("   ");
  const figures = full.length <= view.textWidth ? full : short.filter(Boolean).join(GAP);
  const room = view.textWidth - figures.length - GAP.length;
  const title = scene.title.length <= room ? scene.title.padStart(room + GAP.length) : "";
  const text = `${blank(view.textLeft).text}${figures}${title}`.slice(0, width).padEnd(width);
  return [
    {
      text,
      foreground: theme.WHITE,
      background: BAR_BACKGROUNDS[game.status],
      bold: true,
      inverse: capabilities.colours === 0,
    },
  ];
}

/** Where labels are wider than squares, only every few columns has one. */
function drawColumnLabels({ game }: Scene, { corner, cols, left, squareWidth }: Viewport): Line {
  const every = Math.ceil((String(game.width - 1).length + 1) / squareWidth);
  let text = "";
  for (const col of range(corner[1], cols)) {
    const label = String(col);
    const end = left + (col - corner[1]) * squareWidth + Math.min(2, squareWidth);
    const fits = end - label.length >= text.length;
    if (fits && col % every === 0) text += label.padStart(end - text.length);
  }
  return [{ text, foreground: theme.QUIET }];
}

function drawRow(scene: Scene, row: number, view: Viewport, capabilities: Capabilities): Line {
  const text = (view.labelWidth > 0 ? `${row} ` : "").padStart(view.left);
  const label = row === scene.cursor[0] ? { text, bold: true } : { text, foreground: theme.QUIET };
  const squares = range(view.corner[1], view.cols).map((col) =>
    drawSquare(scene, row, col, view.squareWidth, capabilities),
  );
  return [label, ...squares];
}

function drawBoard(scene: Scene, view: Viewport, capabilities: Capabilities): Line[] {
  const labels = view.lines.labels > 0 ? [drawColumnLabels(scene, view)] : [];
  return [
    ...labels,
    ...range(view.corner[0], view.lines.board).map((row) => drawRow(scene, row, view, capabilities)),
  ];
}

/** Fills lines with as many keys as fit. The way out comes first, so that it always shows. */
export function keyLines(
  keys: readonly KeyHelp[],
  count: number,
  textLeft: number,
  textWidth: number,
): Line[] {
  const rows = range(0, count).map(() => ({ spans: [blank(textLeft)], used: 0 }));
  for (const [key, does] of [QUIT, ...keys]) {
    const width = key.length + 1 + does.length;
    const row = rows.find(({ used }) => used + width <= textWidth);
    if (!row) continue;
    row.spans.push(
      { text: row.used > 0 ? GAP + key : key, bold: true },
      { text: ` ${does}`, foreground: theme.QUIET },
    );
    row.used += width + GAP.length;
  }
  return rows.map(({ spans }) => spans);
}

/** The message and the footer. A long footer takes lines that the message leaves empty. */
function drawNotes(
  scene: Scene,
  { lines, textLeft, textWidth }: Viewport,
  capabilities: Capabilities,
): Line[] {
  const message = wrap(scene.message, textWidth, lines.message, capabilities);
  const room = lines.message + lines.footer - message.length;
  const footer = wrap(scene.footer, textWidth, lines.footer > 0 ? room : 0, capabilities);
  const spare = room - footer.length;
  const above = lines.message > 3 && spare > 0 ? 1 : 0;
  return [
    ...range(0, above).map(() => []),
    ...message.map((text) => [blank(textLeft), { text }]),
    ...range(0, spare - above).map(() => []),
    ...footer.map((text) => [blank(textLeft), { text, foreground: theme.QUIET }]),
  ];
}

/** A line that is too long is wrapped, unless it is a row of a table. */
function drawPage(
  page: readonly string[],
  { textLeft, textWidth, window }: Viewport,
  capabilities: Capabilities,
): Line[] {
  return page
    .slice(0, window.height)
    .flatMap((text) =>
      text.includes("  ") ? text.slice(0, textWidth) : wrap(text, textWidth, window.height, capabilities),
    )
    .map((text) => [blank(textLeft), { text }]);
}

export function drawScene(scene: Scene, view: Viewport, capabilities: Capabilities): Frame {
  const header = view.lines.header > 0 ? [drawHeader(scene, view, capabilities)] : [];
  const body = scene.page
    ? drawPage(scene.page, view, capabilities)
    : [
        ...drawBoard(scene, view, capabilities),
        ...drawNotes(scene, view, capabilities),
        ...keyLines(scene.keys, view.lines.keys, view.textLeft, view.textWidth),
      ];
  return [...header, ...body].slice(0, view.window.height);
}
