import { existsSync } from "node:fs";
import { LineReader, openInput } from "@sweeplab/arena/lines";
import { type AnyPosition, notice } from "@sweeplab/core";
import { parseJson } from "@sweeplab/core/decode";
import {
  checkInputLength,
  pictureKind,
  positionReaders,
  type ReadPositionOptions,
  readPosition,
  withMineTotal,
} from "@sweeplab/formats";
import { readPicture } from "@sweeplab/vision";
import { readInput, STDIN } from "../../input.js";
import { decodePicture } from "../../picture-file.js";

/** Reads one position, or throws why it cannot. So one that is refused does not cost the rest. */
type PendingPosition = () => AnyPosition;

async function readersIn(bytes: Uint8Array, options: ReadPositionOptions): Promise<PendingPosition[]> {
  if (!pictureKind(bytes)) return positionReaders(bytes, options);
  const picture = await decodePicture(bytes);
  return [() => withMineTotal(readPicture(picture), options)];
}

/**
 * A reader for each position in a file or link. JSON Lines are read as they come, so they may be of any length.
 * Anything else is read whole, so the bytes are kept until the first line has shown which of the two it is.
 */
export async function* eachPosition(
  path: string,
  options: ReadPositionOptions,
): AsyncGenerator<PendingPosition> {
  if (path !== STDIN && !existsSync(path))
    return yield* await readInput(path, (bytes) => readersIn(bytes, options));
  const input = openInput(path);
  const chunks: Buffer[] = [];
  let length = 0;
  let isJsonLines: boolean | undefined;
  input.on("data", (chunk: Buffer) => {
    if (isJsonLines) return;
    chunks.push(chunk);
    length += chunk.length;
    // A file with no line end, such as /dev/zero, must be refused too.
    try {
      checkInputLength(length);
    } catch (error) {
      input.destroy(error as Error);
    }
  });
  for await (const line of new LineReader(input).lines) {
    // The readers drop NULs too, which leaves UTF-16 with no byte-order mark readable.
    const text = line.replaceAll("\0", "").trim();
    if (text === "") continue;
    isJsonLines ??= text.startsWith("{") && parseJson(text) !== undefined;
    if (isJsonLines) yield () => readPosition(line, options);
  }
  if (isJsonLines === undefined) options.onNote?.(notice("no-positions", {}, "The input holds no position."));
  else if (!isJsonLines) yield* await readersIn(Buffer.concat(chunks), options);
}
