import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { packLayout } from "@sweeplab/arena/players";
import type { Board, Layout } from "@sweeplab/core";
import type { GameRange, LayoutSetSpec } from "./spec.js";

/** A page is closed once its text is this long. */
const PAGE_LENGTH = 2 ** 16;

/** Layouts from files, in little memory: they are packed, and kept in compressed pages. */
export class LayoutSet {
  count = 0;
  /**
   * The first layout's board, the narrowest and the shortest. A square that is on these is on them all. The first has a
   * start if every layout has that one.
   */
  readonly boards: (Board & Pick<Layout, "start">)[] = [];
  private readonly hash = createHash("sha256");
  private isMixed = false;
  private ownStarts: true | undefined;
  private readonly pages: { readonly end: number; readonly bytes: Uint8Array }[] = [];
  private unpaged = "";
  private open: { readonly page: number; readonly lines: readonly string[] } = { page: -1, lines: [] };

  /** Only the `wanted` first layouts are kept, but all are counted and digested, so that a run can be extended. */
  constructor(
    /** The file or folder, as it was named. */
    readonly source: string,
    private readonly wanted: number = Number.POSITIVE_INFINITY,
    /** False where a start was chosen for them all, in place of any that a layout has. */
    private readonly keepsStarts: boolean = true,
  ) {}

  add(given: Layout): void {
    const layout = given.start && !this.keepsStarts ? { ...given, start: undefined } : given;
    const { width, height, mines, start } = layout;
    const { boards } = this;
    if (this.count++ === 0) boards.push(...new Array(3).fill({ width, height, mines, start }));
    if (boards[0].start && String(start) !== String(boards[0].start))
      boards[0] = { ...boards[0], start: undefined };
    if (width < boards[1].width) boards[1] = { width, height, mines };
    if (height < boards[2].height) boards[2] = { width, height, mines };
    if (start) this.ownStarts = true;
    this.isMixed ||= width !== boards[0].width || height !== boards[0].height || mines !== boards[0].mines;
    this.unpaged += `${packLayout(layout)}\n`;
    if (this.unpaged.length >= PAGE_LENGTH) this.closePage();
  }

  /** Call this once all are added. */
  describe(): LayoutSetSpec {
    this.closePage();
    return {
      count: this.count,
      digest: this.hash.copy().digest("hex").slice(0, 16),
      mixed: this.isMixed,
      ownStarts: this.ownStarts,
    };
  }

  /** The packed layouts of some games. It is quickest when they are asked for in order. */
  packed({ first, count }: GameRange): string[] {
    const { pages } = this;
    let page = first >= (pages[this.open.page - 1]?.end ?? 0) ? Math.max(this.open.page, 0) : 0;
    return Array.from({ length: count }, (_, at) => {
      while (pages[page].end <= first + at) page++;
      if (page !== this.open.page)
        this.open = { page, lines: inflateRawSync(pages[page].bytes).toString("latin1").split("\n") };
      return this.open.lines[first + at - (pages[page - 1]?.end ?? 0)];
    });
  }

  private closePage(): void {
    const text = Buffer.from(this.unpaged, "latin1");
    this.hash.update(text);
    this.unpaged = "";
    // zlib's result lies in a larger buffer, which a copy lets go.
    if ((this.pages.at(-1)?.end ?? 0) < this.wanted)
      this.pages.push({ end: this.count, bytes: new Uint8Array(deflateRawSync(text, { level: 1 })) });
  }
}
