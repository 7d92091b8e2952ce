import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputDecoder } from "../src/screen/input-decoder.js";

/** What an app hears of some reads, which come `gap` milliseconds apart. */
function heard(reads: string[], gap = 1) {
  const events = [];
  const decoder = new InputDecoder({
    press: (key) => events.push(key),
    click: (...click) => events.push(click.join(" ")),
  });
  for (const [at, text] of reads.entries()) decoder.feed(Buffer.from(text, "latin1"), at * gap);
  return events;
}

const KNOWN = [
  ["a", "a"],
  ["\r", "ENTER"],
  ["\x1a", "CTRL_Z"],
  ["\x1b[A", "UP"],
  ["\x1bOD", "LEFT"],
  ["\x1b[1;2B", "SHIFT_DOWN"],
  ["\x1b[6~", "PAGE_DOWN"],
  ["\x1b[<0;30;3M", "left 29 2"],
  ["\x1b[<1;1;1M", "middle 0 0"],
  ["\x1b[<18;300;9M", "right 299 8"],
  ["\x1b[<64;5;5M", "WHEEL_UP"],
  ["\x1b[<69;5;5M", "SHIFT_WHEEL_DOWN"],
  ["\x1b[M \xa1a", "left 128 64"],
];

const IGNORED = Object.entries({
  "the Back button": "\x1b[<128;30;3M",
  "the Forward button": "\x1b[<129;30;3M",
  "button 10 with Shift": "\x1b[<134;30;3M",
  "Back in the old mouse report": "\x1b[M\xa0aq",
  "the sideways wheel": "\x1b[<66;30;3M",
  "a release": "\x1b[<0;30;3m",
  "a drag": "\x1b[<32;30;3M",
  "Meta and an arrow": "\x1b[1;9A",
  "a keypad's key": "\x1bOq",
  "F2 with Shift": "\x1bO2Q",
  "Linux's F1": "\x1b[[A",
  "rxvt's Shift-Delete": "\x1b[3$",
  "a change of focus": "\x1b[I",
  "a report of a mode": "\x1b[?2026;2$y",
  "a report of a colour": "\x1b]11;rgb:ffff/aaaa/0000\x07",
  "a report of a version": "\x1bP>|tmux 3.3a\x1b\\",
  "a letter that is not ASCII": "\xc3\xa1",
  "a stray byte": "\x9b",
});

describe("the terminal's input", () => {
  it.each(KNOWN)("reads %j as %s", (bytes, event) => {
    expect(heard([bytes])).toEqual([event]);
  });

  it.each([...IGNORED, ["Alt-a", "\x1ba"], ["Alt-Enter", "\x1b\r"]])(
    "ignores %s, and no more",
    (_, bytes) => {
      expect(heard([`f${bytes}u`])).toEqual(["f", "u"]);
    },
  );

  it("is the same wherever a slow line cuts it", () => {
    // Cut after its Escape, a string's ending is the same bytes as that key and a backslash, which does nothing.
    const isIdle = (event) => event === "ESCAPE" || event === "\\";
    const parts = fc.array(fc.constantFrom(...KNOWN, ...IGNORED.map(([, bytes]) => [bytes])));
    const property = fc.property(parts, fc.infiniteStream(fc.boolean()), fc.nat(900), (sent, cuts, gap) => {
      const reads = [""];
      for (const byte of sent.map(([bytes]) => bytes).join(""))
        reads.push(cuts.next().value ? byte : reads.pop() + byte);
      expect(heard(reads, gap).filter((event) => !isIdle(event))).toEqual(
        sent.flatMap(([, ...event]) => event),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("is never stuck in a sequence that does not end", () => {
    expect(heard(["\x1b", "q"], 200)).toEqual(["ESCAPE", "q"]);
    expect(heard(["\x1b]", "q"], 2000)).toEqual(["q"]);
    expect(heard(["\x1b[1;", "\x1b[A"])).toEqual(["UP"]);
    expect(heard(["\x1b[<0;", "\x03", "\x1bP", "\x03"])).toEqual(["CTRL_C", "CTRL_C"]);
  });
});
