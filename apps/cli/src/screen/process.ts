// What a command needs to know about its process before it loads the full screen, whose libraries are slow to load.
import { constants } from "node:os";

export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** As a shell reports a program that the signal ended. */
export function exitCodeOf(signal: (typeof ENDING_SIGNALS)[number]): number {
  return 128 + constants.signals[signal];
}

export function hasFullScreen(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}
