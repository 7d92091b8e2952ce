// The chance to win through a game, drawn in characters. Each guess is a step, whatever the moves between.
//
//      60% |   |---X
//      40% |---|   X---|        Luck raised the chance, a mistake at move 31 lowered it, and then a mine ended the game.
//       0% |           |
//                  31
import type { GraphPoint, Review } from "@sweeplab/app";

const MARGIN = "100% ".length;
const WIDEST_STEP = 8;

export const GRAPH_KEY = "| is luck, X is a mistake, and x is a small cost. The numbers are moves.";

/** Where there are too many to draw, those that change the chance least are left out. */
function fitting(graph: readonly GraphPoint[], most: number): GraphPoint[] {
  const changeAt = (at: number): number =>
    at === 0 || at === graph.length - 1
      ? Number.POSITIVE_INFINITY
      : Math.abs(graph[at].winChance - graph[at - 1].winChance);
  const kept = new Set([...graph.keys()].sort((a, b) => changeAt(b) - changeAt(a) || 0).slice(0, most));
  return graph.filter((_, at) => kept.has(at));
}

/** `levels` is how many rows it has above that of 0%. */
export function textGraph({ graph, moves }: Review, width: number, levels = 10): string[] {
  if (graph.length < 2) return [];
  const room = Math.max(width - MARGIN, 4);
  const points = fitting(graph, Math.floor(room / 2));
  const step = Math.min(WIDEST_STEP, Math.floor(room / points.length));
  const levelOf = ({ winChance }: GraphPoint): number => Math.round(levels * winChance);
  const rows = Array.from({ length: levels + 1 }, () => "");
  let labels = "";
  points.forEach((point, nth) => {
    const [from, to] = [levelOf(points[Math.max(nth - 1, 0)]), levelOf(point)];
    const isChoice = point.cause === "choice";
    const sign = isChoice ? (moves[point.move].mistake ? "X" : "x") : from === to ? "-" : "|";
    for (let level = 0; level <= levels; level++) {
      const isPassed = level >= Math.min(from, to) && level <= Math.max(from, to);
      rows[level] += (isPassed ? sign : " ") + (level === to ? "-" : " ").repeat(step - 1);
    }
    // A guess is labelled at its cost if it has one, and otherwise where its chance begins.
    const label = point.move < moves.length ? String(point.move + 1) : "end";
    const isLabelled = points[nth + 1]?.move !== point.move && nth * step + label.length <= room;
    if (isLabelled && labels.length <= nth * step) labels = `${labels.padEnd(nth * step)}${label} `;
  });
  const percentAt = (level: number): string => `${Math.round((100 * level) / levels)}% `.padStart(MARGIN);
  return [...rows.map((row, level) => percentAt(level) + row).reverse(), " ".repeat(MARGIN) + labels].map(
    (line) => line.trimEnd(),
  );
}
