// A dialogue as it went, with its boards read as maps.
import { HIDDEN_MINE, labSign, type MineMap, OPEN_EMPTY, type Square } from "@sweeplab/core";
import { type Click, valueAt } from "../click.js";
import { type Dialogue, LAB_SIZE } from "./dialogue.js";
import type { Run } from "./run-program.js";
import { type CountPlace, statedCount } from "./stated-count.js";
import { readTranscript, type Transcript } from "./transcript.js";

export const HIDDEN_SIGN: string = labSign(HIDDEN_MINE);
/** The value of each sign of an open square. */
export const OPEN_VALUES: ReadonlyMap<string, number> = new Map(
  Array.from({ length: OPEN_EMPTY }, (_, at) => [labSign(at + 1), at + 1]),
);

export interface Played {
  readonly dialogue: Dialogue;
  readonly run: Run;
  readonly transcript: Transcript;
  /** The last of two boards or more, if all of it is uncovered. Its numbers are the program's own. */
  readonly finalMap: MineMap | null;
}

export function playedOf(dialogue: Dialogue, run: Run): Played {
  const transcript = readTranscript(run.stdout);
  const { boards } = transcript;
  const signs = [...(boards.at(-1) ?? []).join("")];
  const isWhole = boards.length >= 2 && signs.every((sign) => OPEN_VALUES.has(sign));
  const squares = Int8Array.from(signs, (sign) => OPEN_VALUES.get(sign) ?? 0);
  return { dialogue, run, transcript, finalMap: isWhole ? { ...LAB_SIZE, squares } : null };
}

/** An uncovered map, hidden again. */
export function hiddenMap(map: MineMap): MineMap {
  return { ...map, squares: map.squares.map((value) => -(value % OPEN_EMPTY)) };
}

export interface Screens {
  readonly clicks: readonly Click[];
  /** The click that should have had a screen next, where the final map came in its place. */
  readonly unanswered: { readonly before: MineMap; readonly square: Square } | null;
}

/** Each click's screen, up to the exit or a bomb. The final map tells what lies under the hidden squares. */
export function screensOf(
  { dialogue, transcript, finalMap }: Played,
  countPlace: CountPlace | null,
): Screens {
  const clicks: Click[] = [];
  if (finalMap === null) return { clicks, unanswered: null };
  const hidden = hiddenMap(finalMap);
  const screens = transcript.boards.slice(1, -1);
  let before = hidden;
  for (const [nth, square] of dialogue.clicks.entries()) {
    if (nth === screens.length) return { clicks, unanswered: { before, square } };
    const squares = Int8Array.from(
      screens[nth].join(""),
      (sign, at) => OPEN_VALUES.get(sign) ?? hidden.squares[at],
    );
    const after = { ...LAB_SIZE, squares };
    clicks.push({ before, square, after, count: statedCount(transcript, nth + 1, countPlace) });
    if (valueAt(hidden, square) === HIDDEN_MINE) break;
    before = after;
  }
  return { clicks, unanswered: null };
}
