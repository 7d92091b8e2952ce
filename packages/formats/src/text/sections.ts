// Finds the sections of a text: the stretches of lines that hold the rows of a board. Every other line is a header,
// or else prose.
//
//     Can anyone help?      prose
//     3x2x1                 a header, which begins a section and says how many rows it has
//     1HH                   a row
//     HHH                   a row
//     Thanks                prose
import type { StatedSize } from "../cell-table.js";
import { headerOf, SIZE_HEADER, UVA_END } from "./header.js";
import { isColumnLabels } from "./labels.js";
import { isBlank, isBorder, isFence, isRowLike, shareOfSymbols } from "./line-kinds.js";
import { candidateLines, type TextLine } from "./lines.js";

/** Rows, with any empty lines between them. */
export interface Section {
  readonly lines: TextLine[];
  readonly header?: StatedSize;
}

/** Whether a line of words is more likely a row with several typing errors: it is as long as its neighbour, and mostly symbols or all one. */
function isDamagedRow(text: string, neighbour: TextLine | undefined): boolean {
  if (neighbour === undefined || !isRowLike(neighbour.text) || SIZE_HEADER.test(neighbour.text)) return false;
  if (text.trim().length !== neighbour.text.trim().length || isFence(text)) return false;
  if (/\p{L}{3}/u.test(text) && [text, neighbour.text].some((each) => /[\s,;]/.test(each.trim())))
    return false;
  return shareOfSymbols(text) > 0.6 || /^\s*(\S)( ?\1){2,}\s*$/u.test(text);
}

/** A stray line of symbols, such as a date or a title's underline, is no board where there is a real one. */
function isStray({ lines, header }: Section): boolean {
  return !header && lines.length === 1 && /^[\s\d.:/-]+$|^\W*#+ |^[\s=+|_~!@-]+$/.test(lines[0].text);
}

/** Goes down a text, and sorts its lines into headers, rows and prose. */
class LineSorter {
  readonly sections: Section[] = [];
  readonly prose: TextLine[] = [];
  /** The section that the next row would join. After a header it stays open until the next header. */
  private section: Section | null = null;
  private rows = 0;
  /** The empty lines since the last line of any other kind. */
  private blanks: TextLine[] = [];

  constructor(private readonly lines: readonly TextLine[]) {
    lines.forEach((line, at) => {
      if (isBlank(line.text)) {
        this.blanks.push(line);
        return;
      }
      const header = this.mayBeHeader(line) ? headerOf(line, () => this.textAfter(at)) : undefined;
      if (header) this.begin(header);
      else if (this.isRow(at)) this.addRow(line);
      else this.addProse(line);
      this.blanks = [];
    });
    this.keepLinesOfSpaces();
  }

  /** Whether the section has all the rows that its header promised. */
  private get isFull(): boolean {
    return this.section?.header !== undefined && this.rows >= this.section.header.height;
  }

  private mayBeHeader({ text }: TextLine): boolean {
    if (this.section === null || this.isFull) return true;
    return !this.section.header && this.blanks.length > 0 && SIZE_HEADER.test(text);
  }

  private textAfter(at: number): string {
    let next = at + 1;
    const isEmpty = ({ text }: TextLine): boolean => isBlank(text) || isFence(text) || isBorder(text);
    while (next < this.lines.length && isEmpty(this.lines[next])) next++;
    return this.lines[next]?.text ?? "";
  }

  private isRow(at: number): boolean {
    const { lines, section } = this;
    const { text } = lines[at];
    const followsRow = this.rows > 0 && this.blanks.length === 0;
    if (isBorder(text)) return section !== null;
    // Past a header's last row all is prose, unless it is plainly one row too many.
    if (this.isFull) {
      const length = section?.lines.at(-1)?.text.trim().length;
      return followsRow && !UVA_END.test(text) && shareOfSymbols(text) === 1 && text.trim().length === length;
    }
    if (isColumnLabels(text)) return true;
    if (section?.header && followsRow && !isFence(text)) return true;
    if (this.isTitle(at)) return false;
    return isRowLike(text) || [at - 1, at + 1].some((near) => isDamagedRow(text, lines[near]));
  }

  /** A word, a date or an underline may be all symbols. It shows by standing above a board of another width. */
  private isTitle(at: number): boolean {
    const text = this.lines[at].text.trim();
    if (this.section !== null || [0, text.length].includes(this.textAfter(at).trim().length)) return false;
    const isUnderline = /^-+$/.test(text) && at > 0 && this.prose.at(-1) === this.lines[at - 1];
    const isWordOrDate = /^[A-Z][a-z]+\W?$|^\d{4}-\d\d-\d\d$/.test(text);
    return isUnderline || (isWordOrDate && isBlank(this.lines[at + 1].text));
  }

  private begin(header?: StatedSize): Section {
    this.section = { header, lines: [] };
    this.sections.push(this.section);
    this.rows = 0;
    return this.section;
  }

  private addRow(line: TextLine): void {
    const section = this.section ?? this.begin();
    if (section.lines.length > 0 || section.header) section.lines.push(...this.blanks);
    else this.keepLinesOfSpaces();
    section.lines.push(line);
    // Where zeros are spaces, a line of spaces that is as wide as the header says is a row.
    this.rows += this.blanks.filter(
      ({ text }) => /^ +$/.test(text) && text.length === section.header?.width && !/[.0]/.test(line.text),
    ).length;
    if (!section.header || !(isBorder(line.text) || isColumnLabels(line.text))) this.rows++;
  }

  private addProse(line: TextLine): void {
    if (!isFence(line.text) && !isBorder(line.text) && !UVA_END.test(line.text)) this.prose.push(line);
    if (this.rows > 0) this.keepLinesOfSpaces();
    if (!this.section?.header) this.section = null;
  }

  /** Before a board's first row or after its last, an empty line can belong to it only if it has spaces or cells. */
  private keepLinesOfSpaces(): void {
    this.section?.lines.push(...this.blanks.filter(({ text }) => /^ +$|[,;\t]/.test(text)));
  }
}

export function findSections(text: string, firstLine: number): { sections: Section[]; prose: TextLine[] } {
  const { sections, prose } = new LineSorter(candidateLines(text, firstLine));
  const real = sections.filter((section) => !isStray(section));
  return { sections: real.length > 0 ? real : sections, prose };
}

/** A section's parts, between the blank lines that are no rows. */
export function splitAtBlanks(section: Section, isRow: (line: TextLine) => boolean): Section[] {
  if (section.header) return [section];
  const parts: TextLine[][] = [[]];
  for (const line of section.lines) {
    if (isBlank(line.text) && !isRow(line)) parts.push([]);
    else parts[parts.length - 1].push(line);
  }
  return parts.filter((lines) => lines.some(({ text }) => !isBlank(text))).map((lines) => ({ lines }));
}
