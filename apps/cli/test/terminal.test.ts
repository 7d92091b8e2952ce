import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { findProgram } from "../../../test/programs.js";
import { CLI, folder, read, runCli, until, write } from "./run-cli.js";

const tmux = findProgram("tmux");
let terminals = 0;

/** A shell in a real pseudo-terminal, on a tmux server of the test's own. */
async function openTerminal(command: string, lang = "C.UTF-8", ready = /q quit/) {
  const name = `terminal-${terminals++}`;
  const env = { ...process.env, LC_ALL: lang, SWEEPLAB_DATA: join(folder, name), PS1: "ready> ", TMUX: "" };
  const ask = (...words: string[]) =>
    execFileSync(tmux, ["-u", "-f", "/dev/null", "-S", join(folder, `${name}.socket`), ...words], {
      cwd: folder,
      env,
      encoding: "utf8",
    });
  ask("new-session", "-d", "-x", "80", "-y", "24", "bash --norc --noediting");
  onTestFinished(() => void ask("kill-server"));
  const terminal = {
    ask,
    keys: (...keys: string[]) => ask("send-keys", ...keys),
    shows: (pattern: RegExp) => until(() => expect(ask("capture-pane", "-p")).toMatch(pattern)),
    pid: () => Number(read(`${name}.pid`)),
    async isAsItWas(exitCode: number) {
      await until(() =>
        expect(ask("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}#{wrap_flag}")).toBe(
          "0011\n",
        ),
      );
      await terminal.shows(/ready>\s*$/);
      terminal.keys(`echo "code $? $(stty -g | cmp - ${name}.stty && echo same)"`, "Enter");
      await terminal.shows(new RegExp(`code ${exitCode} same`));
    },
  };
  const script = write(
    `${name}.sh`,
    `stty -g >${name}.stty; echo $$ >${name}.pid; exec "${process.execPath}" ${command}`,
  );
  terminal.keys(`PS1='ready> '; sh ${script}`, "Enter");
  await terminal.shows(ready);
  return terminal;
}

const EXPERT = `${CLI} play --board expert --seed 4`;

describe.skipIf(!tmux)("in a real terminal", () => {
  it("a game is played by key and mouse, hinted, saved and resumed", async () => {
    const terminal = await openTerminal(EXPERT);
    terminal.keys("-l", "\x1b[<2;30;3M\x1b[<2;30;3m");
    await terminal.shows(/Mines left 98[\s\S]*⚑/);
    terminal.keys("Down", "j", "j", "Space", "t");
    await terminal.shows(/is safe: |Guess \d/);
    terminal.keys("q");
    await terminal.isAsItWas(0);
    terminal.keys(`"${process.execPath}" ${CLI} play --resume`, "Enter");
    await terminal.shows(/Mines left 98[\s\S]*--seed 4 --start 3,\d+[\s\S]*q quit/);
  });

  it("the Back button and unknown or split sequences open nothing", async () => {
    const terminal = await openTerminal(EXPERT);
    for (const bytes of ["\x1b[<128;30;3M\x1b[<128;30;3m", "\x1b[1;9A\x1b[32u", "\x1b", "[", "A", "f"])
      terminal.keys("-l", bytes);
    await terminal.shows(/Mines left 98 .*At 7,15[\s\S]*--seed 4\n/);
  });

  it("the game survives a tiny window, and draws in ASCII in the C locale", async () => {
    const terminal = await openTerminal(EXPERT, "C");
    terminal.keys("Space", "J", "L");
    await terminal.shows(/At 15,29/);
    for (const [width, height, pattern] of [
      [20, 5, /F99[\s\S]*>/],
      [3, 2, /^F99\n>/],
      [80, 24, /At 15,29[\s\S]*q quit/],
    ] as const) {
      terminal.ask("resize-window", "-x", String(width), "-y", String(height));
      await terminal.shows(pattern);
    }
    expect(terminal.ask("capture-pane", "-p")).toMatch(/^[ -~\n]+$/);
  });

  it("the terminal is as it was after Ctrl-C and SIGTERM", async () => {
    const [first, second] = [await openTerminal(EXPERT), await openTerminal(EXPERT)];
    first.keys("C-c");
    await first.isAsItWas(130);
    process.kill(second.pid(), "SIGTERM");
    await second.isAsItWas(143);
  });

  it("the terminal is as it was after Ctrl-Z, and the game comes back", async () => {
    const terminal = await openTerminal(EXPERT);
    terminal.keys("f", "C-z");
    await terminal.isAsItWas(148);
    terminal.keys("fg", "Enter");
    await terminal.shows(/Mines left 98/);
    terminal.keys("f");
    await terminal.shows(/Mines left 99/);
  });

  it("the terminal is as it was after an exception", async () => {
    write("fault.cjs", 'process.on("SIGUSR2", () => { throw new Error("a fault"); });');
    const terminal = await openTerminal(`--require ./fault.cjs ${EXPERT}`);
    process.kill(terminal.pid(), "SIGUSR2");
    await terminal.shows(/error: a fault/);
    await terminal.isAsItWas(1);
  });

  it("a solver can be watched", async () => {
    const terminal = await openTerminal(`${CLI} solve --board beginner --watch`);
    terminal.keys("+", "+", "+", "+");
    await terminal.shows(/The solver (won|lost)/);
    terminal.keys("q");
    await terminal.isAsItWas(0);
  });
});

describe.skipIf(!tmux)("at 80x24", () => {
  it("a lost game is reviewed, and played on from its mistake", async () => {
    const terminal = await openTerminal(`${CLI} play --layout ${write("three.txt", "*..*.\n")} --start 0,1`);
    terminal.keys("L", "Space", "h", "Space", "v");
    await terminal.shows(/Lost on 5x1\/2[\s\S]*0,3 was a proved mine[\s\S]*a key to step/);
    terminal.keys("c");
    await terminal.shows(/ 50% -+X[\s\S]*\| is luck/);
    terminal.keys("Space", "End", "M");
    await terminal.shows(/Move 3 at .* 0,3 was a proved mine/);
    terminal.keys("Enter", "h", "Space");
    await terminal.shows(/WON[\s\S]*With a retry/);
  });

  it("two fills are watched to their end", async () => {
    const terminal = await openTerminal(`${CLI} fill --board 12x8/0 --at 0,0 --watch`);
    terminal.keys("+", "+", "+", "+");
    await terminal.shows(/recursive: done +stack: done[\s\S]*Call stack 0, peak 95 +Work list 0, peak \d\d/);
  });

  it("a paste is analysed with no mine total, and an Expert map stays whole and reads back", async () => {
    const terminal = await openTerminal(`${CLI} analyze`, "C.UTF-8", /Paste the board/);
    const rows = Array.from({ length: 16 }, (_, row) => (["01", "12"][row] ?? "").padEnd(29, "H"));
    terminal.keys(...rows.flatMap((row) => [row, "Enter"]), "C-d");
    await terminal.shows(/ 0 +2 +4 .* 28\n 0 [\s\S]*\n15 .*\nKey: .*\n.* in reverse\n/);
    const input = terminal.ask("capture-pane", "-p").replace(/^[\s\S]*\n\n(?= +0 +2)/, "");
    expect(runCli("convert --format grid", { input }).stdout).toBe(`${rows.join("\n")}\n`);
  });
});
