// The modes in which other programs play. A grade says what risk a move ran on what the player could see, so it means
// nothing where the mines move or the player has help.

export interface Mode {
  /** Ends the sentence "It was played in". A mode whose moves can be graded has none. */
  readonly description?: string;
  /** Whether a game may go on after a mine. */
  readonly mayHaveLives?: true;
  /** Whether the program makes moves of its own, which a replay does not hold. */
  readonly playsByItself?: true;
}

/** The usual rules, on a layout of any density, or on one that needs no guess. */
export const FAIR: Mode = {};
export const CHEAT: Mode = { description: "a mode with cheats", mayHaveLives: true };
/** "Unfair prior knowledge": a layout that is played again. */
const UPK: Mode = { description: "UPK mode, on a layout that the player may have known" };
const MOVING_MINES: Mode = { description: "a mode in which mines move when the player guesses" };
const RECURSIVE: Mode = {
  description: "a mode in which a chord or a flag goes on by itself",
  playsByItself: true,
};

function unknownMode(name: string): Mode {
  return { description: `mode ${name}, whose rules are not known` };
}

/** A mode by its number in EVF and RMV. */
export function numberedMode(mode: number): Mode {
  if (mode === 1) return UPK;
  if (mode === 2) return CHEAT;
  // The others up to 5 are the standard game, density, Windows 7's opening start, and a layout that needs no guess.
  if (mode <= 5) return FAIR;
  // In 6 and 7 a needless guess always loses. In 7 and 8 a forced one never does, and in 9 and 10 none does.
  if (mode <= 10) return MOVING_MINES;
  return mode <= 16 ? RECURSIVE : unknownMode(String(mode));
}

/** A mode by its number in MVF, where 1 is classic and 2 is density. */
export function cloneMode(mode: number): Mode {
  if (mode <= 2) return FAIR;
  return mode === 3 ? UPK : CHEAT;
}

/** A mode by its name in RAWVF. A program may add to a name, as in "Classic NG" or "Cheat (hinted)". */
export function namedMode(name: string): Mode {
  if (/cheat/i.test(name)) return CHEAT;
  if (/^upk\b/i.test(name)) return UPK;
  if (/^lucky\b/i.test(name)) return MOVING_MINES;
  return /^(classic|density|eff boards)\b/i.test(name)
    ? FAIR
    : unknownMode(JSON.stringify(name.slice(0, 40)));
}
