import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { Redis } from "ioredis";
import { expect, onTestFinished, vi } from "vitest";
import { findProgram } from "../../../test/programs.js";

const redisServer = findProgram("redis-server", "valkey-server");
export const hasRedis = redisServer !== undefined;
export const openssl = findProgram("openssl");
export const PASSWORD = "s3cret-word";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A server of the test's own, on loopback, which stores nothing. */
export async function startRedis(settings = {}) {
  const all = { bind: "127.0.0.1", port: await freePort(), save: "", requirepass: PASSWORD };
  const flags = Object.entries({ ...all, dbfilename: `none-${all.port}.rdb`, ...settings });
  const child = spawn(
    redisServer,
    flags.flatMap(([name, value]) => [`--${name}`, String(value)]),
    { cwd: tmpdir() },
  );
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  child.stdout.on("data", (text) => {
    log += text;
  });
  await vi.waitFor(() => expect(log).toMatch(/Ready to accept/i), 60_000);
  const { port } = { ...all, ...settings };
  const admin = new Redis({ host: "127.0.0.1", port, password: PASSWORD }).on("error", () => {});
  onTestFinished(() => admin.disconnect());
  return {
    child,
    port,
    admin,
    url: `redis://:${PASSWORD}@127.0.0.1:${port}`,
    /** The keys that would still be there a minute from now. */
    async lastingKeys() {
      const keys = await admin.keys("*");
      const lives = await Promise.all(keys.map((key) => admin.pttl(key)));
      return keys.filter((_, at) => lives[at] === -1 || lives[at] > 60_000);
    },
  };
}

/** A server that speaks TLS as `localhost`, behind a relay that keeps each client's hello, where the name is in clear. */
export async function startTlsRedis(folder: string) {
  const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test -addext subjectAltName=DNS:localhost";
  execFileSync(openssl, [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "pipe" });
  const tlsPort = await freePort();
  const { admin } = await startRedis({
    "tls-port": tlsPort,
    "tls-cert-file": certificate,
    "tls-key-file": key,
    "tls-auth-clients": "no",
  });
  const hellos: Buffer[] = [];
  const relay = createServer((client) => {
    client.once("data", (hello) => hellos.push(hello));
    pipeline(client, connect(tlsPort, "127.0.0.1"), client, () => {});
  });
  onTestFinished(() => void relay.close());
  return { admin, certificate, hellos, port: await listen(relay) };
}
