import { Redis } from "ioredis";
import { HOW_TO_ENCODE, parseAddress, type Server } from "./address.js";

const CONNECT_MS = 5000;
const RECONNECT_MS = 250;

const BAD_PASSWORD = /WRONGPASS|NOAUTH|invalid password/i;
/** Inside a script, each version of Redis has its own words for it. */
const FORBIDDEN = /NOPERM|ACL failure|user executing the script/i;

/** The ACL rules that let a user run or work on the queue. */
const ACL_RULES = "~bull:sweeplab-* +@all -@dangerous";

/** Hears what the user should know while a queue is in use. */
export type Note = (sentence: string) => void;

/** An error's words. A server may quote a command that it does not know, and so the password. */
export function causeOf({ message }: Error, { options: { password } }: Server): string {
  return password ? message.replaceAll(password, "***") : message;
}

/** What to tell the user if the server denied them something, which no waiting will mend. */
function denialIn(error: Error, server: Server): Error | null {
  if (BAD_PASSWORD.test(error.message)) {
    return new Error(
      `The Redis server at ${server.name} refused the password. Give the right one, as in redis://:PASSWORD@HOST:PORT or redis://USER:PASSWORD@HOST:PORT. ${HOW_TO_ENCODE}`,
    );
  }
  if (!FORBIDDEN.test(error.message)) return null;
  return new Error(
    `The Redis server at ${server.name} denied a permission (${causeOf(error, server)}). Give the user these ACL rules: ${ACL_RULES}`,
  );
}

/** Whether the server said no, and not because it is still starting or the user lacks a right. */
export function isServersError({ name, message }: Error): boolean {
  return name === "ReplyError" && ![/^LOADING/, BAD_PASSWORD, FORBIDDEN].some((kind) => kind.test(message));
}

/** Tries the server once, since BullMQ would wait for it without end. Later outages are waited out. */
export async function findServer(address: string): Promise<Server> {
  const server = parseAddress(address);
  const probe = new Redis({
    ...server.options,
    lazyConnect: true,
    enableReadyCheck: false,
    retryStrategy: () => null,
    connectTimeout: CONNECT_MS,
    commandTimeout: CONNECT_MS,
  });
  const errors: Error[] = [];
  let hasInfo = true;
  probe.on("error", (error) => errors.push(error));
  try {
    await probe.connect();
    await probe.info().catch((error: Error) => {
      // Redis counts INFO as dangerous. The clients ask it only for checks that they can do without.
      if (!FORBIDDEN.test(error.message)) throw error;
      hasInfo = false;
    });
  } catch (error) {
    errors.push(error as Error);
  } finally {
    probe.disconnect();
  }
  if (errors.length === 0) {
    const patience = { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS };
    return { ...server, options: { ...server.options, ...patience, enableReadyCheck: hasInfo } };
  }
  const cause = (errors[0] as NodeJS.ErrnoException).code ?? causeOf(errors[0], server);
  const remedy = /CERT|SIGNATURE/.test(cause)
    ? "Use the host name in its certificate, and name a private authority's file in NODE_EXTRA_CA_CERTS."
    : "Start one there, or correct the address.";
  throw (
    denialIn(errors[0], server) ??
    new Error(`Cannot reach a Redis server at ${server.name} (${cause}). ${remedy}`)
  );
}

/** A lasting link to a server. It waits out an outage, and tells the user of whatever the server refuses. */
export class Connection {
  readonly server: Server;
  readonly redis: Redis;
  /** Rejects once the server denies a permission or the password. */
  readonly denied: Promise<never>;
  private deny: (error: Error) => void = () => {};
  private readonly note: Note;
  private readonly noted = new Set<string>();

  constructor(server: Server, note: Note) {
    this.server = server;
    this.note = note;
    this.denied = new Promise((_, reject) => {
      this.deny = reject;
    });
    // It may come while nobody is waiting for it.
    this.denied.catch(() => {});
    this.redis = new Redis(server.options).on("error", this.report);
    let isDown = false;
    this.redis.on("reconnecting", () => {
      if (!isDown) note(`Lost the Redis server at ${server.name}. Waiting for it to come back.`);
      isDown = true;
    });
    this.redis.on("ready", () => {
      if (isDown) note(`The Redis server at ${server.name} is back.`);
      isDown = false;
    });
  }

  /** What each of BullMQ's classes needs to use this link. */
  get forBullMq(): { connection: Redis; skipVersionCheck: boolean } {
    return { connection: this.redis, skipVersionCheck: !this.server.options.enableReadyCheck };
  }

  /** Takes any error of the link or of BullMQ. The rest come of an outage or a lost job, and mend themselves. */
  readonly report = (error: Error): void => {
    const denial = denialIn(error, this.server);
    const [kind] = error.message.split(" ");
    if (denial) this.deny(denial);
    else if (isServersError(error) && !this.noted.has(kind)) {
      this.noted.add(kind);
      this.note(`The Redis server at ${this.server.name} refused a command: ${causeOf(error, this.server)}`);
    }
  };
}
