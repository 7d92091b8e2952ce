import { notice, type Position } from "@sweeplab/core";
import { parseJson } from "@sweeplab/core/decode";
import { linesOf } from "@sweeplab/experiment";
import { MAX_INPUT_BYTES, positionReaders, type ReadPositionOptions, readPosition } from "@sweeplab/formats";

/** A reader for each position in a file. JSON Lines are read as they come, so they may be of any length. */
export async function* eachPosition(
  path: string,
  options: ReadPositionOptions,
): AsyncGenerator<() => Position> {
  let isJsonLines: boolean | undefined;
  let text = "";
  for await (const [line] of linesOf(path)) {
    const isEmpty = line.trim() === "";
    if (!isEmpty) isJsonLines ??= line.trimStart().startsWith("{") && parseJson(line) !== undefined;
    if (!isJsonLines) text += `${line}\n`;
    else if (!isEmpty) yield () => readPosition(line, options);
    if (text.length > MAX_INPUT_BYTES) break;
  }
  if (isJsonLines === undefined) options.onNote?.(notice("uncoded", {}, "The input holds no position."));
  else if (!isJsonLines) yield* positionReaders(text, options);
}
