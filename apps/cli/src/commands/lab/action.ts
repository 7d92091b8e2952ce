import { FLOOD_FILLS } from "@sweeplab/core";
import {
  choice,
  flagName,
  isOn,
  readRequest,
  refuseFlags,
  text,
  timeout,
  usageError,
  wholeNumber,
} from "../../request.js";

const FLAGS = {
  seed: wholeNumber(),
  layout: text,
  fill: choice(FLOOD_FILLS),
  check: text,
  timeout,
  seconds: timeout,
  json: isOn,
};

export async function lab(flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  if (request.check === undefined) {
    const idle = (["json", "timeout", "seconds"] as const).find((key) => request[key] !== undefined);
    if (idle)
      throw usageError(`${flagName(idle)} is for checking a program. Add --check COMMAND, or leave it out.`);
    return (await import("./dialogue.js")).playDialogue(request);
  }
  refuseFlags(request, ["seed", "layout", "fill"], "--check, whose program plants and opens its own board");
  if (request.check.trim() === "") throw usageError("--check needs a command, such as ./a.out.");
  return (await import("./check.js")).check(request.check, request);
}
