import { SCREENS, type ScreenName } from "@sweeplab/app";
import { type JSX, render } from "preact";
import { connectAddress } from "./address.js";
import { Analyse } from "./analyse/analyse.js";
import { app, useApp } from "./app.js";
import { banner } from "./banner.js";
import { Button } from "./controls.js";
import { Drill } from "./drill/drill.js";
import { Fill } from "./fill/fill.js";
import { OpenDialog, open, openTransfer } from "./open.js";
import { Play } from "./play/play.js";
import { Review } from "./review/review.js";
import { switchTheme, theme } from "./theme.js";

const PAGES: Readonly<Record<ScreenName, readonly [title: string, page: () => JSX.Element]>> = {
  analyse: ["Analyse", Analyse],
  play: ["Play", Play],
  review: ["Review", Review],
  drill: ["Drill", Drill],
  fill: ["Flood fill", Fill],
};

function Root(): JSX.Element {
  const screen = useApp().screen ?? "analyse";
  const [title, Page] = PAGES[screen];
  document.title = `${title} - sweeplab`;
  const visit =
    (name: ScreenName) =>
    (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      app.show(name);
    };
  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width={26} height={26} />
          sweeplab
        </h1>
        <nav>
          {SCREENS.map((name) => (
            <a
              key={name}
              href={`#${name}`}
              aria-current={name === screen ? "page" : undefined}
              onClick={visit(name)}
            >
              {PAGES[name][0]}
            </a>
          ))}
        </nav>
        <Button onClick={switchTheme}>{theme.value === "dark" ? "Light theme" : "Dark theme"}</Button>
      </header>
      <main>
        {banner.value && (
          <p class="alert" role="alert">
            {banner.value}
          </p>
        )}
        <Page />
        <OpenDialog />
      </main>
    </>
  );
}

/** `sweeplab web FILE` names its file in the page, and serves it beside the app. */
async function openServedFile(): Promise<void> {
  const name = document.querySelector<HTMLMetaElement>('meta[name="sweeplab-file"]')?.content;
  if (name) await open(await (await fetch("file")).blob(), decodeURIComponent(name));
}

document.addEventListener("visibilitychange", () => app.setVisible(!document.hidden));
addEventListener("pagehide", () => app.setVisible(false));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openTransfer(event.dataTransfer);
});
addEventListener("paste", (event) => {
  const isInField = (event.target as Element).matches?.("input, textarea");
  if (!isInField || event.clipboardData?.files.length) openTransfer(event.clipboardData);
});
if (location.hash === "") void openServedFile();
connectAddress();
render(<Root />, document.body);
