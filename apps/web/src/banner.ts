import { type Signal, signal } from "@preact/signals";
import { noticeOf } from "@sweeplab/core";
import { wordsOf } from "./remedies.js";

/** What went wrong last. It stands above every screen until the address changes. */
export const banner: Signal<string> = signal("");

export function showError(error: unknown): void {
  banner.value = wordsOf(noticeOf(error));
}
