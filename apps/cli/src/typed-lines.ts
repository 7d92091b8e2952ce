import { LineReader } from "@sweeplab/arena/lines";

/** What the user types or pipes, line by line. The terminal itself does the editing and the echo. */
export class TypedLines {
  private readonly reader = new LineReader(process.stdin).lines;
  private readonly lines: AsyncIterator<string> = this.reader[Symbol.asyncIterator]();
  private words: string[] = [];

  /** Null at the end of the input. */
  async line(): Promise<string | null> {
    const { done, value } = await this.lines.next();
    // Moves are ASCII, so without NULs they are readable even as UTF-16 with no byte-order mark.
    return done ? null : value.replaceAll("\0", "");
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
