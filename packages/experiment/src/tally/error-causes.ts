// Counts a solver's errors by cause, in bounded memory, and with the same result however the games were divided.
//
// Messages that differ only in their numbers are one cause. "3,4 was called safe" and "0,12 was called safe" both have
// the pattern "# was called safe".
//
// A solver may still have a message of its own for every game, such as "no entry for xkcd" and "no entry for qwfp".
// Keeping the earliest or the commonest of those would make the counts depend on the order of the batches. So past a
// limit, causes are told apart by fewer and fewer of their first words, until they fit: here "no entry for". More games
// can only lower that number of words, so any order arrives at the same one, and no error goes uncounted.

/** Far more ways than a solver truly fails in, and few enough to list. */
const MOST_CAUSES = 100;

/** A number in any usual form, or an address such as 0x7f3a or 1b6d3586. */
const NUMBER = /\b(?:0x[\da-f]+|[\da-f]{6,})\b|-?\d+(?:e[-+]?\d+)?/gi;
/** Numbers with only signs between them, such as a square or a list of squares. */
const RUN_OF_NUMBERS = /#\P{L}*#/gu;

export interface ErrorCause {
  /** The first game that had it. */
  readonly game: number;
  /** That game's message. */
  readonly cause: string;
  readonly count: number;
  /** Set where there were too many causes. The messages that are counted here then share only so many first words. */
  readonly sharedWords?: number;
}

/** A message with `#` for its numbers. */
export function patternOf(message: string): string {
  return message.replace(NUMBER, "#").replace(RUN_OF_NUMBERS, "#");
}

function wordsOf(message: string): string[] {
  return patternOf(message).split(" ");
}

/** What the messages of one cause have in common. */
export function causeKey(message: string, sharedWords?: number): string {
  return wordsOf(message).slice(0, sharedWords).join(" ");
}

/** Null if there are too many. */
function groupedBy<Cause extends ErrorCause>(causes: readonly Cause[], sharedWords?: number): Cause[] | null {
  const groups = new Map<string, Cause>();
  for (const cause of causes) {
    const key = causeKey(cause.cause, sharedWords);
    const known = groups.get(key);
    groups.set(key, known ? { ...known, count: known.count + cause.count } : cause);
    if (groups.size > MOST_CAUSES) return null;
  }
  return [...groups.values()].map((cause) => (sharedWords === undefined ? cause : { ...cause, sharedWords }));
}

/** One for each cause among some, in the order of their first games. */
export function mergeCauses<Cause extends ErrorCause>(causes: readonly Cause[]): Cause[] {
  const inOrder = causes.toSorted((a, b) => a.game - b.game);
  const limits = causes.flatMap(({ sharedWords }) => sharedWords ?? []);
  let sharedWords = limits.length === 0 ? undefined : limits.reduce((a, b) => Math.min(a, b));
  for (;;) {
    const merged = groupedBy(inOrder, sharedWords);
    if (merged !== null) return merged;
    sharedWords ??= causes.reduce((most, { cause }) => Math.max(most, wordsOf(cause).length), 0);
    sharedWords--;
  }
}
