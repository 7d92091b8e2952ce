// Takes off the frames, rules and bars that are drawn around and between the rows of a board.
import { faultAt } from "../refusals.js";
import { isBorder, isFence } from "./line-kinds.js";
import { hasText, type TextLine } from "./lines.js";
import type { Section } from "./sections.js";

/** The character of a line that repeats only one, such as `-----`. */
function repeatedCharacter({ text }: TextLine): string | undefined {
  return /^[\s|]*([-_~+])\1\1+[\s|]*$/.exec(text)?.[1];
}

/**
 * Drops frames and dividing lines. A line such as `-----` may also be a row. It is taken for one if other rows use its
 * character, or if they lack a symbol that it could be: one for a covered square, or one for a zero.
 */
export function withoutBorders(all: readonly TextLine[]): TextLine[] {
  const lines = all.filter(({ text }) => !isBorder(text));
  const characters = lines.map(repeatedCharacter);
  const others = lines.filter((line, at) => !characters[at] && hasText(line));
  const lengths = new Set(others.map(({ text }) => text.trim().length));
  const has = (pattern: RegExp): boolean => others.some(({ text }) => pattern.test(text));
  const isOpen = (at: number, character: string): boolean =>
    characters[at] === character || /^[\d\s|]*$/.test(lines[at]?.text ?? "");
  const areBesideOpen = (character: string): boolean =>
    characters.every((each, at) => each !== character || (isOpen(at - 1, each) && isOpen(at + 1, each)));
  const isSymbol = (character: string): boolean => {
    const isInRows = has(new RegExp(`[${character}](?!\\d[ ,])`));
    const mayBeCovered = !has(/[^\d\s|mfp!]/i);
    const mayBeZero = !has(/0/) && areBesideOpen(character);
    return isInRows || mayBeCovered || mayBeZero;
  };
  const used = [...new Set(characters)].filter((character) => character !== undefined);
  const symbols = used.filter(isSymbol);
  const hasOnlyDashes = used.length > 0 && !has(/[^\d\sm-]/i);
  return lines.filter(({ text }, at) => {
    const character = characters[at];
    if (character === undefined || others.length === 0) return true;
    return lengths.has(text.trim().length) ? symbols.includes(character) : hasOnlyDashes;
  });
}

/** Whether bars stand between the cells with no spaces. One at an end of a row may then begin or end a blank cell. */
export function hasTightBars(lines: readonly TextLine[]): boolean {
  const isTight = (cell: string): boolean => /^\S?$/u.test(cell);
  return lines.every(({ text }) => text.trim().split("|").every(isTight));
}

/** Drops the bars at the ends of the rows. A label has taken the first with it. */
export function withoutBars(lines: readonly TextLine[], wereLabelled: boolean): readonly TextLine[] {
  const filled = lines.filter(hasText);
  const [left, right] = [wereLabelled ? null : /^\s*\|/, /\|\s*$/].map((bar) =>
    filled.every(({ text }) => bar?.test(text)) ? bar : null,
  );
  if (!left && !right) return lines;
  return lines.map(({ number, text, offset }) => {
    const cut = left?.exec(text)?.[0].length ?? 0;
    return { number, text: text.slice(cut, right?.exec(text)?.index), offset: offset + cut };
  });
}

/** Refuses a line such as `-----` that is as long as the words above it, and would pass for a row as well. */
export function checkUnderline({ above, header }: Section, [first]: readonly TextLine[]): void {
  if (header || !first || !repeatedCharacter(first) || above?.number !== first.number - 1) return;
  if (above.text.trim().length !== first.text.trim().length || isFence(above.text)) return;
  const cause = `${JSON.stringify(first.text.trim().slice(0, 40))} could be a row of the board, or underline the words above it.`;
  throw faultAt(
    "doubtful-row",
    { line: first.number },
    cause,
    "Remove the words, or put an empty line above the board.",
  );
}
