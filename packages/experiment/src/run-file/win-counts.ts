// Signatures cannot show that a solver changed between two run files if it plays at random, or if the files are too old
// to have games in common. A large change still shows in its win rates.
import { isOwn } from "@sweeplab/arena/players";
import type { RunSpec } from "../plan/spec.js";
import type { PlayedBatch } from "../tally/ledger.js";

/** Two win rates of one solver lie this many standard errors apart less than once in 10^12. */
const MOST_ERRORS_APART = 7.5;

interface WinCount {
  readonly wins: number;
  readonly games: number;
}

const NONE: WinCount = { wins: 0, games: 0 };

function add(a: WinCount, b: WinCount): WinCount {
  return { wins: a.wins + b.wins, games: a.games + b.games };
}

/** The two-proportion z-test. The one game added to the variance keeps a rare win among few games from deciding it. */
function areFarApart(a: WinCount, b: WinCount): boolean {
  const { wins, games } = add(a, b);
  const rate = wins / games;
  const variance = ((a.games * b.games) / games) * rate * (1 - rate) + 1;
  return (a.wins - a.games * rate) ** 2 > MOST_ERRORS_APART ** 2 * variance;
}

/** Each user's solver's wins in each file of a run, deal by deal. */
export class WinCounts {
  /** By deal and solver, and then by file. */
  private readonly counts = new Map<number, Map<number, WinCount>>();

  constructor(private readonly spec: RunSpec) {}

  add({ deal, tallies }: PlayedBatch, file: number): void {
    const { solvers, layouts } = this.spec;
    // Layouts from files may come in order of difficulty, so their shards need not be alike.
    if (layouts) return;
    for (const [solver, { wins, losses }] of tallies.entries()) {
      if (!isOwn(solvers[solver])) continue;
      const key = deal * solvers.length + solver;
      const byFile = this.counts.get(key) ?? new Map<number, WinCount>();
      byFile.set(file, add(byFile.get(file) ?? NONE, { wins, games: wins + losses }));
      this.counts.set(key, byFile);
    }
  }

  /** A solver that wins far more or less often in one file than in the others, if there is one. */
  outlierIn(file: number): number | undefined {
    for (const [key, byFile] of this.counts) {
      const others = [...byFile].filter(([other]) => other !== file).map(([, count]) => count);
      if (areFarApart(byFile.get(file) ?? NONE, others.reduce(add, NONE)))
        return key % this.spec.solvers.length;
    }
    return undefined;
  }
}
