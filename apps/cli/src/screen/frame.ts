// What is to be on the screen, as plain data. Only terminal.ts turns it into escape sequences.

/** A colour's number on a 256-colour terminal, and the nearest of the basic 16. */
export type TerminalColour = readonly [full: number, basic: number];

export interface Style {
  readonly foreground?: TerminalColour;
  readonly background?: TerminalColour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
  readonly underline?: boolean;
}

export interface Span extends Style {
  readonly text: string;
}

export type Line = readonly Span[];

/** The window's lines from the top. None is wider than the window. */
export type Frame = readonly Line[];

/** What the terminal can show. */
export interface Capabilities {
  readonly unicode: boolean;
  readonly colours: 0 | 16 | 256;
}

/** `colourDepth` is in bits, as Node reports it, with `NO_COLOR` already taken into account. */
export function capabilitiesOf(env: NodeJS.ProcessEnv, platform: string, colourDepth: number): Capabilities {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return {
    unicode: locale ? /utf-?8/i.test(locale) : platform === "win32",
    colours: colourDepth >= 8 ? 256 : colourDepth >= 4 ? 16 : 0,
  };
}
