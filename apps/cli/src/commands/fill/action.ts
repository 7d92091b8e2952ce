import {
  checkSquare,
  FILLS,
  FLOOD_FILLS,
  generateLayout,
  HIDDEN_EMPTY,
  type Layout,
  mapFromLayout,
  type Square,
  squareOf,
  traceFill,
} from "@sweeplab/core";
import * as z from "zod";
import { readLayoutFile } from "../../input.js";
import { note, print, printPieces } from "../../output.js";
import {
  BOARD_FLAGS,
  choice,
  dealFor,
  isOn,
  type RequestOf,
  readRequest,
  refuseFlags,
  SEEDED,
  square,
  usageError,
  wholeNumber,
} from "../../request.js";
import { hasFullScreen } from "../../screen/process.js";
import { describe, toJson } from "./describe.js";
import { timeFills } from "./timing.js";

const FLAGS = {
  ...BOARD_FLAGS,
  at: square,
  fill: z.array(choice(FLOOD_FILLS).unwrap()).optional(),
  game: wholeNumber(),
  watch: isOn,
  json: isOn,
};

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

export async function fill(path: string | undefined, flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  if (request.watch) refuseFlags(request, ["json"], "--watch");
  const { layout, at } = await setUp(path, request);
  checkSquare(layout, ...at);
  if (layout.mined[at[0] * layout.width + at[1]])
    throw usageError(`The square ${at} holds a mine, so nothing spreads from it. Choose another with --at.`);
  const map = mapFromLayout(layout);
  const names = [...new Set(request.fill ?? FLOOD_FILLS)];
  if (request.watch && hasFullScreen()) {
    const { runFullScreen } = await import("../../screen/full-screen.js");
    const { FillScreen } = await import("./fill-screen.js");
    if (request.fill && names.length > 2)
      throw usageError("--watch shows two fills side by side. Give --fill once or twice.");
    const shown = [...new Set([...names, ...FLOOD_FILLS])].slice(0, 2);
    const fills = shown.map((name) => ({ name, trace: traceFill(FILLS[name], map, at) }));
    return runFullScreen(new FillScreen(map, fills));
  }
  if (request.watch) note("--watch needs a terminal, so the figures are printed.");
  // Timing comes first, since a fill that has met a traced board is compiled for that too.
  const timed = timeFills(names, map, at);
  return request.json ? printPieces(toJson(map, at, timed)) : print(describe(layout, map, at, timed));
}
