import type { SolverView } from "@sweeplab/analysis";
import type { ViewJson } from "@sweeplab/core";
import { oddsFields } from "../../odds-json.js";

/** What a program is told of one game, turn by turn. Both wire forms send these fields. */
export class Requests {
  /** A match's own count of turns would not do, since it includes the proofs that are played for an agent. */
  private turn = 0;
  /** The fields that stay the same, up to the turn's number. */
  private readonly beforeTurn: string;

  constructor(
    private readonly view: SolverView,
    private readonly json: ViewJson,
    { game, dice }: { readonly game: number; readonly dice: number },
    private readonly hasOdds: boolean,
  ) {
    this.beforeTurn = `,${JSON.stringify({ game, dice }).slice(1, -1)},"turn":`;
  }

  /** The next turn's fields, with no braces. The board comes first, since a program in C may read it with `scanf`. */
  next(): string {
    const { view } = this;
    const fields = `${this.json.fields()}${this.beforeTurn}${++this.turn}`;
    return this.hasOdds ? `${fields},${oddsFields(view.width, view.risks(), view.isExact())}` : fields;
  }
}
