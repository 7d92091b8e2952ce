import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import { messageOf } from "@sweeplab/core";
import { EXIT } from "../../exit.js";
import { USUAL_PORT } from "../../flags.js";
import { readInput } from "../../input.js";
import { note, print } from "../../output.js";
import { isOn, readRequest, wholeNumber } from "../../request.js";
import { createAppServer, LOOPBACK } from "./server.js";

export async function web(path: string | undefined, flags: object): Promise<void> {
  const { port = USUAL_PORT, open } = readRequest({ port: wholeNumber(0, 65_535), open: isOn }, flags);
  const file =
    path === undefined ? undefined : { name: basename(path), bytes: await readInput(path, (bytes) => bytes) };
  const server = createAppServer(file).listen(port, LOOPBACK);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const cause =
      error.code === "EADDRINUSE"
        ? "is in use, perhaps by another sweeplab web"
        : `cannot be used (${messageOf(error)})`;
    throw new Error(`Port ${port} ${cause}. Choose another with --port, or give --port 0 for any free one.`);
  });
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await print(`${address}\n`);
  note("sweeplab runs in your browser, and nothing is uploaded. Press Ctrl-C to stop.");
  if (open)
    await (await import("open"))
      .default(address)
      .catch(() => note("No browser could be started. Open the address yourself."));
  await once(process, "SIGINT");
  process.exitCode = EXIT.interrupted;
}
