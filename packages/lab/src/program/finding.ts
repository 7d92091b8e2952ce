// A program's first fault, with all that a student needs to see it again.
import { type Finding, signRows } from "../fault.js";
import { diagnose, hintFor, type Judged } from "./diagnose.js";
import { cutAfter, LAB_SQUARES } from "./dialogue.js";
import { BAD_ENDINGS } from "./ending.js";
import { type Examiner, nextSecond } from "./examiner.js";
import type { DialogueFault } from "./judge.js";

export interface ProgramFinding extends Finding {
  /** What to type. */
  readonly input: string;
  /** Whether that input is known to meet the same layout on every run. */
  readonly isRepeatable: boolean;
  readonly finalMap?: readonly string[];
}

/** Enough for a board and the lines around it, or for the start and the end of an exception's trace. */
const LINES_SHOWN = 14;
const LONGEST_LINE = 200;

/** What it said on stderr, or else the last that it said on stdout. */
function lastWords({ run }: Judged): string[] {
  const isStderr = run.stderr.trim() !== "";
  const lines = (isStderr ? run.stderr : run.stdout).split(/\r?\n/).filter((line) => line.trim() !== "");
  if (!isStderr || lines.length <= LINES_SHOWN) return lines.slice(-LINES_SHOWN);
  return [...lines.slice(0, LINES_SHOWN / 2), "...", ...lines.slice(-LINES_SHOWN / 2)];
}

/** A crash or a hang loses what was not yet flushed, so the click is found by playing ever longer beginnings. */
async function shortest(examiner: Examiner, faulty: Judged): Promise<Judged> {
  for (let clicks = 0; clicks < faulty.dialogue.clicks.length; clicks++) {
    const shorter = await examiner.play(cutAfter(faulty.dialogue, clicks), true);
    if (shorter.fault?.kind === faulty.fault?.kind) return shorter;
  }
  return faulty;
}

/** Whether the dialogue goes the same way in another second, when a generator that is seeded by the clock has moved on. */
async function repeats(examiner: Examiner, faulty: Judged): Promise<boolean> {
  const { dialogue, finalMap } = faulty;
  if (dialogue.bombs === 0 || dialogue.bombs === LAB_SQUARES) return true;
  if (examiner.hasVaried) return false;
  await nextSecond();
  // Without a final map there is nothing to compare, so a dialogue that had one stands in.
  const known = finalMap ? faulty : examiner.all.find((other) => other.finalMap && other.dialogue.bombs > 0);
  if (!known?.finalMap) return false;
  const again = await examiner.play(known.dialogue, true);
  return String(again.finalMap?.squares) === String(known.finalMap.squares);
}

export async function findingOf(
  examiner: Examiner,
  first: Judged,
  fault: DialogueFault,
): Promise<ProgramFinding> {
  const cause = diagnose(first, examiner.all);
  const isEnding = BAD_ENDINGS.includes(fault.kind);
  const faulty = isEnding ? await shortest(examiner, first) : first;
  const isRepeatable = await repeats(examiner, faulty);
  const { clicks, printed, ...seen } = fault;
  // On another layout it may take another click to show the fault, so then all of them are kept.
  const dialogue = isRepeatable && clicks !== undefined ? cutAfter(faulty.dialogue, clicks) : faulty.dialogue;
  const needsSpare = isEnding || fault.kind === "went-on";
  const lines = printed ?? (isEnding || fault.kind === "no-board" ? lastWords(faulty) : []);
  return {
    ...seen,
    cause,
    hint: cause === null ? hintFor(fault.kind, dialogue) : null,
    input: examiner.inputOf(needsSpare ? dialogue : { ...dialogue, spare: [] }),
    isRepeatable,
    finalMap: faulty.finalMap && !isEnding ? signRows(faulty.finalMap) : undefined,
    printed: lines.length > 0 ? lines.map((line) => line.slice(0, LONGEST_LINE)) : undefined,
  };
}
