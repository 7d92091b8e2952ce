import { type Notice, noticeText } from "@sweeplab/core";

/** An error with a code and data, as an `InputError` has, for a run that fails through no fault of its input. */
export function failure(told: Notice): Error & Notice {
  return Object.assign(new Error(noticeText(told)), told);
}
