import { joinRunFiles } from "@sweeplab/experiment";
import { type Report, withNames } from "@sweeplab/report";
import { isOn, readRequest } from "../../request.js";
import { deliver, prepareOutputs, REPORT_FLAGS } from "../run/outputs.js";

export async function report(paths: readonly string[], flags: object): Promise<void> {
  const request = readRequest({ ...REPORT_FLAGS, together: isOn }, flags);
  const runs = await joinRunFiles(paths, request.together);
  const joined: Report = request.together ? { kind: "together", runs } : runs[0];
  const result = withNames(joined, request.names);
  await prepareOutputs(request, paths, result);
  await deliver(result, request);
}
