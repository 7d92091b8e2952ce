import { availableParallelism } from "node:os";
import {
  type GameRow,
  type GameSource,
  type Refusal,
  reviewEach,
  rowOf,
  summarize,
  TaskRunner,
} from "@sweeplab/app";
import { EXIT } from "../../exit.js";
import { note, print, wordsOf } from "../../output.js";
import { STDOUT } from "../../output-file.js";
import { startWorker, useThisThread } from "../play/terminal-app.js";
import { ProgressBar } from "../run/progress-bar.js";
import { gamesText, writeReports } from "./reports.js";

export interface ManyRequest {
  readonly json?: boolean;
  readonly csv?: string;
  readonly html?: string;
  readonly effort?: number;
  readonly workers?: number;
}

/** A thread takes as long to warm up as a few games do. */
const FEWEST_FOR_THREAD = 4;

/** Reviews each game, and tells of them all. The JSON is printed as it comes, since it is too long to hold. */
export async function reviewMany(sources: readonly GameSource[], request: ManyRequest): Promise<void> {
  const { json, csv, html, effort, workers = availableParallelism() } = request;
  const threads = Math.min(workers, Math.ceil(sources.length / FEWEST_FOR_THREAD));
  const runners = Array.from(
    { length: threads },
    () => new TaskRunner(threads > 1 ? startWorker : useThisThread),
  );
  const bar = process.stderr.isTTY && !(json && process.stdout.isTTY) ? new ProgressBar() : null;
  const rows: GameRow[] = [];
  const refused: Refusal[] = [];
  let wins = 0;
  const showProgress = (): void =>
    bar?.update({ played: rows.length, planned: sources.length - refused.length, wins: [wins] });
  if (json) await print('{"games":[');
  showProgress();
  for await (const result of reviewEach(sources, runners, effort)) {
    if ("error" in result) refused.push({ file: result.source.name, error: wordsOf(result.error) });
    else {
      const row = rowOf(result.source, result.game);
      const { file, date, aids, outcome } = row;
      if (json)
        await print(
          `${rows.length > 0 ? "," : ""}${JSON.stringify({ file, ...result.game.review, date, aids })}`,
        );
      rows.push(row);
      wins += Number(outcome === "won");
    }
    showProgress();
  }
  bar?.stop();
  const isPrinted = !json && csv !== STDOUT && html !== STDOUT;
  if (json) await print(`],${JSON.stringify({ summary: summarize(rows), refused }).slice(1)}\n`);
  if (isPrinted) await print(gamesText(rows, refused));
  else for (const { file, error } of refused) note(`Not reviewed: ${file}: ${error}`);
  if (rows.length > 0) return writeReports(request, rows, refused);
  note("error: No game could be reviewed.");
  process.exitCode = EXIT.badInput;
}
