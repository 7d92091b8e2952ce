import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { posix } from "node:path";

export interface Machine {
  readonly cpu: string;
  readonly cores: number;
  /** Such as `linux x64`. */
  readonly platform: string;
  /** Such as `v20.19.0`. */
  readonly node: string;
}

/** A file's text, or nothing where this system has no such file. */
type ReadFile = (path: string) => string;

function readSystemFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The folders of this process's control group and of those above it, in version 1 and in version 2. */
function cgroupFolders(read: ReadFile): string[] {
  const groups = read("/proc/self/cgroup");
  const pathByType: Readonly<Record<string, string | undefined>> = {
    cgroup: /^\d+:(?:[^:\n]*,)?cpu(?:,[^:\n]*)?:(.*)/m.exec(groups)?.[1],
    cgroup2: /^0::(.*)/m.exec(groups)?.[1],
  };
  const mounts = read("/proc/self/mountinfo").matchAll(/^(?:\S+ ){3}(\S+) (\S+) .*- (cgroup2?) /gm);
  return [...mounts].flatMap(([, root, mountPoint, type]) => {
    const path = pathByType[type];
    if (path === undefined) return [];
    // A container often sees only its own part of the tree, mounted as the whole.
    const steps = posix.relative(root, path).split("/");
    const below = steps[0] === ".." ? [] : steps;
    return [mountPoint, ...below.map((_, depth) => posix.join(mountPoint, ...below.slice(0, depth + 1)))];
  });
}

/** How many cores' worth of time a control group may use. No limit is written as `max` or as -1. */
function quotaIn(folder: string, read: ReadFile): number {
  const [time, period] = (
    read(`${folder}/cpu.max`) ||
    `${read(`${folder}/cpu.cfs_quota_us`)} ${read(`${folder}/cpu.cfs_period_us`)}`
  ).split(" ");
  const cores = Number(time) / Number(period);
  return cores > 0 ? cores : Number.POSITIVE_INFINITY;
}

/** The cores that this process can keep busy. Node 20's own count ignores a container's CPU quota. */
export function usableCores(cores: number = availableParallelism(), read: ReadFile = readSystemFile): number {
  return Math.ceil(Math.min(cores, ...cgroupFolders(read).map((folder) => quotaIn(folder, read))));
}

export function thisMachine(): Machine {
  return {
    cpu: cpus()[0]?.model.trim() ?? "unknown CPU",
    cores: usableCores(),
    platform: `${process.platform} ${process.arch}`,
    node: process.version,
  };
}
