import {
  type Entrant,
  LayoutSet,
  namesRunFile,
  planPairing,
  planRun,
  type RunPlan,
  type RunRequest,
} from "@sweeplab/experiment";
import { forEachLayout } from "../../input.js";

interface Request extends Omit<RunRequest, "layouts"> {
  /** A file or a folder. */
  readonly layouts?: string;
  readonly gamesCsv?: string;
}

/** Reads the layouts and run files that a request names. It gives the plan, and every file that the run reads. */
export async function planOf(request: Request): Promise<{ plan: RunPlan<Entrant>; inputs: string[] }> {
  const { kind, solvers, layouts: layoutSource, games, start, firstClick } = request;
  let layoutFiles: string[] = [];
  const readLayouts = async (layouts: LayoutSet): Promise<void> => {
    layoutFiles = await forEachLayout(layouts.source, (layout) => layouts.add(layout));
  };
  let plan: RunPlan<Entrant>;
  if (kind === "compare" && solvers?.some(namesRunFile)) {
    const needsBoards = request.gamesCsv !== undefined;
    plan = await planPairing({ ...request, solvers, layoutSource, readLayouts, needsBoards });
  } else {
    const keepsStarts = start === undefined && firstClick === undefined;
    const layouts = layoutSource === undefined ? undefined : new LayoutSet(layoutSource, games, keepsStarts);
    if (layouts) await readLayouts(layouts);
    plan = planRun({ ...request, layouts });
  }
  return { plan, inputs: [...plan.spec.solvers.flatMap(({ files }) => files), ...layoutFiles] };
}
