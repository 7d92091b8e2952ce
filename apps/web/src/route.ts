// Which screen is shown. The address holds it after the #, which no server is sent.
import { type Signal, signal } from "@preact/signals";

export const SCREENS = ["analyse", "play", "review", "fill"] as const;
export type ScreenName = (typeof SCREENS)[number];

export function screenInAddress(): ScreenName {
  return SCREENS.find((name) => location.hash === `#${name}`) ?? "analyse";
}

export const screen: Signal<ScreenName> = signal(screenInAddress());
/** What went wrong last, for the banner. */
export const trouble: Signal<string> = signal("");

/** Puts a fragment in the address, as a step for Back unless it `replaces` the last. */
export function go(fragment: string, replaces = false): void {
  try {
    if (location.hash !== `#${fragment}`)
      history[replaces ? "replaceState" : "pushState"](null, "", `#${fragment}`);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. The next one catches up.
  }
  screen.value = SCREENS.find((name) => name === fragment) ?? "analyse";
  trouble.value = "";
}
