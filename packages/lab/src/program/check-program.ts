// Checks a student's own program for the lab. It plants its own bombs, so each dialogue's layout is taken from its final
// map, and every screen and count before that is compared with what the engine does on the same layout.
import { type Notice, notice } from "@sweeplab/core";
import { bombsOn } from "../causes/planting.js";
import { HANG_SECONDS } from "../fault.js";
import type { Judged } from "./diagnose.js";
import { dialogueOf, inputOf, LAB_SQUARES, numbersOf, QUIT } from "./dialogue.js";
import { Examiner, nextSecond } from "./examiner.js";
import { findingOf, type ProgramFinding } from "./finding.js";
import { hiddenMap, playedOf } from "./played.js";
import { CROWDED, planRounds } from "./script.js";
import { readTranscript } from "./transcript.js";

export interface ProgramReport {
  readonly dialogues: number;
  /** How many boards those had. */
  readonly boards: number;
  /** Null if the program is right. */
  readonly fault: ProgramFinding | null;
  /** What is worth knowing about a right program. */
  readonly notes: readonly Notice[];
}

/** After the first round, no dialogue begins later than this. A C program has played them all by then. */
const BUDGET_SECONDS = 8;

/** Plays to the end of the round that has the first fault, since the diagnosis needs more than one example. */
async function playRounds(examiner: Examiner): Promise<Judged | undefined> {
  const deadline = performance.now() + 1000 * BUDGET_SECONDS;
  let faulty: Judged | undefined;
  for (const [round, plans] of planRounds().entries()) {
    // Layouts that repeat may follow the clock. If they are still the same after one wait, they do not.
    if (round > 0 && examiner.hasRepeated && (examiner.hasVaried || round === 1)) await nextSecond();
    for (const plan of plans) {
      if (round > 0 && performance.now() > deadline) return faulty;
      const lastMap = examiner.all.at(-1)?.finalMap;
      const judged = await examiner.play(plan(lastMap ? hiddenMap(lastMap) : null));
      if (judged.fault !== null) faulty ??= judged;
      if (judged.run.stoppedFor === "hang") return faulty;
    }
    if (faulty) break;
  }
  return faulty;
}

/** The prompts may say anything, so the column is seen to be asked for only by the program's waiting for it. */
async function faultOfColumn(examiner: Examiner): Promise<ProgramFinding | null> {
  const numbers = [0, QUIT[0]];
  const run = await examiner.runBriefly(numbers, true);
  if (readTranscript(run.stdout).boards.length < 2) return null;
  return {
    kind: "no-column",
    text: `After the row ${QUIT[0]} it ends without asking for a column. The lab always asks for both.`,
    cause: { code: "wrong-ending", text: "The row is checked before the column has been read." },
    hint: null,
    input: inputOf(numbers),
    isRepeatable: true,
  };
}

/** The lab's transcripts have no bad input, so what a program does with it fails nothing. */
async function notesOnBadInput(examiner: Examiner): Promise<Notice[]> {
  const notes: Notice[] = [];
  const dialogue = dialogueOf(1);
  const { finalMap } = playedOf(
    dialogue,
    await examiner.runBriefly([LAB_SQUARES + 1, -1, ...numbersOf(dialogue)]),
  );
  if (finalMap === null || bombsOn(finalMap).length !== dialogue.bombs) {
    const text = `It does not ask again when the number of bombs is not from 0 to ${LAB_SQUARES}.`;
    notes.push(notice("bad-bomb-count-taken", {}, text));
  }
  const cutOff = playedOf(dialogue, await examiner.runBriefly([dialogue.bombs]));
  if (cutOff.finalMap === null || cutOff.transcript.boards.length !== 2)
    notes.push(notice("end-of-input-ignored", {}, "It does not end with the final map when its input ends."));
  return notes;
}

/** `timeoutSeconds` is how much longer than usual a dialogue may take before it is a hang. */
export async function checkProgram(
  command: string,
  timeoutSeconds: number = HANG_SECONDS,
): Promise<ProgramReport> {
  const examiner = new Examiner(command, timeoutSeconds);
  const faulty = await playRounds(examiner);
  const played = {
    dialogues: examiner.all.length,
    boards: examiner.all.reduce((sum, { transcript }) => sum + transcript.boards.length, 0),
  };
  const fault = faulty?.fault
    ? await findingOf(examiner, faulty, faulty.fault)
    : await faultOfColumn(examiner);
  if (fault !== null) return { ...played, fault, notes: [] };
  const notes = await notesOnBadInput(examiner);
  // The wait for a column took over a second, so a generator that follows the clock has moved on by now.
  if (!examiner.hasVaried) await examiner.play(CROWDED);
  if (!examiner.hasVaried) {
    const text = "It plants the same bombs on every run.";
    notes.push(notice("same-layout-every-run", {}, text, "In C, call srand(time(NULL)) once at the start."));
  }
  return { ...played, fault, notes };
}
