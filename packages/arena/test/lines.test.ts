import { once } from "node:events";
import { Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { LineReader } from "../src/lines.js";

/** The lines of some bytes that arrive a few at a time. */
async function linesOf(bytes: Buffer, longest?: number, chunk = 3) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunk) }, (_, at) =>
    bytes.subarray(at * chunk, (at + 1) * chunk),
  );
  const lines = [];
  for await (const line of new LineReader(Readable.from(chunks), longest).lines) lines.push(line);
  return lines;
}

describe("lines", () => {
  const TEXT = "one\r\ntwo\n\nthree\rfour";

  it.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
    ["UTF-16 with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["big-endian UTF-16 with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ])("are read from %s, with any line end", async (_, bytes) => {
    expect(await linesOf(bytes)).toEqual(["one", "two", "", "three", "four"]);
  });

  it("keep a character whose bytes arrive apart", async () => {
    expect(await linesOf(Buffer.from("ab💣\né"))).toEqual(["ab💣", "é"]);
  });

  it("do not end at a separator inside a JSON string", async () => {
    const lines = await linesOf(Buffer.from(JSON.stringify("a\u2028b\u2029c")));
    expect(lines.map((line) => JSON.parse(line))).toEqual(["a\u2028b\u2029c"]);
  });

  it("come at once where one has no end", async () => {
    const endless = new Readable({ read: () => setImmediate(() => endless.push("xxxx")) });
    expect(await once(new LineReader(endless, 10).lines, "line")).toEqual(["x".repeat(12)]);
    endless.destroy();
  });

  it("are cut off just past the limit, and the next is whole", async () => {
    const lines = await linesOf(Buffer.from(`${"x".repeat(1000)}\n${"y".repeat(10)}\n`), 10);
    expect(lines).toEqual(["x".repeat(12), "y".repeat(10)]);
  });
});
