// Finds a click's count among the other numbers that a program prints, whatever its wording.
//
// A number's place is the words on either side of it. In "Move 2: 24 squares opened. Row (0-9):", the 24 stands between a
// number and "squares". The first click on a board with no bombs opens 100 squares, so the place that holds 100 after that
// click is the count's, and the prompts' digits and echoed input are never taken for it.
import { LAB_SQUARES } from "./dialogue.js";
import type { Transcript } from "./transcript.js";

/** Words are compared by this many letters, so that "1 square" has the place of "2 squares". */
const STEM_LENGTH = 3;
const WORD_OR_NUMBER = /\p{L}+|(?<!\S)-\d+|\d+/gu;

/** The numbers in a text, by their places. */
function numbersIn(text: string): Map<string, number> {
  const numbers = new Map<string, number>();
  const stemOf = (token = ""): string => (/\d/.test(token) ? "#" : token.slice(0, STEM_LENGTH).toLowerCase());
  const seen = new Map<string, number>();
  for (const line of text.split("\n")) {
    const tokens = line.match(WORD_OR_NUMBER) ?? [];
    for (const [at, token] of tokens.entries()) {
      if (!/\d/.test(token)) continue;
      const words = `${stemOf(tokens[at - 1])} ${stemOf(tokens[at + 1])}`;
      const nth = (seen.get(words) ?? 0) + 1;
      seen.set(words, nth);
      numbers.set(`${words} ${nth}`, Number(token));
    }
  }
  return numbers;
}

export interface CountPlace {
  readonly place: string;
  /** The lab prints the count after the click's board, but before it will do. */
  readonly isAfterBoard: boolean;
}

/** Clicks are counted from 1, as their boards are, since board 0 comes before any click. */
function numbersBy({ gaps }: Transcript, click: number, isAfterBoard: boolean): Map<string, number> {
  return numbersIn(gaps[isAfterBoard ? click + 1 : click] ?? "");
}

/** Null where there is no number in that place. */
export function statedCount(transcript: Transcript, click: number, where: CountPlace | null): number | null {
  return where && (numbersBy(transcript, click, where.isAfterBoard).get(where.place) ?? null);
}

/** Whether a number stands anywhere by a click's board, for a program that words its counts in several ways. */
export function mentions(transcript: Transcript, click: number, count: number): boolean {
  return [true, false].some((side) => [...numbersBy(transcript, click, side).values()].includes(count));
}

/** Where a program puts its count, by the transcript of two clicks on one square of a board with no bombs. */
export function findCountPlace(transcript: Transcript): CountPlace | null {
  const [after, before] = [true, false].map((isAfterBoard) =>
    [...numbersBy(transcript, 1, isAfterBoard).keys()].map((place) => ({ place, isAfterBoard })),
  );
  const first = (where: CountPlace): number => statedCount(transcript, 1, where) ?? 0;
  const holding100 = [...after, ...before.toReversed()].filter((where) => first(where) === LAB_SQUARES);
  const second = (where: CountPlace): number => statedCount(transcript, 2, where) ?? 0;
  // A running total holds 100 too, but only the count falls to 0 at the second click.
  const fallsTo0 = (where: CountPlace): boolean => first(where) > 1 && second(where) === 0;
  // Where no place does both, the count is wrong even here. It is most likely a number that was not in the prompts,
  // and that falls, or at least does not rise as the number of a move does.
  const notInPrompts = after.filter(({ place }) => !before.some((where) => where.place === place));
  const places = [...holding100, ...notInPrompts];
  return (
    places.find(fallsTo0) ??
    places.find((where) => second(where) < first(where)) ??
    places.find((where) => second(where) === first(where)) ??
    places[0] ??
    null
  );
}
