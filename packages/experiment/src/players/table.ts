import { Auditor, type SharedReasoner } from "@sweeplab/analysis";
import { Match } from "@sweeplab/arena";
import { type Deal, Dealer, type Layout } from "@sweeplab/core";
import type { StagedSolver } from "@sweeplab/solver";
import { unpackLayout } from "../packed-layout.js";
import type { Batch } from "../spec.js";
import type { PlayedGame } from "./player.js";

/** Where a run's games are played, one at a time: it deals each, and notes all that its batch asks for. */
export class Table {
  private readonly builtIn: StagedSolver | null;
  private readonly sharedReasoner: SharedReasoner | undefined;
  /** What the match was set up for. */
  private setup: { readonly key: string; readonly dealer: Dealer; readonly match: Match } | null = null;
  private batch: Batch | null = null;
  private wasSettled = false;
  private clicks: number[] | undefined;

  /** A built-in solver that plays here is named, so that an audit can use its count. Many tables may share a sharedReasoner. */
  constructor(builtIn: StagedSolver | null = null, sharedReasoner?: SharedReasoner) {
    this.builtIn = builtIn;
    this.sharedReasoner = sharedReasoner;
  }

  /** The game in play, or the last one. */
  get match(): Match | undefined {
    return this.setup?.match;
  }

  /** Begins a batch's `nth` game, which its start square may already have ended. */
  begin(deal: Deal, batch: Batch, nth: number): Match {
    const game = batch.first + nth;
    // An agent's table plays only a game or two of each batch, so a setup lasts for as long as it fits.
    const key =
      this.setup && this.batch === batch
        ? this.setup.key
        : JSON.stringify([deal, batch.audit, !batch.layouts]);
    this.batch = batch;
    const dealer = this.setup?.key === key ? this.setup.dealer : new Dealer(deal);
    const layout = batch.layouts ? unpackLayout(batch.layouts[nth]) : dealer.layout(game);
    const match = this.matchFor(layout);
    if (this.setup?.key !== key || this.setup.match !== match) {
      this.setup = { key, dealer, match };
      match.auditor = batch.audit
        ? new Auditor(match.view, batch.layouts ? null : deal, this.builtIn, this.sharedReasoner)
        : null;
    }
    this.clicks = batch.logClicks ? [] : undefined;
    match.onMove = batch.logClicks
      ? ({ row, col }) => this.clicks?.push(match.turns, row * layout.width + col)
      : null;
    match.begin(layout, { start: deal.start, startIsSafe: deal.firstClick !== "any", game });
    this.wasSettled = match.outcome !== null;
    return match;
  }

  /** The game that was begun last, once it has ended. */
  result(): PlayedGame {
    const { outcome, guesses, error, auditor } = this.match as Match;
    const { wasSettled, clicks } = this;
    const audit = auditor?.audit;
    return outcome === "won" || outcome === "lost"
      ? { outcome, guesses, wasSettled, audit, clicks }
      : { outcome: "error", guesses: 0, wasSettled, audit, clicks, error };
  }

  private matchFor(layout: Layout): Match {
    const { match } = this;
    return match?.field.width === layout.width && match.field.height === layout.height
      ? match
      : new Match(layout, this.sharedReasoner);
  }
}
