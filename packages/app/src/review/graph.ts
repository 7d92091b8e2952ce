// The chance to win through a game. It falls by a player's choice where a move gives some away, and all else that moves it is
// luck: surviving a guess or not, and what the numbers turn out to show.
//
//     start 45%   luck 62%   choice 38%   luck 0%        The player gave away 24 points at a guess, and then hit a mine.
import type { Recording, Status } from "@sweeplab/core";
import { chanceBefore, type ReviewedMove } from "./costs.js";

export interface GraphPoint {
  /** The index of a move. One past the last stands for the end of the game. */
  readonly move: number;
  readonly winChance: number;
  /** What brought the chance here from the point before. */
  readonly cause: "start" | "luck" | "choice";
}

/** It is empty where the game has no grades, or some chance is unknown. */
export function graphOf(
  recording: Recording,
  moves: readonly ReviewedMove[],
  status: Status,
  effort: number,
): GraphPoint[] {
  const [first, second] = moves;
  if (!first?.grade || moves.some(({ best, cost }) => best !== null && cost === null)) return [];
  const points: GraphPoint[] = [];
  if (second && second.winChance === null) {
    const winChance = chanceBefore(recording, second.click, effort);
    if (winChance === null) return [];
    points.push({ move: 1, winChance, cause: "start" });
  }
  let lastClick = -1;
  moves.forEach(({ winChance, cost, click }, move) => {
    if (winChance === null || click === lastClick) return;
    lastClick = click;
    points.push({ move, winChance, cause: points.length === 0 ? "start" : "luck" });
    if (cost > 0) points.push({ move, winChance: Math.max(0, winChance - cost), cause: "choice" });
  });
  if (points.length === 0) return [];
  const last =
    status === "playing"
      ? chanceBefore(recording, recording.clicks.length, effort)
      : Number(status === "won");
  if (last !== null) points.push({ move: moves.length, winChance: last, cause: "luck" });
  return points;
}

/** How much the chance to win rose in all, by one cause. */
export function changeBy(graph: readonly GraphPoint[], wanted: "luck" | "choice"): number {
  const changes = graph.map(({ winChance, cause }, at) =>
    cause === wanted ? winChance - graph[at - 1].winChance : 0,
  );
  return changes.reduce((sum, change) => sum + change, 0);
}
