import { closeSync, openSync, writeFileSync } from "node:fs";
import { messageOf } from "@sweeplab/core";
import type { GameLog, GameRange, RunPlan } from "@sweeplab/experiment";
import { GAMES_CSV_HEADER, gamesCsvRows } from "@sweeplab/report";
import { STDOUT } from "./outputs.js";

/** The file of `--games-csv`, written batch by batch. */
export class GamesCsv {
  private readonly path: string;
  private readonly run: RunPlan;
  /** The file is opened with the first games, so that a run that is refused leaves an old one as it is. */
  private descriptor: number | null = null;
  private header: string = GAMES_CSV_HEADER;

  constructor(path: string, run: RunPlan) {
    this.path = path;
    this.run = run;
  }

  readonly add = ({ deal, first }: GameRange, logs: readonly GameLog[]): void => {
    const { spec, layouts } = this.run;
    logs.forEach((log, solver) => {
      this.write(
        gamesCsvRows(
          spec.solvers[solver].name,
          first,
          log,
          (game) => layouts?.[game] ?? spec.deals[deal].board,
        ),
      );
    });
  };

  close(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
  }

  private write(text: string): void {
    try {
      if (this.path !== STDOUT) this.descriptor ??= openSync(this.path, "w");
      if (this.descriptor === null) process.stdout.write(this.header + text);
      else writeFileSync(this.descriptor, this.header + text);
      this.header = "";
    } catch (error) {
      throw new Error(
        `Cannot write ${this.path} (${messageOf(error)}). Make room, and run the command again.`,
      );
    }
  }
}
