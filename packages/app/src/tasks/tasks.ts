// The work that may take long. A front end does it on another thread, so that keys and clicks never wait for it.
import { analyze, explainAt, hintFor } from "@sweeplab/analysis";
import {
  FILLS,
  type FillTrace,
  type FloodFill,
  type Layout,
  mapFromLayout,
  type Notice,
  noticeOf,
  type Position,
  type Square,
  traceFill,
  viewOfPosition,
} from "@sweeplab/core";
import type { ReadBoardOptions } from "@sweeplab/formats";
import { BUILT_IN, type Move, type SolverName, StagedSolver } from "@sweeplab/solver";
import { type FileSupport, type InputFile, type Opened, openFile } from "../open-file.js";
import { judgeLoss } from "../play/loss.js";
import { dealLayout } from "../play/origin.js";
import { reviewSavedGame } from "../review/reviewed-game.js";

export interface Tasks {
  analyze: typeof analyze;
  deal: typeof dealLayout;
  explain: typeof explainAt;
  hint: typeof hintFor;
  loss: typeof judgeLoss;
  open(file: InputFile, options: ReadBoardOptions): Promise<Opened>;
  review: typeof reviewSavedGame;
  solverMove(solver: SolverName, position: Position): Move;
  traceFills(layout: Layout, start: Square, fills: readonly FloodFill[]): FillTrace[];
}

export interface TaskRequest {
  readonly name: keyof Tasks;
  readonly args: readonly unknown[];
}

/** An error travels as its notice, since an `Error` loses its code and data between threads. */
export type TaskReply = { readonly value: unknown } | { readonly error: Notice };

/** Does one task on this thread. */
export async function runTask({ name, args }: TaskRequest, support: FileSupport): Promise<TaskReply> {
  const tasks: Tasks = {
    analyze,
    deal: dealLayout,
    explain: explainAt,
    hint: hintFor,
    loss: judgeLoss,
    open: (file, options) => openFile(file, options, support),
    review: reviewSavedGame,
    solverMove: (solver, position) =>
      new StagedSolver(BUILT_IN[solver]).nextMoves(viewOfPosition(position))[0],
    traceFills: (layout, start, fills) =>
      fills.map((fill) => traceFill(FILLS[fill], mapFromLayout(layout), start)),
  };
  try {
    return { value: await Reflect.apply(tasks[name], null, args) };
  } catch (error) {
    return { error: noticeOf(error) };
  }
}
