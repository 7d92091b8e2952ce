import { type Notice, NoticeError, notice } from "@sweeplab/core";
import { Redis } from "ioredis";
import { HOW_TO_ENCODE, parseAddress, type Server } from "./address.js";

const CONNECT_MS = 5000;
const RECONNECT_MS = 250;

/** The ACL rules that let a user run or work on the queue. */
const ACL_RULES = "~bull:sweeplab-* +@all -@dangerous";

export type OnNote = (told: Notice) => void;

/** Redis begins each error reply with its code, such as NOAUTH or OOM. Any other error, such as an outage, has none. */
function replyCodeOf({ name, message }: Error): string | null {
  return name === "ReplyError" ? message.split(" ")[0] : null;
}

/** An error's words. A server may quote a command that it does not know, and so the password. */
function causeOf({ message }: Error, { options: { password } }: Server): string {
  return password ? message.replaceAll(password, "***") : message;
}

/** What to tell the user of the server's refusal. Null for an outage or a lost job, which mend themselves. */
export function refusalIn(error: Error, server: Server): Notice | null {
  const data = { server: server.name };
  const subject = `The Redis server at ${server.name}`;
  switch (replyCodeOf(error)) {
    case null:
    case "LOADING":
      return null;
    case "NOAUTH":
    case "WRONGPASS": {
      const remedy = `Give the right one, as in redis://:PASSWORD@HOST:PORT or redis://USER:PASSWORD@HOST:PORT. ${HOW_TO_ENCODE}`;
      return notice("queue-password-refused", data, `${subject} refused the password.`, remedy);
    }
    // A permission that is denied inside a script has only the general code.
    case "NOPERM":
    case "ERR": {
      const remedy = `If the user lacks a permission, give it these ACL rules: ${ACL_RULES}`;
      return notice("queue-denied", data, `${subject} denied a command (${causeOf(error, server)}).`, remedy);
    }
    default:
      return notice("queue-refused", data, `${subject} refused a command: ${causeOf(error, server)}`);
  }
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
      if (replyCodeOf(error) !== "NOPERM") throw error;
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
  const text = `Cannot reach a Redis server at ${server.name} (${cause}).`;
  throw NoticeError.from(
    refusalIn(errors[0], server) ?? notice("queue-unreachable", { server: server.name }, text, remedy),
  );
}

/** A lasting link to a server. It waits out an outage, and tells the user of whatever the server refuses. */
export class Connection {
  readonly redis: Redis;
  /** Rejects once the server denies a permission or the password. */
  readonly denied: Promise<never>;
  private deny: (error: Error) => void = () => {};
  private readonly noted = new Set<string | null>();

  constructor(
    readonly server: Server,
    readonly onNote: OnNote,
  ) {
    this.denied = new Promise((_, reject) => {
      this.deny = reject;
    });
    // It may come while nobody is waiting for it.
    this.denied.catch(() => {});
    this.redis = new Redis(server.options).on("error", this.report);
    const data = { server: server.name };
    const lost = `Lost the Redis server at ${server.name}. Waiting for it to come back.`;
    let isDown = false;
    this.redis.on("reconnecting", () => {
      if (!isDown) onNote(notice("queue-lost", data, lost));
      isDown = true;
    });
    this.redis.on("ready", () => {
      if (isDown) onNote(notice("queue-back", data, `The Redis server at ${server.name} is back.`));
      isDown = false;
    });
  }

  /** What each of BullMQ's classes needs to use this link. */
  get forBullMq(): { connection: Redis; skipVersionCheck: boolean } {
    return { connection: this.redis, skipVersionCheck: !this.server.options.enableReadyCheck };
  }

  /** Takes any error of the link or of BullMQ. A refusal that may pass is told once, and any other ends the work. */
  readonly report = (error: Error): void => {
    const refusal = refusalIn(error, this.server);
    if (refusal === null || this.noted.has(replyCodeOf(error))) return;
    this.noted.add(replyCodeOf(error));
    if (refusal.code === "queue-refused") this.onNote(refusal);
    else this.deny(NoticeError.from(refusal));
  };
}
