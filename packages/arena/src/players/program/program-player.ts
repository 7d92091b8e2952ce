import { SharedReasoner } from "@sweeplab/analysis";
import { type Deal, type Layout, type Position, ViewJson, viewOfPosition } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import { beginRecorded, type GameRecord, type Match, type MatchStart } from "../../match.js";
import { MatchRunner } from "../match-runner.js";
import type { OnGame, PlayedGame, Player, Series } from "../player.js";
import type { GameInPlay, Job, TurnLoop } from "./turn-loop.js";
import type { Answer } from "./wire-forms.js";

/** Turns all that is asked of a player into jobs for a program. Any number of calls may be under way at once. */
export class ProgramPlayer implements Player {
  private readonly loop: TurnLoop;
  private readonly timeoutSeconds: number;
  /** Thousands of games may be in play, and a reasoner for each one's referee would take too much memory. */
  private readonly sharedReasoner = new SharedReasoner();
  private readonly freeRunners: MatchRunner[] = [];
  private readonly jsons = new WeakMap<Match, ViewJson>();
  private positionsAsked = 0;

  constructor(loop: TurnLoop, timeoutSeconds: number) {
    this.loop = loop;
    this.timeoutSeconds = timeoutSeconds;
  }

  async playGames(deal: Deal, series: Series, onGame: OnGame, firstId: number): Promise<number> {
    const played = new Array<PlayedGame>(series.count);
    const micros = await this.send(firstId, series.count, (nth) => {
      const runner = this.freeRunners.pop() ?? new MatchRunner(null, this.sharedReasoner);
      return this.inPlay(runner.begin(deal, series, nth), () => {
        played[nth] = runner.result();
        this.freeRunners.push(runner);
      });
    });
    for (const game of played) onGame(game);
    return micros;
  }

  async recordGame(layout: Layout, start: MatchStart): Promise<GameRecord> {
    const { match, finish } = beginRecorded(layout, start);
    await this.send(start.game, 1, () => this.inPlay(match));
    return finish();
  }

  async chooseMoves(position: Position): Promise<readonly Move[]> {
    let given = [] as Answer;
    await this.send(this.positionsAsked++, 1, () => ({
      json: new ViewJson(viewOfPosition(position)),
      take(answer: Answer): "unfinished" {
        given = answer;
        return "unfinished";
      },
    }));
    if (typeof given === "string") throw new Error(given);
    return given;
  }

  private send(firstId: number, count: number, begin: Job["begin"]): Promise<number> {
    return this.loop.play({ firstId, count, begin, timeoutSeconds: this.timeoutSeconds });
  }

  private inPlay(match: Match, onEnd?: () => void): GameInPlay | null {
    if (match.outcome !== null) {
      onEnd?.();
      return null;
    }
    const json = this.jsons.get(match) ?? new ViewJson(match.view);
    this.jsons.set(match, json);
    return {
      json,
      take: (answer) => {
        if (typeof answer === "string") match.fail(answer);
        else match.apply(answer);
        if (match.outcome !== null) onEnd?.();
        return match.outcome;
      },
    };
  }
}
