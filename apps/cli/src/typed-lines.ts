import { createInterface } from "node:readline";

/** What the user types or pipes, line by line. The terminal itself does the editing and the echo. */
export class TypedLines {
  private readonly reader = createInterface({ input: process.stdin, terminal: false });
  private readonly lines: AsyncIterator<string> = this.reader[Symbol.asyncIterator]();
  private words: string[] = [];

  /** Null at the end of the input. */
  async line(): Promise<string | null> {
    const { done, value } = await this.lines.next();
    // Moves are ASCII, and dropping the invisible rest leaves them readable in any encoding.
    return done ? null : value.replace(/[\0\ufeff\ufffd]/g, "");
  }

  /** The next word, on this line or a later one. */
  async word(): Promise<string | null> {
    while (this.words.length === 0) {
      const line = await this.line();
      if (line === null) return null;
      this.words = line.match(/\S+/g)?.reverse() ?? [];
    }
    return this.words.pop() ?? null;
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }
}
