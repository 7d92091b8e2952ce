import { Queue } from "bullmq";
import { onTestFinished } from "vitest";
import { QUEUE_NAME } from "../src/queue/keys.js";

/** The shared queue on a test's own server, to look into or to add to. */
export function openQueue(port: number, password: string) {
  const queue = new Queue(QUEUE_NAME, { connection: { host: "127.0.0.1", port, password } }).on(
    "error",
    () => {},
  );
  onTestFinished(() => queue.close());
  return queue;
}
