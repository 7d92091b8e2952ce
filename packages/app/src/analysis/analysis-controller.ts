// A position that is edited and analysed, as state and actions.
//
// Several answers follow each edit. The odds come first, on a thread of their own, so they never wait for a search.
// Once they have shown that the position is possible, the best move and the chosen square's proof are asked for. The
// chances to win take longest, and follow the best move: that of the position, and then that of the chosen square.
import type { CountedAnalysis, Estimate, Explanation, Hint, Tries } from "@sweeplab/analysis";
import {
  type AnyPosition,
  hasCode,
  isValid,
  type Notice,
  noticeOf,
  type Size,
  type Square,
} from "@sweeplab/core";
import { analysisQuery } from "@sweeplab/formats";
import type { OpenedPosition } from "../open-file.js";
import type { Platform } from "../platform.js";
import { TaskRunner } from "../tasks/runner.js";
import { resized, type SquareValue, valueAt, without, withValue } from "./edits.js";
import { EXAMPLE } from "./example.js";

/** A position, with the notes and the screenshot of the file that it came from. */
export type Edited = Pick<OpenedPosition, "draft" | "notes" | "screenshot">;

function oddsIn({
  exact,
  complete,
  probabilities,
}: CountedAnalysis): Pick<Hint, "exact" | "complete" | "probabilities"> {
  return {
    exact,
    complete,
    probabilities: Float64Array.from(probabilities.flat(), (risk) => risk ?? Number.NaN),
  };
}

export class AnalysisController {
  edited: Edited = { draft: EXAMPLE, notes: [] };
  /** Whether the last change only went on with the one before, as in a stroke of the pointer. One undo takes back both. */
  continuesStroke = false;
  /** The square that the person has asked about. */
  chosen: Square | null = null;
  /** Until those of an edit have come, the last odds stand in, or every edit would flicker. */
  odds: Hint | null = null;
  analysis: CountedAnalysis | null = null;
  estimate: Estimate | null = null;
  /** The chance to win after the chosen square, beside that after the best move. */
  tries: Tries | null = null;
  explanation: Explanation | null = null;
  /** Why the position has no answers: mostly that it is impossible. */
  error: Notice | null = null;
  /** The position, once its odds have shown it to be possible. */
  private possible: AnyPosition | null = null;
  private readonly past: Edited[] = [];
  private readonly future: Edited[] = [];
  private readonly runners: Readonly<Record<"odds" | "search" | "proof" | "chances", TaskRunner>>;

  constructor(private readonly platform: Platform) {
    const runner = (): TaskRunner => new TaskRunner(platform.startThread);
    this.runners = { odds: runner(), search: runner(), proof: runner(), chances: runner() };
  }

  get position(): AnyPosition {
    return this.edited.draft;
  }

  /** The clues that make the position impossible. */
  get conflict(): readonly Square[] {
    return this.error && hasCode(this.error, "clues-conflict") ? this.error.data.clues : [];
  }

  /** Whether there is an explanation to wait for: the position is possible, and the chosen square is covered. */
  get canExplain(): boolean {
    return (
      this.possible !== null &&
      this.chosen !== null &&
      typeof valueAt(this.possible, this.chosen) !== "number"
    );
  }

  /** Whether there is a chance to win to wait for: the chosen square is a guess, and the mine total is known. */
  get canTry(): boolean {
    if (!this.canExplain || !this.chosen || this.position.mines === undefined) return false;
    const risk = this.odds?.probabilities[this.chosen[0] * this.position.width + this.chosen[1]];
    return risk !== 0 && risk !== 1;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Takes another position in place of this one. */
  load({ draft, notes = [], screenshot }: Partial<Edited> & Pick<Edited, "draft">): Promise<void> {
    this.chosen = null;
    return this.change({ draft, notes, screenshot });
  }

  /** Goes to a position that a link names. If that is one undo or redo away, as after Back, the history is kept. */
  follow(linked: AnyPosition): Promise<void> {
    const isLinked = (known?: Edited): boolean =>
      known !== undefined && analysisQuery(known.draft) === analysisQuery(linked);
    if (isLinked(this.edited)) return this.refresh();
    if (isLinked(this.past.at(-1))) return this.undo();
    return isLinked(this.future.at(-1)) ? this.redo() : this.load({ draft: linked });
  }

  /** Says whether that changed anything. Setting a square that may be misread confirms it. */
  setSquare(square: Square, value: SquareValue, continuesStroke = false): boolean {
    const { draft, notes, screenshot } = this.edited;
    const confirmed = screenshot && { ...screenshot, doubtful: without(screenshot.doubtful, square) };
    if (valueAt(draft, square) === value && confirmed?.doubtful.length === screenshot?.doubtful.length)
      return false;
    void this.change(
      { draft: withValue(draft, square, value), notes, screenshot: confirmed },
      continuesStroke,
    );
    return true;
  }

  toggleFlag(square: Square): void {
    this.setSquare(square, valueAt(this.edited.draft, square) === "flag" ? "covered" : "flag");
  }

  /** With undefined, the total is unknown. */
  setMines(mines: number | undefined): Promise<void> {
    return this.change({ ...this.edited, draft: { ...this.edited.draft, mines } });
  }

  resize(size: Size): Promise<void> {
    return this.load({ draft: resized(this.edited.draft, size) });
  }

  undo(): Promise<void> {
    return this.travel(this.past, this.future);
  }

  redo(): Promise<void> {
    return this.travel(this.future, this.past);
  }

  async choose(square: Square): Promise<void> {
    this.chosen = square;
    await Promise.all([this.explain(), this.measure()]);
  }

  /** Works out every answer anew. */
  async refresh(): Promise<void> {
    const { position, chosen, runners } = this;
    for (const runner of Object.values(runners)) runner.cancel();
    if (chosen && !isValid(this.edited.draft, ...chosen)) this.chosen = null;
    if (this.odds?.probabilities.length !== position.squares.length) this.odds = null;
    this.possible = this.analysis = this.estimate = this.tries = this.explanation = this.error = null;
    this.platform.onChange();
    const odds = await runners.odds.run("hint", position).catch((error) => this.fail(error));
    if (odds === null) return;
    this.odds = odds;
    this.possible = position;
    await Promise.all([this.explain(), this.search(position)]);
  }

  private change(next: Edited, continuesStroke = false): Promise<void> {
    if (!continuesStroke) this.past.push(this.edited);
    this.future.length = 0;
    this.edited = next;
    this.continuesStroke = continuesStroke;
    return this.refresh();
  }

  private async travel(from: Edited[], to: Edited[]): Promise<void> {
    const next = from.pop();
    if (next === undefined) return;
    to.push(this.edited);
    this.edited = next;
    this.continuesStroke = false;
    await this.refresh();
  }

  private async search(position: AnyPosition): Promise<void> {
    const analysis = await this.runners.search.run("analyze", position).catch((error) => this.fail(error));
    if (analysis === null) return;
    this.analysis = analysis;
    // The search counts for longer than the first odds did, so it may have exact ones where those were estimates.
    if (this.odds?.exact === false) this.odds = { ...this.odds, ...oddsIn(analysis) };
    this.platform.onChange();
    await this.measure();
  }

  /** The chances that are still wanted, one after the other. */
  private async measure(): Promise<void> {
    const { possible, chosen, analysis, runners, platform } = this;
    runners.chances.cancel();
    this.tries = null;
    if (!possible || !analysis) return;
    // Games keep a core busy, and would slow the odds of the next edit. So they wait until the edits pause.
    if (platform.pauseMs) await new Promise((resolve) => setTimeout(resolve, platform.pauseMs));
    if (analysis !== this.analysis || chosen !== this.chosen) return;
    const { exact, winChance, best } = analysis;
    try {
      const estimate =
        this.estimate ?? (await runners.chances.run("estimate", possible, { exact, winChance }));
      if (estimate === null) return;
      this.estimate = estimate;
      platform.onChange();
      if (!chosen || !this.canTry) return;
      this.tries =
        (await runners.chances.run("try", possible, { exact, winChance }, chosen, best)) ?? this.tries;
      platform.onChange();
    } catch (error) {
      this.fail(error);
    }
  }

  private async explain(): Promise<void> {
    const { possible, chosen, runners } = this;
    runners.proof.cancel();
    this.explanation = null;
    this.platform.onChange();
    if (!possible || !chosen || !this.canExplain) return;
    const explanation = await runners.proof
      .run("explain", possible, chosen)
      .catch((error) => this.fail(error));
    if (explanation === null) return;
    this.explanation = explanation;
    this.platform.onChange();
  }

  private fail(error: unknown): null {
    this.error = noticeOf(error);
    this.odds = null;
    this.platform.onChange();
    return null;
  }
}
