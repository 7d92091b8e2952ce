// The one way in which a stream is read as lines: a program's replies, `env`'s requests, run files and typed moves.
import { createReadStream, openSync, statSync } from "node:fs";
import { createInterface, type Interface } from "node:readline";
import { type Readable, Transform } from "node:stream";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "@sweeplab/core";

/** More than any run's header or any position needs, and little enough to refuse a file of another kind soon. */
const LONGEST_LINE = 2 ** 27;

/** Newer versions of Node end a line at these two characters, which a JSON string may hold. Escaped, they mean the same. */
function escapeSeparators(text: string): string {
  return text.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

/**
 * Lines of text from a stream of bytes, decoded by the byte-order mark or else as UTF-8. A line of more than `longest`
 * characters is ended soon after that length and the rest of it is dropped. So its reader can refuse it at once, and
 * memory stays bounded.
 */
export class LineReader {
  readonly lines: Interface;
  /** How many characters have come since the last line ended. */
  unendedLength = 0;

  constructor(input: Readable, longest: number = LONGEST_LINE) {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    const text = new Transform({
      objectMode: true,
      highWaterMark: 1,
      transform: (bytes: Uint8Array, _, done) => {
        decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? undefined);
        const piece = decoder.decode(bytes, { stream: true });
        done(null, this.withinLimit(escapeSeparators(piece), longest));
      },
    });
    input.on("error", (error) => text.destroy(error)).pipe(text);
    this.lines = createInterface({ input: text, crlfDelay: Number.POSITIVE_INFINITY });
  }

  private withinLimit(piece: string, longest: number): string {
    const wasTooLong = this.unendedLength > longest;
    const lastEnd = Math.max(piece.lastIndexOf("\n"), piece.lastIndexOf("\r"));
    this.unendedLength = lastEnd < 0 ? this.unendedLength + piece.length : piece.length - 1 - lastEnd;
    // A line that was too long has been ended already, so its own line end is dropped with the rest of it.
    const kept = wasTooLong ? piece.replace(/^[^\r\n]*(\r\n?|\n)?/, "") : piece;
    return kept !== "" && this.unendedLength > longest ? `${kept}\n` : kept;
  }
}

/** The bytes of a file, or of stdin for `-`. */
export function openInput(path: string): Readable {
  if (path === "-") return process.stdin;
  let cause = "this is a folder. Name a file in it.";
  try {
    if (!statSync(path).isDirectory()) return createReadStream(path, { fd: openSync(path, "r") });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    cause = code === "ENOENT" ? "there is no such file. Check the path." : message;
  }
  throw new InputError("unreadable-lines", { path }, `Cannot read ${path}: ${cause}`);
}
