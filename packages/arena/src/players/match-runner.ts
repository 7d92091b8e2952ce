import { type AnyDealer, Auditor, dealerFor, type SharedReasoner } from "@sweeplab/analysis";
import type { Deal } from "@sweeplab/core";
import type { StagedSolver } from "@sweeplab/solver";
import { Match } from "../match.js";
import { unpackLayout } from "./packed-layout.js";
import type { PlayedGame, Series } from "./player.js";

/**
 * Begins the games of a series one at a time, and records of each what the series asks for. A dealer, a match and an
 * auditor are costly to make, so they are kept for as long as they fit the next game.
 */
export class MatchRunner {
  /** The game in play, or the last one. */
  match: Match | undefined;
  private series: Series | undefined;
  /** What the dealer and the auditor were made for. */
  private setup = "";
  private dealer!: AnyDealer;
  /** Whether every layout that fits a position is as likely as any other, so that counted risks are the true ones. */
  private isUniform = false;
  private clicks: number[] | undefined;

  /** Give the built-in solver that plays here, if one does, so that an audit can use its count. */
  constructor(
    private readonly builtIn: StagedSolver | null,
    private readonly sharedReasoner?: SharedReasoner | undefined,
  ) {}

  /** Begins the `nth` game of a series, which its start square may already have ended. */
  begin(deal: Deal, series: Series, nth: number): Match {
    const { layouts, audit, logClicks } = series;
    const setup = series === this.series ? this.setup : JSON.stringify([deal, audit, !layouts]);
    if (setup !== this.setup) this.dealer = dealerFor(deal);
    const game = series.first + nth;
    const layout = layouts ? unpackLayout(layouts[nth]) : this.dealer.layout(game);
    const last = this.match;
    const fits = last?.field.width === layout.width && last.field.height === layout.height;
    const match = fits ? last : new Match(layout, this.sharedReasoner);
    this.isUniform = !layouts && !deal.noGuess;
    if (setup !== this.setup || !fits)
      match.auditor = audit ? new Auditor(match.referee, this.isUniform ? deal : null, this.builtIn) : null;
    this.series = series;
    this.setup = setup;
    this.match = match;
    this.clicks = logClicks ? [] : undefined;
    match.onMove = logClicks
      ? ({ row, col }) => this.clicks?.push(match.turns, row * layout.width + col)
      : null;
    const { start = deal.start } = layout;
    match.begin(layout, { start, startIsSafe: deal.firstClick !== "any", game });
    return match;
  }

  /** The game that was begun last, once it has ended. */
  result(): PlayedGame {
    const { outcome, guesses, error, auditor, risks: taken, wasAsked } = this.match as Match;
    const { clicks } = this;
    const wasSettled = !wasAsked;
    const audit = auditor?.audit;
    const risks = this.builtIn || !this.isUniform ? undefined : taken;
    return outcome === "won" || outcome === "lost"
      ? { outcome, guesses, wasSettled, audit, risks, clicks }
      : { outcome: "error", guesses: 0, wasSettled: false, audit, risks, clicks, error };
  }
}
