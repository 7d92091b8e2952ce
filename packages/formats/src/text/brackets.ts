// Nested lists, as JSON, Python, numpy, Rust and C write them. One loose grammar takes them all, since only their shape matters.
import { InputError, MAX_SIDE } from "@sweeplab/core";
import { damaged } from "../refusals.js";
import { lineNumberAt } from "./lines.js";

/** A bare word, a string, or a list. A string keeps one `"` at its front, which tells it from a bare word. */
export type ListItem = string | BracketList;

export interface BracketList {
  readonly bracket: string;
  readonly items: ListItem[];
  /** In an object, each item's key by its index. */
  readonly keys: ReadonlyMap<number, string>;
  /** Where it stands in the text. */
  readonly first: number;
  readonly end: number;
}

/** A bracket that opens onto another bracket, a string or a key. */
const BEGINNING = /[[{(]\s*(?:(?:\/\/|#).*\s*)?(?:[a-z][\w.]*!?\s*)?[[{("']|\{\s*\w+\s*:/gi;
/** What stands between items. A name just before a bracket or a quote, such as `vec!` or `array`, says nothing. */
const GAP = /[\s,;&]+|\/\/.*|#(?= *[a-z]{2}).*|[a-z][\w.]*!?(?=[[{("'])/iy;
/** A bracket, a colon or equals sign, or a bare word. */
const TOKEN = /[[\]{}():=]|[^\s,;[\]{}():="']+/y;
/** What may end a string, or else an escape in it. */
const IN_STRING = /["'\n]|\\./g;
/** Most of a large board is rows of numbers, which are split at one go. A longer list is no row. */
const NUMBERS = new RegExp(String.raw`[-\d.,\s]{0,${20 * MAX_SIDE}}(?![-\d.,\s])(?=[\]})])`, "y");
const CLOSING: Readonly<Record<string, string>> = { "[": "]", "{": "}", "(": ")" };
/** No board is nested nearly this deep, and the limit keeps the parser within the call stack. */
const DEEPEST = 20;
/** Prose has brackets that open no list, and each costs a pass over the text. */
const MOST_FALSE_STARTS = 20;

/** Room for a game's state with three grids of the largest board. */
const MOST_ITEMS: number = 3.1 * MAX_SIDE ** 2;
/** What each part of a text costs, as a count of items, by its memory and time. The largest board may list a million mines. */
const COSTS = { list: 10, key: 8, string: 2, escape: 3 } as const;
const NO_KEYS: ReadonlyMap<number, string> = new Map();

/** Counts what the lists of a text hold, and refuses more than any board needs before that takes all the memory. */
class Budget {
  private left = MOST_ITEMS;

  spend(items: number): void {
    this.left -= items;
    if (this.left >= 0) return;
    const text = `The JSON holds too much for one board, which is at most ${MAX_SIDE}x${MAX_SIDE}.`;
    throw new InputError("too-many-items", {}, text, "Is it the right file?");
  }
}

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? "";
}

function unescaped(text: string): string {
  if (!text.includes("\\")) return text;
  return text.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code, letter) => {
    // These two characters turn a digit into its emoji.
    if (code) return String.fromCharCode(Number.parseInt(code, 16)).replace(/\ufe0f|\u20e3/, "");
    return letter === "n" ? "\n" : letter;
  });
}

/** The string that opens at `first`, with its quotes. It is empty if none does, or if its line ends before it does. */
function stringAt(text: string, first: number, budget: Budget): string {
  const quote = text[first];
  if (quote !== '"' && quote !== "'") return "";
  budget.spend(COSTS.string);
  IN_STRING.lastIndex = first + 1;
  for (let found = IN_STRING.exec(text); found && found[0] !== "\n"; found = IN_STRING.exec(text)) {
    if (found[0] === quote) return text.slice(first, found.index + 1);
    budget.spend(COSTS.escape);
  }
  return "";
}

/** The list that opens at `first`. Null if it never closes. */
function parse(text: string, first: number, budget: Budget, depth = 0): BracketList | null {
  const numbers = matchAt(NUMBERS, text, first + 1);
  const items: ListItem[] = numbers.match(/[^\s,]+/g) ?? [];
  budget.spend(COSTS.list + items.length);
  let keys: Map<number, string> | undefined;
  const bracket = text[first];
  let end = first + 1 + numbers.length;
  while (depth < DEEPEST) {
    const gap = matchAt(GAP, text, end);
    const token = gap ? "" : stringAt(text, end, budget) || matchAt(TOKEN, text, end);
    end += gap.length + token.length;
    if (gap) continue;
    if (token === CLOSING[bracket]) return { bracket, items, keys: keys ?? NO_KEYS, first, end };
    budget.spend(1);
    if (/^[\]})]?$/.test(token)) break;
    if (Object.hasOwn(CLOSING, token)) {
      const inner = parse(text, end - 1, budget, depth + 1);
      if (inner === null) break;
      items.push(inner);
      end = inner.end;
    } else if (token === ":" || token === "=") {
      const key = items.pop();
      budget.spend(COSTS.key);
      keys ??= new Map();
      keys.set(items.length, String(key).replace(/^"/, ""));
    } else items.push(/^["']/.test(token) ? `"${unescaped(token.slice(1, -1))}` : token);
  }
  return null;
}

/** The outermost lists of a text that begin with a list, a string or a key. */
export function findLists(text: string): BracketList[] {
  const lists: BracketList[] = [];
  const budget = new Budget();
  let falseStarts = 0;
  const beginning = new RegExp(BEGINNING);
  while (falseStarts < MOST_FALSE_STARTS) {
    const match = beginning.exec(text);
    if (match === null) break;
    const list = parse(text, match.index, budget);
    if (list) {
      lists.push(list);
      beginning.lastIndex = list.end;
    } else if (/^\[\s*(vec!)?[["]|^\{\s*"/.test(match[0])) {
      const line = lineNumberAt(text, match.index);
      throw damaged("json", `The JSON cannot be read: the bracket on line ${line} is never closed.`);
    } else falseStarts++;
  }
  return lists;
}
