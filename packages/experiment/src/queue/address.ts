import { isIP } from "node:net";
import { InputError } from "@sweeplab/core";
import type { RedisOptions } from "ioredis";

export interface Server {
  readonly options: RedisOptions;
  /** The host and port alone. This is all that is ever shown of the address, which may hold a password. */
  readonly name: string;
}

export const HOW_TO_ENCODE =
  "In a user name or password, write % as %25, / as %2F, ? as %3F, # as %23 and @ as %40.";

export function parseAddress(address: string): Server {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(address);
    // A bare ? or # cuts a password short, and its first part would be taken for the host and shown.
    if ((search + hash).includes("@")) throw new TypeError();
    if (!/^rediss?:$/.test(protocol) || hostname === "" || !/^\/?\d*$/.test(pathname)) throw new TypeError();
    const host = hostname.replace(/^\[|\]$/g, "");
    const options: RedisOptions = {
      host,
      port: Number(port || 6379),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      db: Number(pathname.slice(1)),
      // Hosted servers route by this name, which Node sends only when asked. TLS allows no IP address there.
      tls: protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    };
    return { options, name: `${hostname}:${options.port}` };
  } catch {
    const text = "The queue's address must look like redis://HOST:PORT or redis://:PASSWORD@HOST:PORT.";
    throw new InputError("invalid-queue-address", {}, text, HOW_TO_ENCODE);
  }
}
