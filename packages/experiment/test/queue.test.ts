import { describe, expect, it, onTestFinished, vi } from "vitest";
import { planRun } from "../src/index.js";
import { parseAddress } from "../src/queue/address.js";
import { connectQueue, serveQueue } from "../src/queue/index.js";
import { emptyTotals } from "../src/tally/tally.js";
import { openQueue } from "./open-queue.js";
import { hasRedis, PASSWORD, startRedis } from "./redis-server.js";

const { spec } = planRun({ kind: "simulate", board: { width: 2, height: 2, mines: 0 }, solvers: ["random"] });
const BATCH = { deal: 0, first: 0, count: 1 };

/** The queue only carries a batch's result, so none is played here. */
const RESULT = { tallies: [{ ...emptyTotals(1).tallies[0], wins: 1 }], pairs: [] };
const executor = { window: 1, play: async () => RESULT, close: async () => {} };

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

function work(address: string, threads = 1) {
  const [notes, stop] = [[], new AbortController()];
  const onNote = ({ text }) => notes.push(text);
  const ended = serveQueue({ address, executor, threads, solvers: [], onNote, signal: stop.signal }).catch(
    String,
  );
  onTestFinished(() => stop.abort());
  return { notes, ended, stop, isReady: () => until(() => expect(notes.join()).toMatch(/Playing/)) };
}

async function coordinate(address: string) {
  const notes = [];
  const run = await connectQueue(address, ({ text }) => notes.push(text));
  onTestFinished(() => run.close());
  return { notes, run };
}

async function userOf({ admin, port }, ...rules: string[]) {
  await admin.acl(
    "SETUSER",
    "lab",
    "on",
    `>${PASSWORD}`,
    "~bull:sweeplab-*",
    "+@all",
    "-@dangerous",
    ...rules,
  );
  return `redis://lab:${PASSWORD}@127.0.0.1:${port}`;
}

describe("a queue's address", () => {
  it.each(["se/cret", "se?cret", "se#cret", "se%cret", "12#cret", "12?cret", "12/cret", "s@e#cret"])(
    "is refused, and not shown, with the bare password %s",
    (password) => {
      expect(() => parseAddress(`redis://lab:${password}@127.0.0.1`)).toThrow(/^(?!.*(cret|lab)).*%2F/);
    },
  );

  it("may hold the bare signs that cut nothing short", () => {
    expect(parseAddress("redis://:a@b:c d@host").options).toMatchObject({
      password: "a@b:c d",
      host: "host",
    });
  });

  it("gives TLS a server name, but never an IP address for one", () => {
    const names = ["redis.test", "127.0.0.1", "[::1]"].map(
      (host) => parseAddress(`rediss://${host}`).options.tls,
    );
    expect(names).toEqual([{ servername: "redis.test" }, {}, {}]);
  });
});

describe.skipIf(!hasRedis)("on a Redis server", () => {
  it("a run counts the threads on its own database, with no CLIENT command, as workers come and go", async () => {
    const url = await userOf(await startRedis(), "-client");
    const workers = [work(`${url}/1`, 4), work(`${url}/1`, 6)];
    for (const worker of workers) await worker.isReady();
    const [here, elsewhere] = [await coordinate(`${url}/1`), await coordinate(url)];
    expect([here.run.window, here.notes]).toEqual([30, []]);
    expect([elsewhere.run.window, elsewhere.notes]).toEqual([8, [expect.stringMatching(/No workers/)]]);
    workers[1].stop.abort();
    await until(() => expect(here.run.window).toBe(12));
  });

  it.each(["resetkeys", "-@scripting", "-xadd", "-xread", "-smembers"])(
    "a run fails under %s",
    async (rule) => {
      const url = await userOf(await startRedis(), rule);
      await expect(coordinate(url).then(({ run }) => run.play(spec, BATCH))).rejects.toThrow(
        /denied a command.*ACL rules/,
      );
    },
  );

  it.each(["resetkeys", "-@scripting", "-rpoplpush", "-bzpopmin"])(
    "a worker fails under %s",
    async (rule) => {
      expect(await work(await userOf(await startRedis(), rule)).ended).toMatch(/denied a command.*ACL rules/);
    },
  );

  it("both fail when their user is removed", async () => {
    const redis = await startRedis();
    const url = await userOf(redis);
    const [worker, { run }] = [work(`${url}/1`), await coordinate(url)];
    await worker.isReady();
    const played = run.play(spec, BATCH).catch(String);
    await redis.admin.acl("DELUSER", "lab");
    expect([await worker.ended, await played]).toEqual(
      Array(2).fill(expect.stringMatching(/refused the password/)),
    );
  });

  it("a worker and a run wait for a server that has no room for more clients", async () => {
    const { url, admin } = await startRedis();
    const worker = work(url);
    await worker.isReady();
    const { run } = await coordinate(url);
    await admin.config("SET", "maxclients", "1");
    await admin.client("KILL", "TYPE", "normal");
    const played = run.play(spec, BATCH).catch(String);
    await until(async () => expect(await admin.info("stats")).toMatch(/rejected_connections:\d\d/));
    await admin.config("SET", "maxclients", "100");
    expect(await Promise.race([worker.ended, played])).toEqual(RESULT);
  });

  it("a worker tells of a full server, and a run ends", async () => {
    const { url, admin } = await startRedis();
    const [worker, { run }] = [work(url), await coordinate(url)];
    await admin.config("SET", "maxmemory", "1");
    await expect(run.play(spec, BATCH)).rejects.toThrow(/refused a command.*OOM/);
    await until(() => expect(worker.notes.join()).toMatch(/refused a command.*OOM/));
  });

  it.for([
    ["its job", "*-0"],
    ["its list", "*:wait"],
    ["everything", "*"],
  ])("a live run renews what it sent, and sends it again if %s has expired", async ([, pattern]) => {
    const { url, port, admin, lastingKeys } = await startRedis();
    const { run, notes } = await coordinate(url);
    const played = run.play(spec, BATCH);
    await until(async () => expect([(await admin.keys("*-0")).length, await lastingKeys()]).toEqual([1, []]));
    const keys = await admin.keys(pattern);
    await admin.pexpire(keys[0], 30_000);
    await until(async () => expect(await admin.pttl(keys[0])).toBeGreaterThan(30_000));
    await admin.del(keys);

    const worker = work(url);
    expect(await played).toEqual(RESULT);
    expect([...notes, ...worker.notes].join()).not.toMatch(/refused/);
    expect(await openQueue(port, PASSWORD).getFailedCount()).toBe(0);
  });

  it("an idle worker lets the events expire", async () => {
    const { url, admin } = await startRedis();
    const events = "bull:sweeplab-3:events";
    await admin.xadd(events, "*", "event", "drained");
    await work(url).isReady();
    expect(await admin.pttl(events)).toBeGreaterThan(0);
    await admin.pexpire(events, 1500);
    await until(async () => expect(await admin.exists(events)).toBe(0));
  });
});
