import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { openQueue } from "../../../packages/experiment/test/open-queue.js";
import { findProgram } from "../../../test/programs.js";
import {
  folder,
  ROOT,
  read,
  runCli,
  runJson,
  startCli,
  timeless,
  until,
  untilLines,
  writeContraryModel,
} from "./run-cli.js";

const redisServer = findProgram("redis-server", "valkey-server");
const PASSWORD = "s3cret-word";
const RUN = "simulate --solver exact --games 40000";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A server of the test's own, on loopback, which stores nothing. */
async function startRedis(wanted?: number) {
  const port = wanted ?? (await freePort());
  const child = spawn(
    redisServer,
    ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--requirepass", PASSWORD],
    { cwd: folder },
  );
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  child.stdout.on("data", (text) => {
    log += text;
  });
  await until(() => expect(log).toMatch(/Ready to accept/i));
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  return {
    child,
    port,
    url,
    worker: (...more: string[]) => startCli(["worker", "--queue", url, "--workers", "1", ...more]),
  };
}

async function resultOf(run) {
  expect(await run.ended, run.stderr).toBe(0);
  return timeless(JSON.parse(run.stdout));
}

let onThreads: unknown;
function expected() {
  onThreads ??= timeless(runJson(RUN));
  return onThreads;
}

describe.skipIf(!redisServer)("the queue", () => {
  it("waits aloud for workers, serves two runs at once, and keeps no job and no password", async () => {
    const redis = await startRedis();
    const sweep = "sweep --mines 10,20 --games 500";
    const first = startCli(`${RUN} --json --out first.jsonl --markdown first.md --queue`, {
      env: { SWEEPLAB_QUEUE: redis.url },
    });
    const second = startCli(`${sweep} --json --queue ${redis.url}`);
    await until(() => expect(first.stderr).toMatch(/No workers/));
    const workers = [redis.worker(), redis.worker()];
    expect([await resultOf(first), await resultOf(second)]).toEqual([expected(), timeless(runJson(sweep))]);
    expect(Object.values(await openQueue(redis.port, PASSWORD).getJobCounts()).filter(Boolean)).toEqual([]);
    expect(
      first.stdout + first.stderr + workers[0].stderr + read("first.jsonl") + read("first.md"),
    ).not.toContain(PASSWORD);
    workers[0].child.kill("SIGTERM");
    expect(await workers[0].ended).toBe(0);
  });

  it("queues only a window of a vast run, and takes it back on Ctrl-C", async () => {
    const redis = await startRedis();
    const queue = openQueue(redis.port, PASSWORD);
    const run = startCli(`simulate --games 1e10 --queue ${redis.url}`);
    await until(async () => expect(await queue.count()).toBe(8));
    run.child.kill("SIGINT");
    expect([await run.ended, await queue.count()]).toEqual([130, 0]);
  });

  it("gives the same result after a worker is killed in the middle of a batch", async () => {
    const redis = await startRedis();
    const worker = redis.worker();
    const run = startCli(`${RUN} --json --out worker.jsonl --queue ${redis.url}`);
    await untilLines("worker.jsonl", 45);
    worker.child.kill("SIGKILL");
    expect(await openQueue(redis.port, PASSWORD).getActiveCount()).toBeGreaterThan(0);
    redis.worker();
    expect(await resultOf(run)).toEqual(expected());
  });

  it("gives the same result after Redis restarts with nothing", async () => {
    const redis = await startRedis();
    redis.worker();
    const run = startCli(`${RUN} --json --out redis.jsonl --queue ${redis.url}`);
    await untilLines("redis.jsonl", 40);
    redis.child.kill("SIGKILL");
    await until(() => expect(run.stderr).toMatch(/Lost the Redis server/));
    await startRedis(redis.port);
    expect(await resultOf(run)).toEqual(expected());
  });

  it("gives the same result after the coordinator is killed and resumed", async () => {
    const redis = await startRedis();
    redis.worker();
    const command = `${RUN} --json --out coordinator.jsonl --queue ${redis.url}`;
    const run = startCli(command);
    await untilLines("coordinator.jsonl", 40);
    run.child.kill("SIGKILL");
    expect(await run.ended).toBe(null);
    expect(await resultOf(startCli(command))).toEqual(expected());
  });

  it("runs only the solvers that a worker was given, at its own revisions", async () => {
    const redis = await startRedis();
    const module = join(ROOT, "examples/one-clue.mjs");
    const worker = redis.worker(
      "--solver",
      module,
      "--solver",
      `deep:model=${writeContraryModel("here.json")}`,
    );
    const own = [
      "compare",
      module,
      `lookahead:model=${writeContraryModel("there.json")}`,
      "--board",
      "beginner",
      "--games",
      "50",
    ];
    expect(await resultOf(startCli([...own, "--json", "--queue", redis.url]))).toEqual(
      timeless(runJson(own)),
    );

    const queue = openQueue(redis.port, PASSWORD);
    const deals = [{ board: { width: 9, height: 9, mines: 10 }, firstClick: "safe", start: [0, 0], seed: 1 }];
    await queue.add("batch", { hello: "there" });
    await queue.add("batch", {
      spec: { kind: "simulate", deals, solvers: [{ name: "exact", revision: "0" }] },
      batch: { deal: 0, first: 0, count: 1 },
    });
    await until(() => expect(worker.stderr).toMatch(/not a sweeplab batch[\s\S]*of exact, not 0/));

    const stranger = startCli(["simulate", "--solver", "exec:touch ran", "--queue", redis.url]);
    expect([await stranger.ended, existsSync(join(folder, "ran"))]).toEqual([1, false]);
    expect(stranger.stderr).toMatch(/Every worker refused.*--solver/);
  });

  it("says so where there is no server or the password is wrong, and never prints it", async () => {
    const redis = await startRedis();
    const faults = [
      [`redis://:${PASSWORD}@127.0.0.1:${await freePort()}`, 1, /Cannot reach/],
      [redis.url.replace(PASSWORD, `${PASSWORD}x`), 1, /refused the password/],
      [`redis://127.0.0.1:${redis.port}`, 1, /refused the password/],
      [`redis://:${PASSWORD}@`, 2, /must look like/],
    ];
    for (const [url, status, cause] of faults) {
      for (const command of ["simulate", "worker"]) {
        const run = runCli(`${command} --queue ${url}`);
        expect([run.status, run.stderr, run.stderr.includes(PASSWORD)]).toEqual([
          status,
          expect.stringMatching(cause),
          false,
        ]);
      }
    }
    expect(runCli(`simulate --queu=${redis.url}`).stderr).not.toContain(PASSWORD);
  });
});
