// All that may take long, off the page's own thread.
import { analyze, explainAt, type Hint, hintFor } from "@sweeplab/analysis";
import { dealLayout, reviewedSave } from "@sweeplab/app";
import {
  FILLS,
  type FillTrace,
  type FloodFill,
  hasCode,
  isInputError,
  type Layout,
  mapFromLayout,
  type Position,
  type Square,
  traceFill,
  viewOfPosition,
} from "@sweeplab/core";
import { BUILT_IN, type Move, type SolverName, StagedSolver } from "@sweeplab/solver";
import { expose } from "comlink";
import { readFile } from "./read-file.js";

export interface Impossible {
  readonly cause: string;
  readonly conflict: readonly Square[];
}

export interface Tasks {
  readonly analyze: (position: Position) => ReturnType<typeof analyze>;
  readonly deal: typeof dealLayout;
  readonly explain: typeof explainAt;
  readonly hint: typeof hintFor;
  readonly odds: (position: Position) => Hint | Impossible;
  readonly read: typeof readFile;
  readonly review: typeof reviewedSave;
  readonly solverMove: (solver: SolverName, position: Position) => Move;
  readonly traces: (layout: Layout, start: Square, fills: readonly FloodFill[]) => FillTrace[];
}

const tasks: Tasks = {
  analyze,
  deal: dealLayout,
  explain: explainAt,
  hint: hintFor,
  odds(position) {
    try {
      return hintFor(position);
    } catch (error) {
      if (isInputError(error))
        return { cause: error.message, conflict: hasCode(error, "clues-conflict") ? error.data.clues : [] };
      throw error;
    }
  },
  read: readFile,
  review: reviewedSave,
  solverMove: (solver, position) => new StagedSolver(BUILT_IN[solver]).nextMoves(viewOfPosition(position))[0],
  traces: (layout, start, fills) => fills.map((name) => traceFill(FILLS[name], mapFromLayout(layout), start)),
};

expose(tasks);
