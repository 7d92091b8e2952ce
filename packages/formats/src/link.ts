// The links of PTTACG and LlamaSweeper: `b` is the size, and `m` is one bit a square, five to a character.
// `start` is our own, and those sites pass over it.
import {
  checkSize,
  type Layout,
  layoutOf,
  type Notice,
  notice,
  PRESETS,
  type Size,
  type Square,
} from "@sweeplab/core";
import { unpackBits } from "./byte-reader.js";
import { damaged } from "./refusals.js";
import { isSafeStart } from "./start.js";

const SITE = "https://llamasweeper.com/#/game/zini-explorer";
const SIZES: readonly Size[] = [PRESETS.beginner, PRESETS.intermediate, PRESETS.expert];
const BITS = 5;

const LONGEST_SIDE_ON_SITE = 100;

/** 1 to 3 are the presets. Any other code is the width and then the height. */
function sizeOfCode(code: string): Size {
  if (/^[123]$/.test(code)) return SIZES[Number(code) - 1];
  if (!/^\d{2,12}$/.test(code)) throw damaged("link", `The link's b=${code.slice(0, 20)} is no board size.`);
  const cut = code.length >> 1;
  return { width: Number(code.slice(0, cut)), height: Number(code.slice(cut)) };
}

function readLink(code: string, characters: string): Layout {
  const { width, height } = sizeOfCode(code);
  checkSize({ width, height });
  const fault = (cause: string): Error => damaged("link", `The link's m= ${cause}.`);
  const stray = characters.search(/[^0-9a-v]/i);
  if (stray >= 0)
    throw fault(`has "${characters[stray]}" as character ${stray + 1}. Only 0-9 and a-v belong there`);
  const length = Math.ceil((width * height) / BITS);
  if (characters.length !== length)
    throw fault(`has ${characters.length} characters, and a ${width}x${height} board takes ${length}`);
  const digits = new Uint8Array(length);
  for (let at = 0; at < length; at++) digits[at] = Number.parseInt(characters[at], 2 ** BITS);
  const bits = unpackBits(digits, BITS);
  if (bits.subarray(width * height).includes(1)) throw fault("has a mine past the end of its board");
  return layoutOf({ width, height }, bits.slice(0, width * height));
}

function withStart(layout: Layout, written: string | undefined): Layout {
  if (written === undefined) return layout;
  const [, row, col] = /^(\d+)(?:,|%2c)(\d+)$/i.exec(written) ?? [];
  const start: Square = [Number(row), Number(col)];
  if (isSafeStart(layout, start)) return { ...layout, start };
  throw damaged("link", `The link's start=${written.slice(0, 20)} is no safe square of its board.`);
}

const KEYS: readonly RegExp[] = ["b", "m", "start"].map(
  (name) => new RegExp(`(?:^|[?#&;"'(<\`])${name}=([^&#"'\`)>\\]]*)`, "i"),
);

/** Every link in a text. A link is decoded, never opened. */
export function readLinks(text: string): Layout[] {
  if (!/\bb=/i.test(text)) return [];
  const layouts: Layout[] = [];
  for (const [word] of text.matchAll(/(?<!\S)\S*?b=\S*/gi)) {
    // A full stop or a comma at the end belongs to the sentence around the link.
    const [code, characters, start] = KEYS.map((key) => key.exec(word)?.[1].replace(/[.,;]$/, ""));
    if (code === undefined || (characters === undefined && !word.includes("?"))) continue;
    if (characters === undefined) throw damaged("link", "The link has b= but no m=, which holds the mines.");
    layouts.push(withStart(readLink(code, characters), start));
  }
  return layouts;
}

/** What to tell whoever wants a link to a board of this size, if the site would not open it. */
export function linkWarning({ width, height }: Size): Notice | null {
  if (Math.max(width, height) <= LONGEST_SIDE_ON_SITE) return null;
  const text = `LlamaSweeper rejects a link with a side over ${LONGEST_SIDE_ON_SITE}, and this board is ${width}x${height}. sweeplab still reads it.`;
  return notice("too-large-for-link", { width, height }, text, "For other programs, choose another format.");
}

export function writeLink({ width, height, mined, start }: Layout): string {
  const preset = SIZES.findIndex((size) => size.width === width && size.height === height);
  // A reader cuts the code in half, so the width is padded as well where the height is far longer.
  const across = String(width).padStart(String(height).length - 1, "0");
  const code = preset >= 0 ? preset + 1 : across + String(height).padStart(across.length, "0");
  let characters = "";
  for (let first = 0; first < mined.length; first += BITS) {
    let value = 0;
    for (let at = first; at < first + BITS; at++) value = 2 * value + (mined[at] ?? 0);
    characters += value.toString(32);
  }
  return `${SITE}?b=${code}&m=${characters}${start ? `&start=${start}` : ""}\n`;
}
