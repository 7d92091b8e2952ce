// Where a player's board comes from, and the command that brings it back.

import { generateNoGuessLayout } from "@sweeplab/analysis";
import {
  type Board,
  boardName,
  checkDeal,
  checkSquare,
  type FirstClick,
  generateLayout,
  type Layout,
  PRESETS,
  randomSeed,
  type Square,
  withMines,
} from "@sweeplab/core";
import { commandLine } from "@sweeplab/core/command-line";

interface Numbered {
  /** The layout's index in its series or its file. */
  readonly game: number;
  /** A square that is open from the beginning. Without one, the player chooses. */
  readonly start: Square | null;
}

export interface SeededOrigin extends Numbered {
  readonly kind: "seeded";
  readonly board: Board;
  readonly firstClick: FirstClick;
  readonly noGuess: boolean;
  readonly seed: number;
}

export interface FileOrigin extends Numbered {
  readonly kind: "file";
  readonly board: Board;
  readonly path: string;
}

export type Origin = SeededOrigin | FileOrigin;

const PLAYERS_FIRST_CLICK: FirstClick = "opening";

/** A seeded board for a player. By default it is a random beginner board, with an opening wherever they start. */
export function seededOrigin(choices: Partial<Omit<SeededOrigin, "kind">> = {}): SeededOrigin {
  const { board = PRESETS.beginner, firstClick = PLAYERS_FIRST_CLICK, seed = randomSeed() } = choices;
  const { noGuess = false, game = 0, start = null } = choices;
  // Until the player has chosen a start, the mines need only fit the roomiest one, which is a corner.
  checkDeal({ board, firstClick, seed, start: start ?? [0, 0] });
  return { kind: "seeded", board, firstClick, noGuess, seed, game, start };
}

/** A layout that has a start of its own begins there, unless another is given. */
export function fileOrigin(
  path: string,
  layout: Layout,
  game = 0,
  start: Square | null = layout.start ?? null,
): FileOrigin {
  if (start) checkSquare(layout, ...start);
  return { kind: "file", path, board: withMines(layout), game, start };
}

/** The most squares that an opening keeps free of mines. */
const OPENING_SQUARES = 9;

/** Whether the mines can be laid only once the first square is known. */
export function waitsForStart(origin: Origin): boolean {
  return origin.kind === "seeded" && (origin.noGuess || origin.firstClick !== "any");
}

export function dealLayout({ board, firstClick, noGuess, seed, game }: SeededOrigin, start: Square): Layout {
  return (noGuess ? generateNoGuessLayout : generateLayout)(board, { firstClick, start, seed, game });
}

/** The next board of a series. After a file comes a seeded board of its size. */
export function nextOrigin(origin: Origin): SeededOrigin {
  if (origin.kind === "seeded") {
    return { ...origin, game: (origin.game + 1) % Number.MAX_SAFE_INTEGER, start: null };
  }
  const { board } = origin;
  const safe = board.width * board.height - board.mines;
  const firstClick = safe >= OPENING_SQUARES ? "opening" : safe > 0 ? "safe" : "any";
  return seededOrigin({ board, firstClick });
}

/** A preset's name where the board is one, as `--board` takes it. */
function boardLabel(board: Board): string {
  const name = boardName(board);
  return Object.entries(PRESETS).find(([, preset]) => boardName(preset) === name)?.[0] ?? name;
}

/** Boards share a list of best times only where the same rules made them. */
export function categoryOf(origin: Origin): string {
  const parts = [boardLabel(origin.board)];
  if (origin.kind === "file") parts.push("from a file");
  else {
    if (origin.noGuess) parts.push("no-guess");
    if (origin.firstClick !== PLAYERS_FIRST_CLICK) parts.push(`first click ${origin.firstClick}`);
  }
  return parts.join(", ");
}

/** The command that deals this board again. A best time stores it. */
export function replayCommand(origin: Origin): string {
  const words = ["sweeplab", "play"];
  if (origin.kind === "file") words.push("--layout", origin.path);
  else {
    words.push("--board", boardLabel(origin.board), "--seed", String(origin.seed));
    if (origin.firstClick !== PLAYERS_FIRST_CLICK) words.push("--first-click", origin.firstClick);
    if (origin.noGuess) words.push("--no-guess");
  }
  if (origin.game !== 0) words.push("--game", String(origin.game));
  if (origin.start) words.push("--start", origin.start.join(","));
  return commandLine(words);
}
