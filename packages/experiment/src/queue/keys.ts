// What the queue keeps on the server, and for how long. All of it expires unless someone alive renews it, and only
// the server's clock is used. CLIENT LIST would count workers too, but ACLs often forbid it and it spans databases.
import type { Redis } from "ioredis";

/** All runs share one queue. A new shape of job needs a new name, so that old workers never see it. */
export const QUEUE_NAME = "sweeplab-3";

/** How often coordinators and workers renew what they need. */
export const RENEW_MS = 1000;
/** How long jobs and events outlive their coordinator. */
const KEPT_MS = 60_000;
/** How long a worker that has fallen silent is still counted. */
const COUNTED_MS = 10_000;

/** BullMQ's own lists and counters. It makes some of them anew as jobs move, and then they have no expiry. */
const MADE_BY_WORKERS: readonly string[] = ["active", "stalled", "marker", "meta"];
const MADE_BY_COORDINATORS: readonly string[] = ["wait", "events", "id"];

const RENEW_SCRIPT = "for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ARGV[1]) end";

function keyOf(name: string): string {
  return `bull:${QUEUE_NAME}:${name}`;
}

/** A set of keys, each of which holds one worker's number of threads. */
const WORKERS = keyOf("workers");

async function renew(redis: Redis, names: readonly string[]): Promise<void> {
  await redis.eval(RENEW_SCRIPT, names.length, [...names.map(keyOf), String(KEPT_MS)]);
}

/** Keeps a coordinator's jobs, and the queue that they are on. */
export function renewJobs(redis: Redis, ids: Iterable<string>): Promise<void> {
  return renew(redis, [...MADE_BY_WORKERS, ...MADE_BY_COORDINATORS, ...ids]);
}

/** The threads of all the workers on this database. */
export async function countThreads(redis: Redis): Promise<number> {
  const workers = await redis.smembers(WORKERS);
  const threads = await Promise.all(workers.map((key) => redis.get(key)));
  const gone = workers.filter((_, at) => threads[at] === null);
  if (gone.length > 0) await redis.srem(WORKERS, gone);
  return threads.reduce((sum, count) => sum + (Number(count) || 0), 0);
}

/** Only a coordinator keeps the events alive. A worker just gives them an expiry if they have none. */
async function renewQueue(redis: Redis): Promise<void> {
  const neverExpire = (await redis.pttl(keyOf("events"))) === -1;
  await renew(redis, neverExpire ? [...MADE_BY_WORKERS, "events"] : MADE_BY_WORKERS);
}

/** Shows that a worker is alive, and how many threads it has. */
export async function renewWorker(redis: Redis, id: string, threads: number): Promise<void> {
  await Promise.all([
    redis.set(`${WORKERS}:${id}`, threads, "PX", COUNTED_MS),
    redis.sadd(WORKERS, `${WORKERS}:${id}`),
    redis.pexpire(WORKERS, COUNTED_MS),
    renewQueue(redis),
  ]);
}

export async function removeWorker(redis: Redis, id: string): Promise<void> {
  await Promise.all([redis.del(`${WORKERS}:${id}`), renewQueue(redis)]);
}
