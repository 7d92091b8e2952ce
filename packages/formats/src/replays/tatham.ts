// The game IDs and saves of Simon Tatham's Mines.
import { fromHex } from "@exodus/bytes/hex.js";
import { sha1 } from "@noble/hashes/legacy.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import {
  type Action,
  type Click,
  checkSize,
  InputError,
  isValid,
  type Layout,
  layoutOf,
  type Recording,
  type Size,
} from "@sweeplab/core";
import { unpackBits } from "../byte-reader.js";
import { damaged } from "../refusals.js";

const ACTIONS: Readonly<Record<string, Action>> = { O: "open", F: "flag", C: "chord" };
/** The size and options, and then a random seed after "#", or a description after ":". An example is `3x2:m84`. */
const ID =
  /(?<![\w.])(\d{1,9})x(\d{1,9})(?:n\d+%?)?a?(?:X\d+Y\d+)?(#\d{5,}|:(?:r\d+,\w,[\da-f]+|(?:\d+,\d+,)?[mu]?[\da-f]+))(?![\w,])/gi;

function refuseUnplayed(what: string): never {
  const text = `This is ${what} of Simon Tatham's Mines, which holds no layout: that depends on the first click.`;
  const remedy = "Open a square there, and then copy the game ID or save the game.";
  throw new InputError("game-not-started", {}, text, remedy);
}

/** XORs some bytes with the SHA-1 digests of a key followed by "0", "1" and so on. */
function unmask(bytes: Uint8Array, key: Uint8Array): void {
  const keyed = sha1.create().update(key);
  for (let first = 0, nth = 0; first < bytes.length; first += sha1.outputLen, nth++) {
    const counter = utf8ToBytes(String(nth));
    const digest = keyed.clone().update(counter).digest();
    for (let at = first; at < Math.min(first + digest.length, bytes.length); at++)
      bytes[at] ^= digest[at - first];
  }
}

function readLayout(size: Size, isMasked: boolean, hex: string): Layout {
  const squares = size.width * size.height;
  const digits = Math.ceil(squares / 4);
  if (hex.length !== digits)
    throw damaged("tatham", `The game ID has ${hex.length} hex digits, and its board takes ${digits}.`);
  const bytes = fromHex(hex.length % 2 ? `${hex}0` : hex);
  if (isMasked) {
    const [front, back] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
    unmask(back, front);
    bytes[bytes.length - 1] &= 0xff << (8 * bytes.length - squares);
    unmask(front, back);
  }
  return layoutOf(size, unpackBits(bytes, 8).slice(0, squares));
}

function clickOf(size: Size, move: string): Click {
  const [, letter, col, row] = /^([OFC])(\d+),(\d+)$/i.exec(move) ?? [];
  if (isValid(size, Number(row), Number(col)))
    return [ACTIONS[letter.toUpperCase()], Number(row), Number(col)];
  throw damaged("tatham", `The game's move ${JSON.stringify(move.slice(0, 20))} is not on its board.`);
}

function readDescription(size: Size, description: string): Recording {
  checkSize(size);
  if (/^r/i.test(description)) refuseUnplayed("an unstarted game");
  const [, click, mask, hex] = /^(?:(\d+,\d+),)?([mu]?)([\da-f]*)$/i.exec(description) ?? [];
  if (hex === undefined)
    throw damaged("tatham", "The game's description is damaged: it should end in hex digits.");
  const layout = readLayout(size, /m/i.test(mask), hex);
  return {
    layout,
    rules: "classic",
    clicks: click ? [clickOf(size, `O${click}`)] : [],
    times: null,
    seconds: null,
  };
}

/** Null for text that is no save. A save has one `KEY:LENGTH:VALUE` on each line. */
export function readTathamSave(text: string): Recording | null {
  if (!/^[ \t]*SAVEFILE:/im.test(text)) return null;
  const fields = Array.from(text.matchAll(/^[ \t]*(\w{1,8}) *:(\d+):(.*)/gm), ([, key, length, value]) => {
    if (value.length < Number(length)) throw damaged("tatham", `The save is cut off in its ${key} line.`);
    return { key: key.toUpperCase(), value: value.slice(0, Number(length)) };
  });
  const field = (name: string): string | undefined => fields.find(({ key }) => key === name)?.value;
  const game = field("GAME")?.slice(0, 40) ?? "";
  if (game.toLowerCase() !== "mines")
    throw new InputError("no-board", {}, `This save is of ${JSON.stringify(game)}, and not of Mines.`);
  const [, width, height] = /^(\d+)x(\d+)/i.exec(field("CPARAMS") ?? "") ?? [];
  const moves = fields.filter(({ key }) => ["MOVE", "SOLVE", "RESTART"].includes(key));
  const movesNotUndone = Number(field("STATEPOS")) - 1;
  if (width === undefined || !(movesNotUndone <= moves.length))
    throw damaged("tatham", "The save is cut off: some of its lines are missing.");
  const size = { width: Number(width), height: Number(height) };
  const begun = readDescription(size, field("DESC") ?? "");
  // With a private description, the first click is among the moves.
  let clicks = field("PRIVDESC") === undefined ? [...begun.clicks] : [];
  for (const { key, value } of moves.slice(0, Math.max(movesNotUndone, 0))) {
    if (key === "SOLVE") break;
    if (key === "RESTART") clicks = [...begun.clicks];
    else for (const move of value.split(";")) clicks.push(clickOf(size, move));
  }
  const seconds = Number(field("TIME"));
  return { ...begun, clicks, seconds: seconds >= 0 ? seconds : null };
}

/** Every ID in a text, alone or in a link, each as a game with its first click. */
export function readTathamIds(text: string): Recording[] {
  if (!/\dx\d[^\s]{0,30}[:#%]/i.test(text)) return [];
  const plain = text.replace(/%(3a|2c|23)/gi, decodeURIComponent);
  return [...plain.matchAll(ID)].flatMap(([, width, height, rest]) => {
    if (rest.startsWith("#")) refuseUnplayed("a random seed");
    const size = { width: Number(width), height: Number(height) };
    // A title such as "9x9:10" has a mine total there.
    const isTitle = /^:\d{1,4}$/.test(rest) && rest.length - 1 !== Math.ceil((size.width * size.height) / 4);
    return isTitle ? [] : readDescription(size, rest.slice(1));
  });
}
