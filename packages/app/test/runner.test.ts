import { afterEach, describe, expect, it, vi } from "vitest";
import { TaskRunner } from "../src/index.js";
import { answered } from "./test-app.js";

/** A runner whose threads answer only when the test says so. */
function byHand() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const sent = [];
  const threads = [];
  const runner = new TaskRunner(() => {
    threads.push({
      run: ({ args }) => new Promise((resolve, reject) => sent.push({ asked: args[0], resolve, reject })),
      stop: vi.fn(),
    });
    return threads.at(-1);
  });
  return { runner, sent, threads };
}
afterEach(() => vi.useRealTimers());

describe("a task runner", () => {
  it("answers only the newest task, and never sends one that was overtaken while it waited", async () => {
    const { runner, sent, threads } = byHand();
    const results = Promise.all(["a", "b", "c"].map((asked) => runner.run("hint", asked)));
    sent[0].resolve({ value: "A" });
    await answered();
    vi.runAllTimers();
    sent[1].resolve({ value: "C" });
    expect([await results, sent.map(({ asked }) => asked), threads.length]).toEqual([
      [null, null, "C"],
      ["a", "c"],
      1,
    ]);
  });

  it("stops a thread that is stuck on a cancelled task", async () => {
    const { runner, sent, threads } = byHand();
    const results = Promise.all(["a", "b"].map((asked) => runner.run("hint", asked)));
    vi.runAllTimers();
    await answered();
    sent[1].resolve({ value: "B" });
    expect([await results, threads.map(({ stop }) => stop.mock.calls.length)]).toEqual([
      [null, "B"],
      [1, 0],
    ]);
  });

  it("passes on a thread's failure, and starts another", async () => {
    const { runner, sent, threads } = byHand();
    const failed = runner.run("hint", "a");
    sent[0].reject(new Error("no memory"));
    await expect(failed).rejects.toThrow("no memory");
    const next = runner.run("hint", "b");
    sent[1].resolve({ value: "B" });
    expect([await next, threads.length]).toEqual(["B", 2]);
  });
});
