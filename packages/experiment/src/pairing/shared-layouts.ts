import { countOf, InputError, isInputError } from "@sweeplab/core";
import { LayoutSet } from "../plan/layout-set.js";
import type { PairingRequest } from "./request.js";
import type { StoredRun } from "./stored-run.js";

function refusal({ name: path, header }: StoredRun, finding: string, remedy: string): InputError {
  const { layouts } = header.spec;
  const own = layouts
    ? `${countOf(layouts.count, "layout")} from ${header.origin.layoutSource}`
    : "seeded layouts";
  const text = `${path} was played on ${own}, ${finding}`;
  return new InputError("other-layouts", { path, isSeeded: !layouts }, text, remedy);
}

/**
 * The layouts from files that a run was played on, if they are needed or were named. A run file holds only their digest,
 * so they are read again and checked against it. `willPlay` says whether any solver is to play them.
 */
export async function sharedLayouts(
  run: StoredRun,
  { layoutSource: named, readLayouts, needsBoards, games }: PairingRequest,
  willPlay: boolean,
): Promise<LayoutSet | undefined> {
  const { spec, origin } = run.header;
  const stored = spec.layouts;
  if (stored === undefined) {
    if (named !== undefined) throw refusal(run, "and not on any from files.", "Name no layouts.");
    return undefined;
  }
  const isNeeded = willPlay || (needsBoards && stored.mixed);
  if (!isNeeded && named === undefined) return undefined;
  // What came from stdin is not there a second time.
  const source = named ?? (origin.layoutSource === "-" ? undefined : origin.layoutSource);
  if (source === undefined || readLayouts === undefined)
    throw refusal(run, "which are not at hand.", "Play the solver on them with the command.");
  const layouts = new LayoutSet(source, games, Boolean(stored.ownStarts));
  try {
    await readLayouts(layouts);
  } catch (error) {
    if (named !== undefined || !isInputError(error)) throw error;
    throw refusal(run, `which cannot be read (${error.text})`, "Say where they are.");
  }
  if (layouts.describe().digest === stored.digest) return layouts;
  throw refusal(run, `and those in ${source} are not the same.`, "Say where they are.");
}
