import { messageOf } from "@sweeplab/core";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { trouble } from "../route.js";

/** The answer for these inputs, or null until it comes. `last` is the newest that has come for any. */
export function useAnswer<T>(
  ask: () => Promise<T> | null,
  inputs: readonly unknown[],
): { now: T | null; last: T | null } {
  const [answer, setAnswer] = useState<{ inputs: readonly unknown[]; value: T } | null>(null);
  const asked = useRef(inputs);
  useLayoutEffect(() => {
    asked.current = inputs;
    ask()?.then(
      (value) => asked.current === inputs && setAnswer({ inputs, value }),
      (error) => {
        trouble.value = messageOf(error);
      },
    );
  }, inputs);
  const last = answer?.value ?? null;
  return { now: answer?.inputs.every((input, at) => input === inputs[at]) ? last : null, last };
}
