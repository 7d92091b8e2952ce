import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openQueue } from "../../../packages/experiment/test/open-queue.js";
import {
  freePort,
  hasRedis,
  openssl,
  PASSWORD,
  startRedis,
  startTlsRedis,
} from "../../../packages/experiment/test/redis-server.js";
import { note } from "../src/output.js";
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
  write,
  writeContraryModel,
} from "./run-cli.js";

const ONE_CLUE = join(ROOT, "examples/one-clue.mjs");

/**
 * While the file `hold` exists, this solver stops in its 350th game on a worker, which is past the reference games. So a short
 * run is surely struck in a batch.
 */
const HOLDER = write(
  "holder.mjs",
  `import { existsSync, writeFileSync } from "node:fs";
  import solver from "${pathToFileURL(ONE_CLUE)}";
  let games = 0;
  export default {
    ...solver,
    newGame() {
      if (++games === 350 && process.env.IS_WORKER && existsSync("hold")) {
        writeFileSync("held", "");
        while (existsSync("hold")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      }
      solver.newGame();
    },
  };`,
);
const RUN = `compare exact ./${HOLDER} --board beginner --games 400 --timeout 100`;

const startWorker = ({ url }, ...more: string[]) =>
  startCli(["worker", "--queue", url, "--workers", "1", "--solver", `./${HOLDER}`, ...more], {
    env: { IS_WORKER: "1" },
  });

/** Starts a run and its worker, and waits until they are held in the middle of a batch, with others stored. */
async function startHeld(out: string) {
  write("hold", "");
  const redis = await startRedis();
  const command = `${RUN} --json --out ${out} --queue ${redis.url}`;
  const [worker, run] = [startWorker(redis), startCli(command)];
  await until(() => read("held"));
  await untilLines(out, 15);
  const release = () => {
    for (const name of ["hold", "held"]) rmSync(join(folder, name));
  };
  return { redis, worker, run, command, release };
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

describe.skipIf(!hasRedis)("the queue", () => {
  it("waits aloud for workers, serves two runs at once, and keeps no job and no password", async () => {
    const redis = await startRedis();
    const sweep = "sweep --board 4x3,3x3 --density 10,20 --start all --games 12";
    const first = startCli(`${RUN} --json --out first.jsonl --markdown first.md --queue`, {
      env: { SWEEPLAB_QUEUE: redis.url },
    });
    const second = startCli(`${sweep} --json --queue ${redis.url}`);
    await until(() => expect([first.stderr, second.stderr].join()).toMatch(/No workers.*No workers/s));
    const workers = [startWorker(redis), startWorker(redis)];
    expect([await resultOf(first), await resultOf(second)]).toEqual([expected(), timeless(runJson(sweep))]);
    expect(Object.values(await openQueue(redis.port, PASSWORD).getJobCounts()).filter(Boolean)).toEqual([]);
    expect(
      first.stdout + first.stderr + workers[0].stderr + read("first.jsonl") + read("first.md"),
    ).not.toContain(PASSWORD);
    await until(() => expect(workers[0].stderr).toMatch(/Playing batches/));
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
    const { redis, worker, run, release } = await startHeld("worker.jsonl");
    worker.child.kill("SIGKILL");
    await worker.ended;
    release();
    expect(await openQueue(redis.port, PASSWORD).getActiveCount()).toBeGreaterThan(0);
    startWorker(redis);
    expect(await resultOf(run)).toEqual(expected());
  });

  it("gives the same result after Redis restarts with nothing", async () => {
    const { redis, run, release } = await startHeld("redis.jsonl");
    redis.child.kill("SIGKILL");
    await until(() => expect(run.stderr).toMatch(/Lost the Redis server/));
    release();
    await startRedis({ port: redis.port });
    expect(await resultOf(run)).toEqual(expected());
  });

  it("gives the same result after the coordinator is killed and resumed, and all that it left expires", async () => {
    const { redis, run, command, release } = await startHeld("coordinator.jsonl");
    await until(async () => expect(await redis.lastingKeys()).toEqual([]));
    run.child.kill("SIGKILL");
    expect(await run.ended).toBe(null);
    release();
    expect(await resultOf(startCli(command))).toEqual(expected());
    await until(async () => expect(await redis.lastingKeys()).toEqual([]));
  });

  it.skipIf(!openssl)(
    "plays over TLS, which names the server, with the ACL and encoding in the docs",
    async () => {
      const { admin, port, certificate, hellos } = await startTlsRedis(folder);
      const [, rules] = /ACL SETUSER sweeplab on >PASSWORD (.*)/.exec(
        readFileSync(join(ROOT, "docs/many-machines.md"), "utf8"),
      );
      await admin.acl("SETUSER", "lab", "on", ">a/b#c?d@e%f g", ...rules.split(" "), "-client");
      const url = `rediss://lab:a%2Fb%23c%3Fd%40e%25f%20g@localhost:${port}/2`;
      const env = { NODE_EXTRA_CA_CERTS: certificate, SWEEPLAB_QUEUE: url };
      const [worker, untrusting] = [
        startCli(`worker --queue --workers 1 --solver ./${HOLDER}`, { env }),
        startCli(`worker --workers 1 --queue ${url}`),
      ];
      await until(() => expect(worker.stderr).toMatch(/Playing batches/));
      const run = startCli(`${RUN} --json --queue`, { env });
      expect(await resultOf(run)).toEqual(expected());
      expect(run.stderr + worker.stderr).not.toMatch(/No workers|NOPERM|refused/);
      expect(new Set(hellos.map((hello) => hello.includes("localhost")))).toEqual(new Set([true]));
      expect([await untrusting.ended, untrusting.stderr]).toEqual([
        1,
        expect.stringContaining("NODE_EXTRA_CA_CERTS"),
      ]);

      await admin.acl("SETUSER", "lab", "-@scripting");
      expect([await worker.ended, worker.stderr]).toEqual([
        1,
        expect.stringContaining(`ACL rules: ${rules}\n`),
      ]);
    },
  );

  it("runs only the solvers that a worker was given, at its own revisions", async () => {
    const redis = await startRedis();
    const worker = startWorker(
      redis,
      "--solver",
      ONE_CLUE,
      "--solver",
      `deep:model=${writeContraryModel("here.json")}`,
    );
    const own = [
      "compare",
      ONE_CLUE,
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
    expect(stranger.stderr).toMatch(/A worker refused.*--solver\.\nerror: Every worker refused/);
  });

  it("takes no games from a worker that has another version of what the solver imports", async () => {
    const { url } = await startRedis();
    const solver = `./${write("outer.mjs", 'export { default } from "./inner.mjs";')}`;
    const importFrom = (path) => write("inner.mjs", `export { default } from "${pathToFileURL(path)}";`);
    importFrom(ONE_CLUE);
    const worker = startCli(`worker --queue ${url} --workers 1 --solver ${solver}`);
    await until(() => expect(worker.stderr).toMatch(/Playing batches/));
    importFrom(join(ROOT, "examples/two-clues.mjs"));
    const command = `simulate --solver ${solver} --board beginner --games 12`;
    const refused = startCli(`${command} --queue ${url}`);
    expect([await refused.ended, refused.stdout]).toEqual([1, ""]);
    expect(refused.stderr).toMatch(/Every worker refused the run: its .\/outer.mjs plays differently/);
  });

  it("says so where there is no server or the password is wrong, and never prints it", async () => {
    const redis = await startRedis();
    const faults = [
      [`redis://:${PASSWORD}@127.0.0.1:${await freePort()}`, 1, /Cannot reach/],
      [
        redis.url.replace(PASSWORD, `${PASSWORD}x`),
        1,
        /refused the password.* redis:\/\/:PASSWORD@HOST:PORT or redis:\/\/USER:PASSWORD@/,
      ],
      [`redis://127.0.0.1:${redis.port}`, 1, /refused the password/],
      [
        `redis://:${PASSWORD}@`,
        2,
        /must look like redis:\/\/HOST:PORT or redis:\/\/:PASSWORD@HOST:PORT.*%2F/,
      ],
    ];
    for (const [url, status, cause] of faults) {
      for (const run of ["simulate", "worker --workers 1"].map((command) =>
        startCli(`${command} --queue ${url}`),
      )) {
        expect([await run.ended, run.stderr, run.stderr.includes(PASSWORD)]).toEqual([
          status,
          expect.stringMatching(cause),
          false,
        ]);
      }
    }
    expect(runCli(`simulate --queu=${redis.url}`).stderr).not.toContain(PASSWORD);
  });
});

describe("a note", () => {
  it.each([
    ["redis://:secret@host", "redis://***@host"],
    ["REDISS://me:two words@host:1/2", "REDISS://***@host:1/2"],
    ["redis://:a@b/c#d@host", "redis://***@host"],
    ["redis://:PASSWORD@host:1", "redis://***@host:1"],
    ["redis://:PASSWORD@HOST:PORTx@host", "redis://***@host"],
    ["/home/redis:/:secret@host", "/home/redis:/***@host"],
    [
      "redis://:PASSWORD@HOST:PORT or redis://:secret@host",
      "redis://:PASSWORD@HOST:PORT or redis://***@host",
    ],
  ])("hides the password in %s", (sentence, shown) => {
    const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    onTestFinished(() => stderr.mockRestore());
    note(sentence);
    expect(stderr.mock.calls).toEqual([[`${shown}\n`]]);
  });
});
