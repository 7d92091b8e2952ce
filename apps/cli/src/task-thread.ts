// The thread on which a full screen's slow work is done.
import { type Hint, hintFor } from "@sweeplab/analysis";
import type { Position, Square } from "@sweeplab/core";

export default function hint([position, near]: [Position, Square | undefined]): Hint {
  return hintFor(position, near);
}
