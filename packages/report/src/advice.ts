import { type Notice, notice } from "@sweeplab/core";
import { isUniform } from "@sweeplab/experiment";
import { type Report, verdictsOf } from "./report.js";

/** What to do next. It is no part of a report, since each front end words it in its own terms. */
export function adviceOn(run: Report): Notice[] {
  if (run.kind === "together") return [];
  if (run.shard && run.shard.of > 1)
    return [notice("shards-to-join", {}, "The other shards hold the rest of the games.")];
  const isOpen = verdictsOf(run).some(({ finding }) => finding === "undecided");
  // An audit would mean playing the stored games again.
  const hasStored = run.results.some(({ stored }) => stored);
  if (!isOpen || hasStored || !isUniform(run, run.results) || run.audit) return [];
  return [notice("audit-would-help", {}, "On a long run, an audit tells as much from far fewer games.")];
}
