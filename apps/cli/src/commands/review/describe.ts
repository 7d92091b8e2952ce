import {
  graphText,
  mistakesByCost,
  moveName,
  movesOfKind,
  type Review,
  summaryOf,
  verdictOn,
} from "@sweeplab/app";
import { GRAPH_KEY, textGraph } from "./text-graph.js";

const GRAPH_WIDTH = 78;

/** One game's review, for a person to read. */
export function describe(review: Review): string {
  const section = (title: string, listed: readonly number[]): string[] => {
    const lines = listed.map((at) => `  ${moveName(review, at)}: ${verdictOn(review.moves[at])}`);
    return lines.length > 0 ? ["", title, ...lines] : [];
  };
  const graph = textGraph(review, GRAPH_WIDTH);
  const lines = [
    ...summaryOf(review),
    ...section("Mistakes, the costliest first", mistakesByCost(review)),
    ...section("Forced guesses", movesOfKind(review, "forced guess")),
    ...(graph.length > 0 ? ["", graphText(review), ...graph, GRAPH_KEY] : []),
  ];
  return `${lines.join("\n")}\n`;
}
