// The thread on which a full screen's slow work is done.
import { parentPort } from "node:worker_threads";
import { runTask } from "@sweeplab/app";
import { decodePicture } from "./picture-file.js";

parentPort?.on("message", async (request) =>
  parentPort?.postMessage(await runTask(request, { decodePicture })),
);
