import { isFile } from "@sweeplab/arena/processes";
import {
  checkSquare,
  FLOOD_FILLS,
  generateLayout,
  HIDDEN_EMPTY,
  type Layout,
  mapFromLayout,
  openAt,
  type Square,
  squareOf,
} from "@sweeplab/core";
import type { Opening } from "@sweeplab/lab";
import * as z from "zod";
import { EXIT } from "../../exit.js";
import { readLayoutFile } from "../../input.js";
import { note, print, printPieces } from "../../output.js";
import {
  BOARD_FLAGS,
  dealFor,
  isOn,
  type RequestOf,
  readRequest,
  refuseFlags,
  SEEDED,
  square,
  timeout,
  usageError,
  wholeNumber,
} from "../../request.js";
import { hasFullScreen } from "../../screen/process.js";
import { describe, toJson } from "./describe.js";
import { describeCheck } from "./describe-check.js";
import { isBuiltIn, type MeasuredFill, measureBuiltIn, measureOwn } from "./measure.js";

const FLAGS = {
  ...BOARD_FLAGS,
  at: square,
  fill: z.array(z.string()).optional(),
  timeout,
  game: wholeNumber(),
  watch: isOn,
  json: isOn,
};

const BOARD_KEYS = [...SEEDED, "firstClick", "start", "at", "game"] as const;

/** A seeded board has an opening at the square, unless the flags deal it otherwise. */
async function setUp(
  path: string | undefined,
  request: RequestOf<typeof FLAGS>,
): Promise<{ layout: Layout; at: Square }> {
  const { at = request.start, firstClick = "opening", start = at, game } = request;
  if (path === undefined) {
    const deal = dealFor({ ...request, firstClick, start });
    return { layout: generateLayout(deal.board, { ...deal, game }), at: at ?? deal.start };
  }
  refuseFlags(request, [...SEEDED, "firstClick"], "a layout file");
  const layout = await readLayoutFile(path, game);
  const empty = at ? 0 : mapFromLayout(layout).squares.indexOf(HIDDEN_EMPTY);
  if (empty < 0)
    throw usageError("This board has no empty square for a fill to spread from. Name a square with --at.");
  return { layout, at: at ?? squareOf(layout, empty) };
}

/** A built-in fill's name in any letter case, or else a file. */
function readFillName(given: string): string {
  const name = given.trim().toLowerCase();
  if (isBuiltIn(name)) return name;
  if (isFile(given)) return given;
  const choices = `one of ${FLOOD_FILLS.join(", ")}, or a module with your own openAt`;
  throw usageError(`--fill must be ${choices}. There is no file ${JSON.stringify(given)}.`);
}

function printChecks(own: readonly MeasuredFill[], { map }: Opening): Promise<void> {
  return print(
    own.flatMap(({ name, report }) => (report ? describeCheck(name, report, map) : [])).join("\n"),
  );
}

/** Where no board was asked for, a user's only fill is shown on the board of its fault. */
async function watchFills(
  names: readonly string[],
  own: readonly MeasuredFill[],
  asked: Opening,
  isBoardNamed: boolean,
): Promise<void> {
  const { builtInShown, watch } = await import("./watch.js");
  const fault = own.length === 1 && !isBoardNamed ? own[0].report?.fault : null;
  const opening = fault ?? asked;
  const shown = names.flatMap((name) => {
    if (isBuiltIn(name)) return [builtInShown(name, opening)];
    const trace = fault ? fault.trace : own.find((each) => each.name === name)?.trace();
    return trace ? [{ name: fault ? `${name} (faulty)` : name, trace }] : [];
  });
  if (shown.length === names.length) await watch(opening, shown);
  else note("A fill that hangs or dies cannot be watched.");
}

async function printFills(
  names: readonly string[],
  own: readonly MeasuredFill[],
  asked: Opening & { layout: Layout },
  asJson = false,
): Promise<void> {
  if (!asJson) await printChecks(own, asked);
  // A wrong fill's order and time would say nothing, so in text its fault stands alone.
  const compared = asJson ? own : own.filter(({ report }) => !report?.fault);
  if (own.length > 0 && compared.length === 0) return;
  const builtIn = names.some(isBuiltIn) ? names.filter(isBuiltIn) : FLOOD_FILLS;
  const fills = [...compared, ...builtIn.map((name) => measureBuiltIn(name, asked))];
  const comparison = { ...asked, opened: openAt(mapFromLayout(asked.layout), ...asked.at), fills };
  if (asJson) return printPieces(toJson(comparison));
  return print(`${own.length > 0 ? "\n" : ""}${describe(comparison)}`);
}

export async function fill(path: string | undefined, flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  if (request.watch) refuseFlags(request, ["json"], "--watch");
  const named = [...new Set(request.fill?.map(readFillName))];
  const files = named.filter((name) => !isBuiltIn(name));
  if (files.length === 0) refuseFlags(request, ["timeout"], "the built-in fills alone");
  const isWatched = request.watch && hasFullScreen();
  if (isWatched && named.length > 2)
    throw usageError("--watch shows two fills side by side. Give --fill once or twice.");
  const { layout, at } = await setUp(path, request);
  checkSquare(layout, ...at);
  if (layout.mined[at[0] * layout.width + at[1]])
    throw usageError(`The square ${at} holds a mine, so nothing spreads from it. Choose another with --at.`);
  const opening = { map: mapFromLayout(layout), at };

  const own: MeasuredFill[] = [];
  const options = { timeoutSeconds: request.timeout, needsOrder: isWatched || request.json };
  for (const file of files) own.push(await measureOwn(file, opening, options));
  const isWrong = own.some(({ report }) => report?.fault);
  if (isWatched) {
    const isBoardNamed = path !== undefined || BOARD_KEYS.some((key) => request[key] !== undefined);
    // The full screen covers this while it runs, and leaves it to be read afterwards.
    await printChecks(own, opening);
    await watchFills(named.length > 0 ? named : ["recursive"], own, opening, isBoardNamed);
  } else {
    if (request.watch) note("--watch needs a terminal, so the figures are printed.");
    await printFills(named, own, { ...opening, layout }, request.json);
  }
  if (isWrong) process.exitCode ||= EXIT.failed;
}
