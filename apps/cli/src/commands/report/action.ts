import { joinRunFiles } from "@sweeplab/experiment";
import { readRequest } from "../../request.js";
import { checkOutputs } from "../run/check-outputs.js";
import { deliver, REPORT_FLAGS } from "../run/outputs.js";

export async function report(paths: readonly string[], flags: object): Promise<void> {
  const request = readRequest(REPORT_FLAGS, flags);
  checkOutputs(request, paths);
  await deliver(await joinRunFiles(paths), request);
}
