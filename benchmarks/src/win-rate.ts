import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ThreadPool } from "@sweeplab/experiment";
import { toText } from "@sweeplab/report";
import { SOLVER_NAMES } from "@sweeplab/solver";
import { play } from "./runs.js";

const SWEEPS = [
  { width: 10, height: 10, mines: [4, 8, 12, 16, 20, 24, 28, 32] },
  { width: 30, height: 16, mines: [20, 40, 60, 80, 90, 99, 110, 120, 130] },
] as const;

/** With `chartFolder`, each sweep's chart is also written there as SVG. */
export async function benchWinRate(games: number, chartFolder?: string): Promise<void> {
  const pool = new ThreadPool();
  try {
    for (const { width, height, mines } of SWEEPS) {
      const run = await play(
        { kind: "sweep", board: { width, height }, mines, solvers: SOLVER_NAMES, games },
        pool,
      );
      console.log(toText(run));
      if (chartFolder === undefined) continue;
      const { chartsOf, toSvg } = await import("@sweeplab/report/html");
      writeFileSync(join(chartFolder, `win-rate-${width}x${height}.svg`), toSvg(chartsOf(run)[0]));
    }
  } finally {
    await pool.close();
  }
}
