// A report's warnings as a person reads them.
import { countOf } from "@sweeplab/core";
import type { CauseLine } from "./errors.js";
import { type Report, runsOf, solversOf } from "./report.js";
import { type Warning, warningsOf } from "./warnings.js";

/** More causes than this would push the result off the screen. */
const MOST_CAUSE_LINES = 12;

export interface Note {
  readonly text: string;
  /** They go under a solver's count of errors. */
  readonly causes: readonly CauseLine[];
}

function noteOf({ notice: { text }, causes = [] }: Warning): Note {
  return { text: causes.length === 0 ? text : text.replace(/\.$/, ":"), causes };
}

/** Among several runs, the notes say whose they are. */
export function notesOf(report: Report): Note[] {
  return runsOf(report).flatMap((run, at) => {
    const notes = warningsOf(run).map(noteOf);
    if (report.kind !== "together" || notes.length === 0) return notes;
    const solvers = solversOf(run).map(({ solver }) => solver);
    return [{ text: `Run ${at + 1}, of ${solvers.join(" and ")}:`, causes: [] }, ...notes];
  });
}

/** The notes for a terminal. */
export function noteLines(report: Report): string[] {
  return notesOf(report).flatMap(({ text, causes }) => {
    const lines = [text];
    for (const cause of causes.slice(0, MOST_CAUSE_LINES)) {
      lines.push(`  ${cause.text}`);
      if (cause.replay !== null) lines.push(`    ${cause.replay}`);
    }
    const rest = causes.length - MOST_CAUSE_LINES;
    if (rest > 0) lines.push(`  JSON, Markdown and HTML list ${countOf(rest, "more cause")}.`);
    return lines;
  });
}
