import { setTimeout as sleep } from "node:timers/promises";
import type { Judged } from "./diagnose.js";
import { type Dialogue, inputOf, LAB_SQUARES, type Separator } from "./dialogue.js";
import { checkStarted } from "./ending.js";
import { judge } from "./judge.js";
import { playedOf, screensOf } from "./played.js";
import { type Run, runProgram } from "./run-program.js";
import { COUNTING } from "./script.js";
import { type CountPlace, findCountPlace } from "./stated-count.js";

/** Presses of Enter, for a program that waits for a key before it closes. */
const KEYS = "\n\n\n";
/** A run whose hanging decides nothing gets this long, beyond twice what the program has needed so far. */
const BRIEF_SECONDS = 1;
/** C's clock may lag ours by a tick. */
const CLOCK_LAG_MS = 20;
/** With fewer bombs than this, or fewer safe squares, two layouts may well be the same by chance. */
const TELLING_BOMBS = 5;

export function nextSecond(): Promise<void> {
  return sleep(1000 - (Date.now() % 1000) + CLOCK_LAG_MS);
}

/** Plays dialogues with one program, and keeps what they have shown. */
export class Examiner {
  readonly all: Judged[] = [];
  /** Whether it has planted the same layout twice, and whether it has planted two for one number of bombs. */
  hasRepeated = false;
  hasVaried = false;
  /** The lab asks for the row and the column in turn, but a program may take both from one line. */
  private separator: Separator = "\n";
  private readonly layouts = new Map<number, string>();
  private countPlace: CountPlace | null = null;
  /** The most seconds that it has needed for starting or for a click. Some programs start slowly, and some pause. */
  private pace: number | null = null;

  constructor(
    private readonly command: string,
    private readonly timeoutSeconds: number,
  ) {}

  inputOf(dialogue: Dialogue): string {
    return inputOf(dialogue, this.separator);
  }

  /** Plays the first dialogue. A program that crashes on a row alone gets each square on one line, if that helps. */
  async begin(dialogue: Dialogue): Promise<Judged> {
    const first = await this.play(dialogue);
    if (first.fault?.kind !== "crash") return first;
    const run = await this.runBriefly(inputOf(dialogue, " "));
    if (judge(playedOf(dialogue, run), null) !== null) return first;
    this.separator = " ";
    this.all.pop();
    return this.play(dialogue);
  }

  /** `isBrief` gives up on a hang sooner, where the verdict does not rest on it. */
  async play(dialogue: Dialogue, isBrief = false): Promise<Judged> {
    const steps = 1 + dialogue.clicks.length;
    const usual = steps * (this.pace ?? this.timeoutSeconds);
    const limit = isBrief ? BRIEF_SECONDS + 2 * usual : this.timeoutSeconds + usual;
    const run = await runProgram(this.command, this.inputOf(dialogue) + KEYS, limit);
    if (this.all.length === 0) checkStarted(this.command, run);
    if (run.stoppedFor === null) this.pace = Math.max(this.pace ?? 0, run.seconds / steps);
    const played = playedOf(dialogue, run);
    if (dialogue === COUNTING) this.countPlace = findCountPlace(played.transcript);
    const judged = {
      ...played,
      screens: screensOf(played, this.countPlace),
      fault: judge(played, this.countPlace),
    };
    this.all.push(judged);
    this.noteLayout(judged);
    return judged;
  }

  /** A brief run with input that is no whole dialogue. */
  runBriefly(typed: string, staysOpen = false): Promise<Run> {
    const input = typed + (staysOpen ? "" : KEYS);
    return runProgram(this.command, input, BRIEF_SECONDS + 2 * (this.pace ?? 0), staysOpen);
  }

  private noteLayout({ dialogue: { bombs }, finalMap }: Judged): void {
    if (finalMap === null || Math.min(bombs, LAB_SQUARES - bombs) < TELLING_BOMBS) return;
    const layout = String(finalMap.squares);
    const earlier = this.layouts.get(bombs);
    if (earlier === layout) this.hasRepeated = true;
    else if (earlier !== undefined) this.hasVaried = true;
    this.layouts.set(bombs, layout);
  }
}
