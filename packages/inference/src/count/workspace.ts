import type { Knowledge } from "../deduce/knowledge.js";
import { BranchPaths, WHAT_IF_BUDGET } from "./branch-paths.js";
import { Edges, type Range } from "./diagram.js";
import { DiagramBuilder } from "./diagram-builder.js";
import { FrontierSearch } from "./frontier-search.js";

/** A count's budget in edges during play. An Expert position usually takes about fifty. */
function playingBudget({ width, height }: Knowledge): number {
  return 2 ** 17 + 4 * Math.min(width * height, 2 ** 18);
}

/**
 * What the counts and what-ifs of one game work with. They share one of each thing, for speed: see "Hot code" in
 * docs/architecture.md. Their diagrams lie in ranges of the same edges, and the length of each range is its budget.
 */
export class Workspace {
  readonly forWhatIfs: Range = { first: 0, end: WHAT_IF_BUDGET };
  readonly forCount: Range;
  readonly forSupposedCount: Range;
  readonly edges: Edges;
  readonly search: FrontierSearch;
  readonly builder: DiagramBuilder;
  private madeBranchPaths: BranchPaths | null = null;

  constructor(
    readonly knowledge: Knowledge,
    budget: number = playingBudget(knowledge),
  ) {
    this.forCount = { first: WHAT_IF_BUDGET, end: WHAT_IF_BUDGET + budget };
    this.forSupposedCount = { first: this.forCount.end, end: this.forCount.end + playingBudget(knowledge) };
    this.edges = new Edges(this.forSupposedCount.end);
    this.search = new FrontierSearch(knowledge);
    this.builder = new DiagramBuilder(knowledge, this.edges);
  }

  get branchPaths(): BranchPaths {
    this.madeBranchPaths ??= new BranchPaths(this.edges);
    return this.madeBranchPaths;
  }
}
