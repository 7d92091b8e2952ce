import type { LayoutSet } from "../plan/layout-set.js";
import type { RunRequest } from "../plan/plan.js";

export interface PairingRequest extends Omit<RunRequest, "layouts"> {
  /** Solvers and run files, in any mix. */
  readonly solvers: readonly string[];
  /** Where the layouts lie that the files were played on. By default, where the first file says. */
  readonly layoutSource?: string;
  /** Fills a set from its source. Without it, layouts from files cannot be played. */
  readonly readLayouts?: (layouts: LayoutSet) => Promise<void>;
  /** Whether each game's own size and mine count will be asked for. */
  readonly needsBoards?: boolean;
}
