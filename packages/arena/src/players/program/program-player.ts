import { SharedReasoner } from "@sweeplab/analysis";
import { type Deal, diceOf, type Layout, type Position, ViewJson } from "@sweeplab/core";
import { type Move, provedMoves } from "@sweeplab/solver";
import { beginRecorded, type GameRecord, type Match, type MatchStart, type Outcome } from "../../match.js";
import { solverViewOf } from "../../solver-view.js";
import { MatchRunner } from "../match-runner.js";
import type { Greeting, OnGame, OnTrace, PlayedGame, Player, Series } from "../player.js";
import type { ProgramSpec } from "../solver-spec.js";
import { Requests } from "./requests.js";
import { type GameInPlay, TurnLoop } from "./turn-loop.js";
import type { Answer } from "./wire-forms.js";

/** Turns all that is asked of a player into jobs for a program. Any number of calls may be under way at once. */
export class ProgramPlayer implements Player {
  greeting: Greeting | undefined;
  private readonly loop: TurnLoop;
  /** Thousands of games may be in play, and a reasoner for each one's referee would take too much memory. */
  private readonly sharedReasoner = new SharedReasoner();
  private readonly freeRunners: MatchRunner[] = [];
  private readonly jsons = new WeakMap<Match, ViewJson>();
  private positionsAsked = 0;

  constructor(
    private readonly spec: ProgramSpec,
    onTrace: OnTrace,
  ) {
    this.loop = new TurnLoop(spec, onTrace);
  }

  /** An `exec:` program has no hello to answer, and is started by its first turn. */
  async start(): Promise<void> {
    if (this.spec.kind === "agent") this.greeting = await this.loop.start();
  }

  async playGames(deal: Deal, series: Series, onGame: OnGame): Promise<number> {
    const { first, count, firstId = first, timeoutSeconds } = series;
    const played = new Array<PlayedGame>(count);
    const begin = (nth: number): GameInPlay | null => {
      const runner = this.freeRunners.pop() ?? new MatchRunner(null, this.sharedReasoner);
      return this.inPlay(runner.begin(deal, series, nth), () => {
        played[nth] = runner.result();
        this.freeRunners.push(runner);
      });
    };
    const micros = await this.loop.play({ firstId, count, timeoutSeconds, begin });
    for (const game of played) onGame(game);
    return micros;
  }

  async recordGame(layout: Layout, start: MatchStart): Promise<GameRecord> {
    const { match, finish } = beginRecorded(layout, start);
    await this.loop.play({ firstId: start.id ?? start.game, count: 1, begin: () => this.inPlay(match) });
    return finish();
  }

  async chooseMoves(position: Position): Promise<readonly Move[]> {
    const { view, referee } = solverViewOf(position);
    const proved = this.guessesOnly ? referee.findSafe() : null;
    if (proved !== null) return provedMoves(proved);
    let given = [] as Answer;
    const take = (answer: Answer): "unfinished" => {
      given = answer;
      return "unfinished";
    };
    const game = this.positionsAsked++;
    // Every position has the same dice, so that it gets the same move alone as among others.
    const fields = new Requests(view, new ViewJson(view), { game, dice: diceOf(0) }, this.guessesOnly).next();
    await this.loop.play({ firstId: game, count: 1, begin: () => ({ view, fields: () => fields, take }) });
    if (typeof given === "string") throw new Error(given);
    return given;
  }

  abandon(): Promise<void> {
    return this.loop.abandon();
  }

  close(): Promise<void> {
    return this.loop.close();
  }

  private get guessesOnly(): boolean {
    return this.greeting?.guessesOnly ?? false;
  }

  private inPlay(match: Match, onEnd?: () => void): GameInPlay | null {
    const playOn = (): Outcome | null => {
      if (this.guessesOnly) match.openProved();
      if (match.outcome !== null) onEnd?.();
      return match.outcome;
    };
    if (playOn() !== null) return null;
    const { view, game } = match;
    const json = this.jsons.get(match) ?? new ViewJson(view);
    this.jsons.set(match, json);
    const requests = new Requests(view, json, { game, dice: diceOf(game) }, this.guessesOnly);
    // A request is made as soon as its position is reached, while the shared reasoner still holds that count.
    let fields = requests.next();
    return {
      view,
      fields: () => fields,
      take: (answer) => {
        if (typeof answer === "string") match.fail(answer);
        else match.apply(answer);
        if (playOn() === null) fields = requests.next();
        return match.outcome;
      },
    };
  }
}
