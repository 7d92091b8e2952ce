import { type Playback, SPEEDS } from "@sweeplab/app";
import type { KeyHelp } from "./scene.js";

// biome-ignore format: in the order that they are shown
export const PLAYBACK_KEYS: readonly KeyHelp[] = [["space", "pause"], ["s", "step"], ["b", "back"], ["+/-", "speed"], ["r", "restart"]];

export function speedText({ isPaused, speed }: Playback): string {
  return isPaused ? "paused" : `${SPEEDS[speed]}/s`;
}

/** Says whether the key is one of a playback's. */
export function pressPlaybackKey(playback: Playback, key: string): boolean {
  if (key === " " || key === "p") playback.togglePause();
  else if (key === "r") playback.restart();
  else if (key === "+" || key === "=") playback.setSpeed(playback.speed + 1);
  else if (key === "-" || key === "_") playback.setSpeed(playback.speed - 1);
  else if (key === "b" || key === ",") playback.seek(playback.at - 1);
  else if (["s", "n", ".", "ENTER"].includes(key)) playback.seek(playback.at + 1);
  else return false;
  return true;
}
