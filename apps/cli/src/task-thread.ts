// The thread on which a full screen's slow work is done.
import { parentPort } from "node:worker_threads";
import { runTask } from "@sweeplab/app";
import { FILE_SUPPORT } from "./file-support.js";

parentPort?.on("message", async (request) => parentPort?.postMessage(await runTask(request, FILE_SUPPORT)));
