import { readFileSync } from "node:fs";

/** Gives microseconds from any fixed moment. */
export type Clock = () => number;

export const wallClock: Clock = () => performance.now() * 1000;

const schedulerClock: Clock = () => {
  // The kernel brings this thread's figure up to date only every few milliseconds, or when asked for the process's.
  process.cpuUsage();
  return Number(readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0]) / 1000;
};

function findThreadClock(): Clock {
  const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };
  if (threadCpuUsage) {
    return () => {
      const { user, system } = threadCpuUsage();
      return user + system;
    };
  }
  try {
    return schedulerClock() > 0 ? schedulerClock : wallClock;
  } catch {
    return wallClock;
  }
}

/** This thread's CPU time. Node 20 has no call for it, so Linux is asked directly, and elsewhere wall time stands in. */
export const threadClock: Clock = findThreadClock();
