// Nested lists, as JSON, Python, numpy, Rust and C write them. One loose grammar takes them all, since only their shape matters.
import { InputError } from "@sweeplab/core";

/** A bare word, a string after one `"`, or what a pair of brackets holds. */
export type Item = string | List;

export interface List {
  readonly bracket: string;
  readonly items: Item[];
  /** By an item's place, where it has one. */
  readonly keys: Map<number, string>;
  /** Where it stands in the text. */
  readonly first: number;
  end: number;
}

const BEGINNING = /[[{(]\s*(?:(?:\/\/|#).*\s*)?(?:[a-z][\w.]*!?\s*)?[[{("']|\{\s*\w+\s*:/gi;
/** What stands between items. A name just before a bracket or a quote, such as `vec!` or `array`, says nothing. */
const GAP = /[\s,;&]+|\/\/.*|#(?= *[a-z]{2}).*|[a-z][\w.]*!?(?=[[{("'])/iy;
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|[[\]{}():=]|[^\s,;[\]{}():="']+/y;
/** Most of a large board is lists of numbers, which are split at one go. */
const NUMBERS = /[-\d.,\s]*(?=[\]})])/y;
const CLOSING: Readonly<Record<string, string>> = { "[": "]", "{": "}", "(": ")" };
const DEEPEST = 20;
/** Prose has brackets that open no list, and each costs a pass over the text. */
const MOST_FALSE_STARTS = 20;

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? "";
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code, letter) =>
    code
      ? String.fromCharCode(Number.parseInt(code, 16)).replace(/\ufe0f|\u20e3/, "")
      : letter === "n"
        ? "\n"
        : letter,
  );
}

/** The list that opens at `first`. Null if it never closes. */
function parse(text: string, first: number, depth = 0): List | null {
  const numbers = matchAt(NUMBERS, text, first + 1);
  const items: Item[] = numbers.match(/[^\s,]+/g) ?? [];
  const list: List = { bracket: text[first], items, keys: new Map(), first, end: first + 1 + numbers.length };
  while (depth < DEEPEST) {
    const gap = matchAt(GAP, text, list.end);
    const token = gap ? "" : matchAt(TOKEN, text, list.end);
    list.end += gap.length + token.length;
    if (gap) continue;
    if (token === CLOSING[list.bracket]) return list;
    if (/^[\]})]?$/.test(token)) break;
    if (Object.hasOwn(CLOSING, token)) {
      const inner = parse(text, list.end - 1, depth + 1);
      if (inner === null) break;
      items.push(inner);
      list.end = inner.end;
    } else if (token === ":" || token === "=") {
      const key = items.pop();
      list.keys.set(items.length, String(key).replace(/^"/, ""));
    } else items.push(/^["']/.test(token) ? `"${unescaped(token.slice(1, -1))}` : token);
  }
  return null;
}

/** The outermost lists of a text that begin with a list, a string or a key. */
export function findLists(text: string): List[] {
  const lists: List[] = [];
  const beginning = new RegExp(BEGINNING);
  let falseStarts = 0;
  for (
    let match = beginning.exec(text);
    match && falseStarts < MOST_FALSE_STARTS;
    match = beginning.exec(text)
  ) {
    const list = parse(text, match.index);
    if (list) {
      lists.push(list);
      beginning.lastIndex = list.end;
    } else if (/^\[\s*(vec!)?[["]|^\{\s*"/.test(match[0])) {
      const line = text.slice(0, match.index).split("\n").length;
      throw new InputError(
        "uncoded",
        {},
        `The JSON cannot be read: the bracket that opens at line ${line} is never closed. Was it copied whole?`,
      );
    } else falseStarts++;
  }
  return lists;
}
