// What the `Key: value` lines of a RAWVF say of its game.
import { CHEAT, type Mode, namedMode } from "./modes.js";

/** How programs word a game's status. */
const [WON, LOST] = [/^w[io]n/i, /^(los|boom|blast)/i];
/** The settings that open or flag squares for the player. */
const CHEATS = ["autoflag", "lawnmower", "superflag", "elmar(?:technique)?", "nono(?:mouse)?"] as const;
/** A stated time may be 0.01 s more than the events give, and is rounded too. */
const TIME_TOLERANCE = 0.02;

export function entry(heading: string, key: string): string | undefined {
  return new RegExp(`^[ \\t]*${key}:[ \\t]*(\\S.*)`, "im").exec(heading)?.[1].trimEnd();
}

export function isOn(heading: string, key: string): boolean {
  return entry(heading, key)?.toLowerCase() === "on";
}

export function secondsIn(text: string): number {
  return Number.parseFloat(text.replace(",", "."));
}

export function modeOf(heading: string): Mode {
  const hasLives = Number(entry(heading, "lives")) > 1;
  const hasCheat = hasLives || CHEATS.some((key) => isOn(heading, key));
  return hasCheat ? CHEAT : namedMode(entry(heading, "mode") ?? "classic");
}

export function saysWon(heading: string): boolean {
  return WON.test(entry(heading, "status") ?? "");
}

/** How a heading tells of more play than an unfinished game's events do. Null if it does not. */
export function claimOfMorePlay(heading: string, seconds: number, isButtonHeld: boolean): string | null {
  const status = entry(heading, "status");
  const time = secondsIn(entry(heading, "time") ?? "");
  if (status === undefined)
    return time > seconds + TIME_TOLERANCE || (time >= 0 && isButtonHeld) ? `it took ${time} s` : null;
  const after = time >= 0 ? ` after ${time} s` : "";
  if (WON.test(status)) return `it was won${after}`;
  return LOST.test(status) ? `it was lost${after}` : null;
}
