import { type JSX, render } from "preact";
import { Analyse } from "./analyse/analyse.js";
import { followAddress, fragment } from "./analyse/editor.js";
import { Button } from "./controls.js";
import { Fill } from "./fill/fill.js";
import { OpenDialog, open, openTransfer } from "./open.js";
import { Play } from "./play/play.js";
import { Review } from "./review/review.js";
import { go, SCREENS, type ScreenName, screen, screenInAddress, trouble } from "./route.js";
import { switchTheme, theme } from "./theme.js";

const PAGES: Readonly<Record<ScreenName, readonly [title: string, page: () => JSX.Element]>> = {
  analyse: ["Analyse", Analyse],
  play: ["Play", Play],
  review: ["Review", Review],
  fill: ["Flood fill", Fill],
};

function App(): JSX.Element {
  const [title, Page] = PAGES[screen.value];
  document.title = `${title} - sweeplab`;
  const visit =
    (name: ScreenName) =>
    (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(name === "analyse" ? fragment() : name);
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
              aria-current={name === screen.value ? "page" : undefined}
              onClick={visit(name)}
            >
              {PAGES[name][0]}
            </a>
          ))}
        </nav>
        <Button onClick={switchTheme}>{theme.value === "dark" ? "Light theme" : "Dark theme"}</Button>
      </header>
      <main>
        {trouble.value && (
          <p class="alert" role="alert">
            {trouble.value}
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

addEventListener("popstate", () => {
  trouble.value = "";
  screen.value = screenInAddress();
  followAddress();
});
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
followAddress();
render(<App />, document.body);
