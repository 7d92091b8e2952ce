// Runs a screen on the terminal, and hands the terminal back however the screen ends.
import type { EventEmitter } from "node:events";
import { EXIT } from "../exit.js";
import { ENDING_SIGNALS, exitCodeOf } from "./process.js";
import type { Screen } from "./screen.js";
import { Terminal } from "./terminal.js";

/** Often enough that an answer from the solver seems to come at once. */
const TICK_MS = 30;

class FullScreen {
  private readonly terminal: Terminal;
  private readonly cleanUps: (() => void)[] = [];
  private repaint: NodeJS.Immediate | null = null;
  private ended = false;

  constructor(
    private readonly screen: Screen,
    private readonly onEnd: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.terminal = new Terminal({
      press: (key) => this.handle(() => this.press(key)),
      click: (button, x, y) => this.handle(() => screen.click(button, x, y)),
    });
  }

  start(): void {
    const { terminal } = this;
    this.listen(process, "exit", () => this.close());
    this.listen(process, "uncaughtException", (error) => this.fail(error));
    for (const signal of ENDING_SIGNALS) this.listen(process, signal, () => this.end(exitCodeOf(signal)));
    // A terminal that has closed reads as ended, or fails to read.
    for (const event of ["end", "error"])
      this.listen(process.stdin, event, () => this.end(exitCodeOf("SIGHUP")));
    this.listen(process, "SIGTSTP", this.onStopSignal);
    this.listen(process.stdout, "resize", () => this.handle(() => terminal.forget()));
    const ticker = setInterval(() => this.screen.tick() && this.paint(), TICK_MS);
    this.cleanUps.push(() => clearInterval(ticker));
    terminal.enter();
    // Painting on a later turn lets a fault in it reach the handler above, which hands the terminal back.
    this.repaint = setImmediate(() => this.paint());
  }

  private fail(error: unknown): void {
    this.close();
    this.onFailure(error);
  }

  private end(exitCode: number): void {
    this.close();
    process.exitCode = exitCode;
    this.onEnd();
  }

  private close(): void {
    this.ended = true;
    this.screen.setVisible(false);
    this.terminal.leave();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }

  /** Ours runs first, so that the terminal is back before any other listener prints. */
  private listen(emitter: EventEmitter, event: string, listener: (detail: unknown) => void): void {
    emitter.prependListener(event, listener);
    this.cleanUps.push(() => emitter.off(event, listener));
  }

  /** A burst of input, such as a held key, is painted once. */
  private handle(change: () => void): void {
    if (this.ended) return;
    change();
    this.repaint ??= setImmediate(() => this.paint());
  }

  private paint(): void {
    this.repaint = null;
    if (!this.ended) this.terminal.paint(this.screen.draw(this.terminal.window, this.terminal.capabilities));
  }

  private press(key: string): void {
    if (key === "q" || key === "Q" || key === "CTRL_D") this.end(EXIT.done);
    else if (key === "CTRL_C") this.end(EXIT.interrupted);
    // As the terminal itself would, stop the whole process group: the shell may be waiting on a wrapper such as npm.
    else if (key === "CTRL_Z") this.suspend(0);
    else if (key === "CTRL_L") this.terminal.forget();
    else this.screen.press(key);
  }

  private readonly onStopSignal = (): void => this.handle(() => this.suspend(process.pid));

  private suspend(pid: number): void {
    if (process.platform === "win32") return;
    this.screen.setVisible(false);
    this.terminal.leave();
    // With no listener the signal stops us, so this call returns only when the shell lets us go on.
    process.off("SIGTSTP", this.onStopSignal);
    process.kill(pid, "SIGTSTP");
    process.on("SIGTSTP", this.onStopSignal);
    this.terminal.enter();
    this.screen.setVisible(true);
    // A stopped process is not told of a new window size. This makes Node read it again.
    process.kill(process.pid, "SIGWINCH");
  }
}

/** Resolves once the screen has ended, and sets the exit code that its way of ending calls for. */
export function runFullScreen(screen: Screen): Promise<void> {
  return new Promise((resolve, reject) => new FullScreen(screen, resolve, reject).start());
}
