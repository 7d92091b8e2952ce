// What the queue keeps on the server, and for how long. All of it expires unless someone alive renews it, and only
// the server's clock is used. CLIENT LIST would count workers too, but ACLs often forbid it and it spans databases.
import { randomUUID } from "node:crypto";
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

/** The key by which a worker shows that it is alive, and how many threads it has. */
export class WorkerKey {
  private readonly redis: Redis;
  private readonly threads: number;
  private readonly key: string = `${WORKERS}:${randomUUID()}`;

  constructor(redis: Redis, threads: number) {
    this.redis = redis;
    this.threads = threads;
  }

  async renew(): Promise<void> {
    const { redis, key } = this;
    await Promise.all([
      redis.set(key, this.threads, "PX", COUNTED_MS),
      redis.sadd(WORKERS, key),
      redis.pexpire(WORKERS, COUNTED_MS),
      this.renewQueue(),
    ]);
  }

  async remove(): Promise<void> {
    await Promise.all([this.redis.del(this.key), this.renewQueue()]);
  }

  /** Only a coordinator keeps the events alive. A worker just gives them an expiry if they have none. */
  private async renewQueue(): Promise<void> {
    const neverExpire = (await this.redis.pttl(keyOf("events"))) === -1;
    await renew(this.redis, neverExpire ? [...MADE_BY_WORKERS, "events"] : MADE_BY_WORKERS);
  }
}
