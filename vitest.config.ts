import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "{benchmarks,test}/**/*.test.ts"],
    // Node parses these certificates at every start, and the tests start it hundreds of times.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Many tests wait for a child process or a server, so one worker more keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    // A guard against hangs, not a measure of speed: speed belongs to the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
