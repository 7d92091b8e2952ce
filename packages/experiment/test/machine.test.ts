import { describe, expect, it } from "vitest";
import { usableCores } from "../src/plan/machine.js";

const TOP = "/sys/fs/cgroup";
const V1 = `${TOP}/cpu,cpuacct`;

const version2 = (group: string, quotas: Record<string, string>) => ({
  "/proc/self/cgroup": `0::${group}\n`,
  "/proc/self/mountinfo": `24 1 8:1 / / rw - ext4 /dev/sda1 rw\n35 24 0:30 / ${TOP} rw shared:9 - cgroup2 cgroup2 rw\n`,
  ...Object.fromEntries(Object.entries(quotas).map(([at, max]) => [`${TOP}${at}/cpu.max`, `${max}\n`])),
});

const version1 = (root: string, folder: string, quota: number) => ({
  "/proc/self/cgroup": "5:cpuset:/other\n4:cpu,cpuacct:/docker/abc\n0::/\n",
  "/proc/self/mountinfo": `40 36 0:36 / ${TOP}/cpuset ro - cgroup cgroup rw,cpuset\n41 36 0:37 ${root} ${V1} ro - cgroup cgroup rw,cpu,cpuacct\n`,
  [`${V1}${folder}/cpu.cfs_quota_us`]: `${quota}\n`,
  [`${V1}${folder}/cpu.cfs_period_us`]: "50000\n",
});

describe("the cores of a machine with 16", () => {
  it.each([
    ["no control groups", {}, 16],
    ["version 2 and no limit", version2("/", { "": "max 100000" }), 16],
    ["version 2 in a container", version2("/", { "": "200000 100000" }), 2],
    ["a part of a core", version2("/", { "": "10000 100000" }), 1],
    ["two and a half cores", version2("/", { "": "250000 100000" }), 3],
    ["more quota than cores", version2("/", { "": "6400000 100000" }), 16],
    ["a tighter group above", version2("/a/b", { "/a": "300000 100000", "/a/b": "800000 100000" }), 3],
    ["a limit on another group", version2("/a", { "/b": "100000 100000" }), 16],
    ["version 1 and no limit", version1("/", "/docker/abc", -1), 16],
    ["version 1 on the host", version1("/", "/docker/abc", 200000), 4],
    ["version 1 in a container", version1("/docker/abc", "", 100000), 2],
  ])("with %s", (_, files, cores) => {
    expect(usableCores(16, (path) => files[path] ?? "")).toBe(cores);
  });
});
