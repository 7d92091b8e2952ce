import { FILLS, type FillTrace, type FloodFill, traceFill } from "@sweeplab/core";
import type { Opening } from "@sweeplab/lab";
import { runFullScreen } from "../../screen/full-screen.js";
import { FillScreen, type ShownFill } from "./fill-screen.js";

/** Where only one fill is named, a user's own gets the built-in one that is most like it, and ours its opposite. */
function partnerOf(name: string, trace: FillTrace): FloodFill {
  if (name === "recursive" || trace.depthOf === "rim") return "stack";
  return "recursive";
}

export function builtInShown(name: FloodFill, { map, at }: Opening): ShownFill {
  return { name, trace: traceFill(FILLS[name], map, at) };
}

/** Animates two fills side by side. */
export function watch(opening: Opening, [first, second]: readonly ShownFill[]): Promise<void> {
  const other = second ?? builtInShown(partnerOf(first.name, first.trace), opening);
  return runFullScreen(new FillScreen(opening.map, [first, other]));
}
