// The commands that a result carries, with which a reader can play a run or one of its games again.
import { DEFAULT_TIMEOUT_SECONDS, isOwn, type SolverRecord } from "@sweeplab/arena/players";
import { boardName, type Deal, defaultStart } from "@sweeplab/core";
import { commandLine } from "@sweeplab/core/command-line";
import { type DealsRequest, distinct } from "./deals.js";
import type { RunSpec } from "./spec.js";

/** As a sweep takes them: a range if they are evenly spaced, or else a list. */
function mineCountsText(deals: readonly Deal[]): string {
  const counts = [...new Set(deals.map(({ board }) => board.mines))];
  const step = counts[1] - counts[0];
  if (!(step > 0) || counts.some((count, at) => count !== counts[0] + at * step)) return counts.join(", ");
  return `${counts[0]}..${counts.at(-1)}${step > 1 ? `:${step}` : ""}`;
}

function boardWords(deals: readonly Deal[], { kind, mines, density, start }: DealsRequest): string[] {
  const boards = distinct(deals, ({ board }) => boardName(board));
  const sizes = distinct(deals, ({ board }) => `${board.width}x${board.height}`);
  if (density) return ["--board", sizes.join(), "--density", density.join()];
  const hasOwnCounts = kind !== "sweep" || (!mines && (start === "all" || sizes.length > 1));
  return ["--board", ...(hasOwnCounts ? [boards.join()] : [sizes.join(), "--mines", mineCountsText(deals)])];
}

/** A game may be an error under one time limit and not under another. */
export function timeoutWords(solvers: readonly SolverRecord[]): string[] {
  const timeout = solvers.find(isOwn)?.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
  return timeout === DEFAULT_TIMEOUT_SECONDS ? [] : ["--timeout", String(timeout)];
}

interface Settings extends Pick<RunSpec, "audit" | "untilSignificant"> {
  readonly revision?: string;
}

function settingWords({ revision, audit, untilSignificant }: Settings): string[] {
  const words = revision ? ["--revision", revision] : [];
  if (audit) words.push("--audit");
  if (untilSignificant) words.push("--until-significant");
  return words;
}

/** The command in full, with every default spelled out, and nothing that only concerns this machine. */
export function runCommand(
  { kind, deals, solvers, layouts, everyStart, audit, untilSignificant }: RunSpec,
  games: number,
  request: DealsRequest & Settings,
  layoutSource?: string,
): string {
  const [{ firstClick, seed, noGuess }] = deals;
  const words = solvers.flatMap(({ name }) => (kind === "compare" ? name : ["--solver", name]));
  if (layoutSource !== undefined) words.push("--layouts", layoutSource);
  else words.push(...boardWords(deals, request), "--first-click", firstClick, "--seed", String(seed));
  const starts = everyStart ? ["all"] : distinct(deals, ({ start }) => String(start));
  // Starts differ only where each board has its own default.
  if (starts.length === 1 && !layouts?.ownStarts) words.push("--start", starts[0]);
  if (noGuess) words.push("--no-guess");
  words.push("--games", String(games), ...timeoutWords(solvers));
  return commandLine(["sweeplab", kind, ...words, ...settingWords({ ...request, audit, untilSignificant })]);
}

/** A comparison with run files takes its defaults from them, so its command has only what was asked for. */
export function pairingCommand(
  request: DealsRequest & Settings & { solvers: readonly string[]; layoutSource?: string },
  players: readonly SolverRecord[],
  games: number | undefined,
): string {
  const { solvers, mines, firstClick, start, seed, noGuess, layoutSource } = request;
  const [board] = [request.board].flat();
  const size = board && `${board.width}x${board.height}${board.mines === undefined ? "" : `/${board.mines}`}`;
  const flags = { board: size, mines, "first-click": firstClick, start, seed, layouts: layoutSource, games };
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  );
  if (noGuess) words.push("--no-guess");
  return commandLine([
    "sweeplab",
    "compare",
    ...solvers,
    ...words,
    ...timeoutWords(players),
    ...settingWords(request),
  ]);
}

/** The command that plays one game of a run again. */
export function replayCommand(
  deal: Deal,
  solver: string,
  game: number,
  file?: { readonly path: string; readonly ownStarts?: boolean },
  ...flags: string[]
): string {
  const { board, firstClick, start, seed } = deal;
  const words = file ? [file.path] : ["--board", boardName(board), "--seed", String(seed)];
  if (!file && firstClick !== "safe") words.push("--first-click", firstClick);
  if (deal.noGuess) words.push("--no-guess");
  // A layout in a file may have a start of its own, so the one that was played in its place is always named.
  const namesStart = file ? !file.ownStarts : String(start) !== String(defaultStart(board, firstClick));
  if (namesStart) words.push("--start", String(start));
  return commandLine(["sweeplab", "solve", ...words, "--game", String(game), "--solver", solver, ...flags]);
}
