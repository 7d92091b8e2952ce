import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "@sweeplab/core";

/** Past any run's header or any position, and short enough to refuse a file of another kind soon. */
const LONGEST_LINE = 2 ** 27;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path.",
  EISDIR: "this is a folder. Name a file in it.",
};

/** The lines of a file of any length, or of stdin for `-`. Another program may have saved it as UTF-16, or with CRLF. */
export async function* linesOf(path: string): AsyncGenerator<readonly [text: string, isEnded: boolean]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? undefined);
      const text = decoder.decode(chunk, { stream: true });
      const lines = /[\r\n]/.test(text) ? (rest + text).split(/\r\n|\n|\r(?!$)/) : [rest + text];
      rest = lines.pop() ?? "";
      for (const line of lines) yield [line, true];
      if (rest.length > LONGEST_LINE) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError("uncoded", {}, `Cannot read ${path}: ${CAUSES[code] ?? message}`);
  }
  yield [rest, rest.length > LONGEST_LINE];
}
