// Tells what a key of a game's state holds, from the words in its name: `is_revealed`, `mineLocations`, `action_mask`.

/**
 * `mines`, `open`, `covered`, `flags` and `moves` name sets of squares, and `moves` are those that may be clicked.
 * `counts` has each square's number. A `board` may be a layout or a position, and `other` is surely neither.
 */
export type Role =
  "mines" | "open" | "covered" | "flags" | "moves" | "counts" | "board" | "other" | "unknown";

/** Words that only say in what shape something is held. */
const SHAPE =
  /^(is|has|the|of|at|2d|xy|rc|board|grid|field|map|layout|matrix|array|list|set|table|mask|cells?|squares?|tiles?|pos|positions?|locs?|locations?|coords?|coordinates?|points?)$/;

/** One of these words decides the role, whatever stands beside it. */
const DECISIVE: readonly (readonly [Role, RegExp])[] = [
  ["other", /^(prob|risk|reward|logit|question|wrong|certain|history|[xy]$|col$|id$)/],
  [
    "counts",
    /^(counts?|numbers?|nums?|adj|adjacent|adjacency|neighbou?r\w*|near\w*|around|surrounding|hints?|clues?)$/,
  ],
];

/** Every word of a key must be of one role: `mines_found` is not the mines. */
const PLAIN: readonly (readonly [Role, RegExp])[] = [
  ["mines", /^(mine|bomb)(s|d|field|map|grid)?$/],
  [
    "open",
    /^(reveal(ed)?|open(ed)?|uncovered|visible|visibility|visited|shown|seen|exposed|discovered|explored|cleared|clicked|dug|known)$/,
  ],
  [
    "covered",
    /^(hidden|cover(ed)?|closed|concealed|masked|fog|un(revealed|opened|known|explored|visited|seen|clicked))$/,
  ],
  ["flags", /^(flag(s|ged)?|mark(s|ed)?)$/],
  ["moves", /^(actions?|moves?|legal|valid|available|allowed|possible|clickable|masks)$/],
  ["board", /^(solution|answer|truth|true|real|actual|full|game)$/],
];

function wordsOf(key: string): string[] {
  return (
    key
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}

export function roleOf(key: string): Role {
  const all = wordsOf(key);
  const words = all.filter((word) => !SHAPE.test(word));
  if (words.length === 0) return all.includes("mask") ? "unknown" : "board";
  const found =
    DECISIVE.find(([, pattern]) => words.some((word) => pattern.test(word))) ??
    PLAIN.find(([, pattern]) => words.every((word) => pattern.test(word)));
  return found?.[0] ?? "unknown";
}

/** Which of a pair's two numbers comes first. */
export type Order = "row" | "column";

/** The order that a key such as `mines_xy` gives its pairs. */
export function orderNamed(key: string): Order | undefined {
  const words = wordsOf(key);
  if (words.includes("xy")) return "column";
  return words.includes("rc") ? "row" : undefined;
}
