// Checks a student's own program for the lab. It plants its own bombs, so each dialogue's layout is taken from its final
// map, and every screen and count before that is compared with what the engine does on the same layout.
import { type Notice, notice, OPEN_MINE } from "@sweeplab/core";
import { bombsOn } from "../causes/planting.js";
import { valueAt } from "../click.js";
import { HANG_SECONDS } from "../fault.js";
import type { Judged } from "./diagnose.js";
import { type Dialogue, dialogueOf, LAB_SQUARES, QUIT } from "./dialogue.js";
import { Examiner, nextSecond } from "./examiner.js";
import { findingOf, type ProgramFinding } from "./finding.js";
import { hiddenMap, playedOf } from "./played.js";
import { CROWDED, planRounds } from "./script.js";
import { readTranscript } from "./transcript.js";

export interface CheckLimits {
  /** How many seconds longer than usual a dialogue may take before it is a hang. */
  readonly timeout?: number;
  /** After the first round, no dialogue begins later than this. */
  readonly seconds?: number;
}

export interface ProgramReport {
  readonly dialogues: number;
  /** How many boards those had. */
  readonly boards: number;
  /** How many dialogues a right program plays if the time does not run out. */
  readonly plannedDialogues: number;
  /** Null if the program is right. */
  readonly fault: ProgramFinding | null;
  /** What is worth knowing about a right program. */
  readonly notes: readonly Notice[];
}

/** Enough for a C program to play every dialogue, on a machine that is not busy. */
const BUDGET_SECONDS = 8;

/** Plays to the end of the round that has the first fault, since the diagnosis needs more than one example. */
async function playRounds(examiner: Examiner, seconds: number): Promise<Judged | undefined> {
  const deadline = performance.now() + 1000 * seconds;
  let faulty: Judged | undefined;
  for (const [round, plans] of planRounds().entries()) {
    // Layouts that repeat may follow the clock. If they are still the same after one wait, they do not.
    if (round > 0 && examiner.hasRepeated && (examiner.hasVaried || round === 1)) await nextSecond();
    for (const plan of plans) {
      if (round > 0 && performance.now() > deadline) return faulty;
      const lastMap = examiner.all.at(-1)?.finalMap;
      const dialogue = plan(lastMap ? hiddenMap(lastMap) : null);
      const judged = await (examiner.all.length === 0 ? examiner.begin(dialogue) : examiner.play(dialogue));
      if (judged.fault !== null) faulty ??= judged;
      if (judged.run.stoppedFor === "hang") return faulty;
    }
    if (faulty) break;
  }
  return faulty;
}

/** The prompts may say anything, so the column is seen to be asked for only by the program's waiting for it. */
async function faultOfColumn(examiner: Examiner): Promise<ProgramFinding | null> {
  const input = `0\n${QUIT[0]}\n`;
  const run = await examiner.runBriefly(input, true);
  if (readTranscript(run.stdout).boards.length < 2) return null;
  return {
    kind: "no-column",
    text: `After the row ${QUIT[0]} it ends without asking for a column. The lab always asks for both.`,
    cause: { code: "wrong-ending", text: "The row is checked before the column has been read." },
    hint: null,
    input,
    isRepeatable: true,
  };
}

/** The lab's transcripts have no bad input, so what a program does with it fails nothing. */
async function notesOnBadInput(examiner: Examiner): Promise<Notice[]> {
  const notes: Notice[] = [];
  const dialogue = dialogueOf(1);
  const { finalMap } = playedOf(
    dialogue,
    await examiner.runBriefly(`${LAB_SQUARES + 1}\n-1\n${examiner.inputOf(dialogue)}`),
  );
  if (finalMap === null || bombsOn(finalMap).length !== dialogue.bombs) {
    const text = `It does not ask again when the number of bombs is not from 0 to ${LAB_SQUARES}.`;
    notes.push(notice("bad-bomb-count-taken", {}, text));
  }
  const cutOff = playedOf(dialogue, await examiner.runBriefly(`${dialogue.bombs}\n`));
  if (cutOff.finalMap === null || cutOff.transcript.boards.length !== 2)
    notes.push(notice("end-of-input-ignored", {}, "It does not end with the final map when its input ends."));
  return notes;
}

/** With one safe square on the board, a right program survives so many first clicks once in 10^10 checks. */
const FIRST_CLICKS = 5;

/** Every screen fits the final map if the bombs are planted after the first click. Only its luck gives that away. */
async function faultOfFirstSquare(examiner: Examiner): Promise<ProgramFinding | null> {
  const bombs = LAB_SQUARES - 1;
  const clicking = (col: number): Dialogue => dialogueOf(bombs, [[0, col]]);
  for (let col = 0; col < FIRST_CLICKS; col++) {
    const { finalMap } = await examiner.play(clicking(col), true);
    if (finalMap === null || valueAt(finalMap, [0, col]) === OPEN_MINE) return null;
  }
  return {
    kind: "wrong-bombs",
    text: `With ${bombs} bombs, its first square was the safe one ${FIRST_CLICKS} times running.`,
    cause: {
      code: "first-square-protected",
      text: "Bombs are kept off the first square, and in the lab it may hold one.",
    },
    hint: null,
    input: examiner.inputOf(clicking(0)),
    isRepeatable: true,
  };
}

export async function checkProgram(
  command: string,
  { timeout = HANG_SECONDS, seconds = BUDGET_SECONDS }: CheckLimits = {},
): Promise<ProgramReport> {
  const examiner = new Examiner(command, timeout);
  const faulty = await playRounds(examiner, seconds);
  const played = {
    dialogues: examiner.all.length,
    boards: examiner.all.reduce((sum, { transcript }) => sum + transcript.boards.length, 0),
    plannedDialogues: planRounds().flat().length,
  };
  const fault = faulty?.fault
    ? await findingOf(examiner, faulty, faulty.fault)
    : ((await faultOfColumn(examiner)) ?? (await faultOfFirstSquare(examiner)));
  if (fault !== null) return { ...played, fault, notes: [] };
  const notes = await notesOnBadInput(examiner);
  // The wait for a column took over a second, so a generator that follows the clock has moved on by now.
  if (!examiner.hasVaried) await examiner.play(CROWDED);
  if (!examiner.hasVaried) {
    const text = "It plants the same bombs on every run.";
    notes.push(
      notice(
        "same-layout-every-run",
        {},
        text,
        "In C, draw them with rand(), and call srand(time(NULL)) once at the start.",
      ),
    );
  }
  return { ...played, fault, notes };
}
