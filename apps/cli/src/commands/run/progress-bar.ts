import { withCommas } from "@sweeplab/core";
import type { Progress } from "@sweeplab/experiment";
import { duration, percent } from "@sweeplab/report";
import { SingleBar } from "cli-progress";

/** Until then the threads are warming up, and the pace says little. */
const SETTLED_MS = 1000;

/** The running win rates and the time left, on stderr, which must be a terminal. */
export class ProgressBar {
  private readonly bar = new SingleBar({
    format: "{bar} {percentage}%  {played} games  won {rates}  {left}",
    barsize: 20,
    barCompleteChar: "#",
    barIncompleteChar: "-",
    clearOnComplete: true,
    // Lines are cut to the window, so that the terminal's own wrapping is never switched off.
    linewrap: true,
  });
  private first: { readonly played: number; readonly at: number } | null = null;

  readonly update = ({ played, planned, wins }: Pick<Progress, "played" | "planned" | "wins">): void => {
    if (this.first === null) this.bar.start(planned, played, { played, rates: "", left: "" });
    // A resumed run's pace is that of the games played since.
    this.first ??= { played, at: performance.now() };
    const spent = performance.now() - this.first.at;
    const seconds = ((planned - played) * spent) / (played - this.first.played) / 1000;
    this.bar.setTotal(planned);
    this.bar.update(played, {
      played: withCommas(played),
      rates: played === 0 ? "-" : wins.map((count) => percent(count / played)).join(" "),
      left: spent > SETTLED_MS && Number.isFinite(seconds) ? `${duration(Math.max(1, seconds))} left` : "",
    });
  };

  stop(): void {
    this.bar.stop();
  }
}
