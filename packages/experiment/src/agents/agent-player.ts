import { SharedReasoner } from "@sweeplab/analysis";
import { beginRecorded, type GameRecord, type Match, type MatchStart } from "@sweeplab/arena";
import { type Deal, type Layout, type Position, ViewJson, viewOfPosition } from "@sweeplab/core";
import type { Move } from "@sweeplab/solver";
import { MAX_GAMES } from "../limits.js";
import type { PlayedGame, Player } from "../players/player.js";
import { Table } from "../players/table.js";
import type { Batch } from "../spec.js";
import type { Agent, Errand, GameInPlay } from "./agent.js";
import type { Answer } from "./protocol.js";

/** Turns all that is asked of a player into errands for an agent. Any number of calls may be under way at once. */
export class AgentPlayer implements Player {
  private readonly agent: Agent;
  private readonly timeoutSeconds: number;
  private readonly sharedReasoner = new SharedReasoner();
  private readonly freeTables: Table[] = [];
  private readonly jsons = new WeakMap<Match, ViewJson>();
  private positionsAsked = 0;

  constructor(agent: Agent, timeoutSeconds: number) {
    this.agent = agent;
    this.timeoutSeconds = timeoutSeconds;
  }

  async playGames(deal: Deal, batch: Batch, onGame: (game: PlayedGame) => void): Promise<number> {
    const played = new Array<PlayedGame>(batch.count);
    // An id is the same under any split, and no two games of a sweep share one.
    const firstId = (batch.dealInRun ?? batch.deal) * MAX_GAMES + batch.first;
    const micros = await this.send(firstId, batch.count, (nth) => {
      const table = this.freeTables.pop() ?? new Table(null, this.sharedReasoner);
      return this.inPlay(table.begin(deal, batch, nth), () => {
        played[nth] = table.result();
        this.freeTables.push(table);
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

  private send(firstId: number, count: number, begin: Errand["begin"]): Promise<number> {
    return this.agent.play({ firstId, count, begin, timeoutSeconds: this.timeoutSeconds });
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
