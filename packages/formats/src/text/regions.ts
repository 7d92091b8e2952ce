// Finds the stretches of a text that hold boards.
import type { Header } from "../table.js";
import { headerOf, SIZE_HEADER, UVA_END } from "./header.js";
import { isRuler } from "./labels.js";
import { type Line, linesOf } from "./lines.js";
import { isBlank, isFence, isRowLike, isRule, shareOfSigns } from "./row-like.js";

/** Rows, with any empty lines between them. */
export interface Region {
  readonly lines: Line[];
  readonly header?: Header;
}

export interface Page {
  readonly regions: readonly Region[];
  /** The lines of words around them. */
  readonly remarks: readonly Line[];
}

/** Whether a line of words is more likely a row with several slips: it is as long as its neighbour, and mostly signs or all one. */
function isDamagedRow({ text }: Line, neighbour: Line | undefined): boolean {
  if (neighbour === undefined || !isRowLike(neighbour.text) || SIZE_HEADER.test(neighbour.text)) return false;
  if (text.trim().length !== neighbour.text.trim().length || isFence(text)) return false;
  if (/\p{L}{3}/u.test(text) && [text, neighbour.text].some((each) => /[\s,;]/.test(each.trim())))
    return false;
  return shareOfSigns(text) > 0.6 || /^\s*(\S)( ?\1){2,}\s*$/u.test(text);
}

/** A stray line of signs, such as a date or a title's underline, is no board where there is a real one. */
function isStray({ lines, header }: Region): boolean {
  return !header && lines.length === 1 && /^[\s\d.:/-]+$|^\W*#+ |^[\s=+|_~!@-]+$/.test(lines[0].text);
}

/** Goes down a text, and sorts its lines into headers, rows and remarks. */
class Sorter {
  readonly regions: Region[] = [];
  readonly remarks: Line[] = [];
  private readonly lines: readonly Line[];
  /** The region that the next row would join. After a header it stays open until the next header. */
  private region: Region | null = null;
  private rows = 0;
  /** The empty lines since the last line of any other kind. */
  private blanks: Line[] = [];

  constructor(lines: readonly Line[]) {
    this.lines = lines;
    lines.forEach((line, at) => {
      if (isBlank(line.text)) {
        this.blanks.push(line);
        return;
      }
      const header = this.mayBeHeader(line) ? headerOf(line, () => this.textAfter(at)) : undefined;
      if (header) this.begin(header);
      else if (this.isRow(at)) this.addRow(line);
      else this.addRemark(line);
      this.blanks = [];
    });
    this.keepLinesOfSpaces();
  }

  /** Whether the region has all the rows that its header promised. */
  private get isFull(): boolean {
    return this.region?.header !== undefined && this.rows >= this.region.header.height;
  }

  private mayBeHeader({ text }: Line): boolean {
    if (this.region === null || this.isFull) return true;
    return !this.region.header && this.blanks.length > 0 && SIZE_HEADER.test(text);
  }

  private textAfter(at: number): string {
    let next = at + 1;
    const isEmpty = ({ text }: Line): boolean => isBlank(text) || isFence(text) || isRule(text);
    while (next < this.lines.length && isEmpty(this.lines[next])) next++;
    return this.lines[next]?.text ?? "";
  }

  private isRow(at: number): boolean {
    const { lines, region } = this;
    const { text } = lines[at];
    const followsRow = this.rows > 0 && this.blanks.length === 0;
    if (isRule(text)) return region !== null;
    // Past a header's last row all is remark, unless it is plainly one row too many.
    if (this.isFull) {
      const length = region?.lines.at(-1)?.text.trim().length;
      return followsRow && !UVA_END.test(text) && shareOfSigns(text) === 1 && text.trim().length === length;
    }
    if (isRuler(text)) return true;
    if (region?.header && followsRow && !isFence(text)) return true;
    if (this.isTitle(at)) return false;
    return (
      isRowLike(text) || isDamagedRow(lines[at], lines[at - 1]) || isDamagedRow(lines[at], lines[at + 1])
    );
  }

  /** A word, a date or an underline may be all signs. It shows by standing above a board of another width. */
  private isTitle(at: number): boolean {
    const text = this.lines[at].text.trim();
    if (this.region !== null || [0, text.length].includes(this.textAfter(at).trim().length)) return false;
    const isUnderline = /^-+$/.test(text) && at > 0 && this.remarks.at(-1) === this.lines[at - 1];
    return (
      isUnderline || (isBlank(this.lines[at + 1].text) && /^[A-Z][a-z]+\W?$|^\d{4}-\d\d-\d\d$/.test(text))
    );
  }

  private begin(header?: Header): Region {
    this.region = { header, lines: [] };
    this.regions.push(this.region);
    this.rows = 0;
    return this.region;
  }

  private addRow(line: Line): void {
    const region = this.region ?? this.begin();
    if (region.lines.length > 0 || region.header) region.lines.push(...this.blanks);
    else this.keepLinesOfSpaces();
    region.lines.push(line);
    this.rows += this.blanks.filter(
      ({ text }) => /^ +$/.test(text) && text.length === region.header?.width && !/[.0]/.test(line.text),
    ).length;
    if (!region.header || !(isRule(line.text) || isRuler(line.text))) this.rows++;
  }

  private addRemark(line: Line): void {
    if (!isFence(line.text) && !isRule(line.text) && !UVA_END.test(line.text)) this.remarks.push(line);
    if (this.rows > 0) this.keepLinesOfSpaces();
    if (!this.region?.header) this.region = null;
  }

  /** Before a board's first row or after its last, an empty line can belong to it only if it has spaces or cells. */
  private keepLinesOfSpaces(): void {
    this.region?.lines.push(...this.blanks.filter(({ text }) => /^ +$|[,;\t]/.test(text)));
  }
}

export function findRegions(text: string): Page {
  const { regions, remarks } = new Sorter(linesOf(text));
  return {
    regions: regions.every(isStray) ? regions : regions.filter((region) => !isStray(region)),
    remarks,
  };
}

/** A region's blocks, between the blank lines that are no rows. */
export function splitAtBlanks(region: Region, isRow: (line: Line) => boolean): Region[] {
  if (region.header) return [region];
  const parts: Line[][] = [[]];
  for (const line of region.lines) {
    if (isBlank(line.text) && !isRow(line)) parts.push([]);
    else parts[parts.length - 1].push(line);
  }
  return parts.filter((lines) => lines.some(({ text }) => !isBlank(text))).map((lines) => ({ lines }));
}
