import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { findProgram } from "../../../test/programs.js";
import { CLI, folder, ROOT } from "./run-cli.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const python = findProgram("python3");
const textOf = (page: string) => readFileSync(join(ROOT, page), "utf8");

symlinkSync(join(ROOT, "examples"), join(folder, "examples"));

/** A page's sweeplab commands, cut down to a few games. Those that need a server or a file of your own have tests of their own. */
function commandsOf(page: string) {
  const lines = [...textOf(page).matchAll(/```sh\n([\s\S]*?)```/g)].flatMap((block) =>
    block[1].replaceAll("\\\n", "").split("\n"),
  );
  return lines
    .map((line) => line.replace("npm start -s --", "sweeplab").replace(/ +#.*/, ""))
    .filter(
      (line) =>
        /^(printf .*)?sweeplab /.test(line) &&
        !/--queue|^sweeplab web|\.(avf|rmv|png)\b/.test(line) &&
        (python || !line.includes("python")),
    )
    .map((line) =>
      /sweeplab (simulate|compare|sweep)/.test(line)
        ? `${line.replace(/ --(games|workers) \S+/g, "")} --games 4 --workers 1`
        : line,
    );
}

/** A command that stands on two pages is run once. */
const seen = new Set();

describe.each(PAGES)("%s", (page) => {
  it.for(commandsOf(page).filter((command) => !seen.has(command) && seen.add(command)))(
    "runs: %s",
    (command) => {
      const script = `sweeplab() { "${process.execPath}" "${CLI}" "$@"; }; ${command}`;
      const { status, stdout, stderr } = spawnSync("sh", ["-c", script], {
        cwd: folder,
        env: { ...process.env, SWEEPLAB_DATA: folder },
        encoding: "utf8",
        input: "",
      });
      expect([status, stdout.length > 0], stderr).toEqual([0, true]);
    },
  );

  it("links only to what exists", () => {
    const links = [...textOf(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)];
    const isBroken = ([, path, anchor]) => {
      const target = path === "" ? page : join(dirname(page), path);
      if (!existsSync(join(ROOT, target))) return true;
      const headings = [...textOf(target).matchAll(/^#+ (.*)/gm)].map((match) =>
        match[1]
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
      return anchor !== "" && !headings.includes(anchor);
    };
    expect(links.filter(isBroken).map(([link]) => link)).toEqual([]);
  });
});
