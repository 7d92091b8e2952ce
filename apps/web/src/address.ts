// The address follows the app, and the app follows the address. After its #, which no server is sent, stands the
// screen's name, or on the analyser the position. So a link shares a position, and Back undoes an edit.
import { checkFits, SCREENS } from "@sweeplab/app";
import { analysisQuery, readAnalysisLinks } from "@sweeplab/formats";
import { app, changes } from "./app.js";
import { banner, showError } from "./banner.js";
import { LONGEST_SIDE } from "./limits.js";

/** The app's fragment when the address last agreed with it. Null while the app is catching up with the address. */
let agreed: string | null = null;

function fragmentOfApp(): string {
  const { screen, analysis } = app;
  return screen === "analyse" ? analysisQuery(analysis.position) : String(screen);
}

function setAddress(fragment: string, replaces: boolean): void {
  agreed = fragment;
  try {
    history[replaces ? "replaceState" : "pushState"](null, "", `#${fragment}`);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. The next one catches up.
  }
}

function followApp(): void {
  if (agreed === null) return;
  const fragment = fragmentOfApp();
  if (fragment === agreed) return;
  const staysOnAnalyser = app.screen === "analyse" && /^(analyse$|analysis=)/.test(agreed);
  banner.value = "";
  setAddress(fragment, staysOnAnalyser && app.analysis.continuesStroke);
}

function followAddress(): void {
  const screen = SCREENS.find((name) => location.hash === `#${name}`) ?? "analyse";
  agreed = null;
  app.show(screen);
  try {
    const [linked] =
      screen === "analyse" ? [location.hash, location.search].flatMap((part) => readAnalysisLinks(part)) : [];
    if (linked) {
      checkFits(linked, LONGEST_SIDE);
      void app.analysis.follow(linked);
    }
    setAddress(fragmentOfApp(), true);
  } catch (error) {
    // A link that is refused stays in the address, where it can be mended.
    agreed = fragmentOfApp();
    showError(error);
  }
}

export function connectAddress(): void {
  followAddress();
  changes.subscribe(followApp);
  addEventListener("popstate", () => {
    banner.value = "";
    followAddress();
  });
}
