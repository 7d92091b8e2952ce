import { type Batch, type GameLog, PositionMaker, type RunSpec } from "@sweeplab/experiment";
import type { OutputFile } from "../../output-file.js";

/** Lines are gathered into writes of about this length. */
const CHUNK_LENGTH = 2 ** 18;

/** Writes the lines of `--positions`. One batch may be gigabytes, so Ctrl-C is heard between chunks. */
export function positionsWriter(
  file: OutputFile,
  spec: RunSpec,
  everyTurn: boolean,
  signal: AbortSignal,
): (batch: Batch, logs: readonly GameLog[]) => Promise<void> {
  const maker = new PositionMaker(spec, everyTurn);
  return async (batch, logs) => {
    let chunk = "";
    for (const position of maker.positionsOf(batch, logs)) {
      chunk += `${JSON.stringify(position)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      await file.writeAndWait(chunk);
      chunk = "";
      if (signal.aborted) return;
    }
    await file.writeAndWait(chunk);
  };
}
