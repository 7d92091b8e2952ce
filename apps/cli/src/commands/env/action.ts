import { Environment } from "@sweeplab/arena/environment";
import { MAX_INPUT_BYTES } from "@sweeplab/formats";
import { note, print } from "../../output.js";
import { BOARD_FLAGS, dealFor, isOn, readRequest } from "../../request.js";

const FLAGS = { ...BOARD_FLAGS, odds: isOn };

const TOO_LONG = JSON.stringify({
  error: `The line is over the limit of ${MAX_INPUT_BYTES / 2 ** 20} MB. Send less at a time.`,
});

/** The lines of stdin, with null for one that is too long to keep. `readline` would keep it all, and read ahead. */
async function* boundedLines(): AsyncGenerator<string | null> {
  let line = "" as string | null;
  for await (const text of process.stdin.setEncoding("utf8") as AsyncIterable<string>) {
    for (const [at, piece] of text.split("\n").entries()) {
      if (at > 0) {
        yield line;
        line = "";
      }
      line = line === null || line.length + piece.length > MAX_INPUT_BYTES ? null : line + piece;
    }
  }
  if (line !== "") yield line;
}

export async function serve(flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  const environment = new Environment(dealFor(request), request.odds);
  if (process.stdin.isTTY) note('Type a line such as {"reset":[0]}. Ctrl-D ends.');
  for await (const line of boundedLines())
    await print(`${line === null ? TOO_LONG : environment.answer(line)}\n`);
}
